import { defineFeature } from '../../core/feature.ts';
import { MATCH_TIMER } from '../../core/store/store.ts';
import { Absences } from './absences.ts';
import { Halts } from './halts.ts';
import { matchHandlers } from './handlers.ts';
import { MatchTopics } from './match-topics.ts';
import { MatchViews } from './match-views.ts';
import { Matches } from './matches.ts';
import { matchPreviews } from './previews.ts';
import { Pulses } from './pulses.ts';
import { recordRoutes } from './record-routes.ts';
import { matchRoutes } from './routes.ts';
import { Ticker } from './ticker.ts';
import { Visibility } from './visibility.ts';

/** Changing and showing matches. It knows no other feature. */
export const matches = defineFeature({
  start(core) {
    const matches = new Matches(core);
    const visibility = new Visibility(matches);
    const views = new MatchViews({ ...core, visibility });
    const matchTopics = new MatchTopics({ ...core, matches, views });
    const services = { matches, views, matchTopics, visibility };
    const parts = { ...core, ...services };
    const halts = new Halts({ ...parts, ticker: new Ticker(matches, core.time, core.log) });
    const pulses = new Pulses(parts);
    core.metrics?.gauge(
      'duelhall_matches',
      'Matches followed or ticked on this server',
      () => matches.heldCount,
    );
    return {
      services,
      requests: matchHandlers({ ...parts, pulses, absences: new Absences(parts) }),
      routes: { ...matchRoutes(parts), ...recordRoutes(matches, views) },
      previews: matchPreviews(matches, views),
      rights: { match: visibility.rule },
      timers: { [MATCH_TIMER]: (id) => matches.meetDeadline(id) },
      stop() {
        pulses.stop();
        return halts.stop();
      },
    };
  },
});

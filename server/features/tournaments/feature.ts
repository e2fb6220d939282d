import { defineFeature } from '../../core/feature.ts';
import { CsvFiles } from '../../core/http/csv-files.ts';
import { Outbox } from '../../core/outbox/outbox.ts';
import { matches } from '../matches/feature.ts';
import { matchmaking } from '../matchmaking/feature.ts';
import { players } from '../players/feature.ts';
import { ANNOUNCEMENTS } from './announcements/announce.ts';
import { webhookSender } from './announcements/webhook.ts';
import { LAST_PAIRED } from './availability.ts';
import { Changes } from './changes.ts';
import { Director } from './director.ts';
import { withEntrantNames } from './entrant-names.ts';
import { Eraser, ERASURE } from './erasure.ts';
import { evictFromAll } from './eviction.ts';
import { tournamentHandlers } from './handlers.ts';
import { Hosting } from './hosting.ts';
import { Pairer } from './pairer.ts';
import { announcePairings } from './pairing-notices.ts';
import { tellSecrets } from './races.ts';
import { PAIRING, ENTRANT, TOURNAMENT, TOURNAMENT_CREATIONS, TOURNAMENT_LISTS } from './records.ts';
import { noteHeadway, scorePairing } from './results.ts';
import { Reports } from './reports.ts';
import { TournamentRights } from './rights.ts';
import { tournamentPreviews, tournamentRoutes } from './routes.ts';
import { Ledgers } from './ledgers.ts';
import { TournamentTopics } from './tournament-topics.ts';

/** Entering, pairing, seating, standings and reports. */
export const tournaments = defineFeature({
  kinds: [TOURNAMENT, PAIRING, ENTRANT, TOURNAMENT_CREATIONS, LAST_PAIRED, ERASURE, ANNOUNCEMENTS],
  effects: [noteHeadway, scorePairing],
  start(core) {
    const { store, time, presence, threads, limits } = core;
    const { evictions, stakes, isAdmin } = players.of(core);
    const { matchLimits } = matchmaking.of(core);
    const ledgers = new Ledgers(core);
    const hosting = new Hosting();
    const changes = new Changes(store, time, ledgers, hosting);
    const pairer = new Pairer(core, presence, threads);
    const rights = new TournamentRights(store, isAdmin, hosting);
    const reports = new Reports(core, core.hints);
    const csvFiles = new CsvFiles();
    const parts = {
      ...core,
      ...matches.of(core),
      ledgers,
      changes,
      pairer,
      rights,
      hosting,
      reports,
      csvFiles,
    };
    const director = new Director(parts);
    const eraser = new Eraser(parts);
    const topics = new TournamentTopics({ ...parts, isLimited: limits.isOn });
    const outbox = new Outbox(core, ANNOUNCEMENTS, webhookSender(parts));
    announcePairings(parts);
    tellSecrets(parts);
    parts.views.addNames((match, seated, where) =>
      where === 'match' ? withEntrantNames(store, match, seated) : seated,
    );
    parts.visibility.hideWhen((match, asker) => rights.hides(match, asker));
    parts.visibility.embargoWhen((match) => rights.embargoes(match));
    evictions.add((id, isDeleted) => evictFromAll({ store, changes, eraser }, id, isDeleted));
    stakes.push(async (id) => (await store.countRows(TOURNAMENT_LISTS.organised(id))) > 0);
    return {
      services: { changes, ledgers, eraser, reports, csvFiles, hosting, onDelete: eraser.listeners },
      requests: tournamentHandlers({ ...parts, matchLimits, director, eraser, topics, isAdmin }),
      routes: tournamentRoutes(parts),
      rights: rights.rules,
      previews: tournamentPreviews(store),
      // Seating a large round takes seconds, and the timers of matches must not wait for it.
      timers: {
        [TOURNAMENT.name]: director.steps.onTimer,
        [ERASURE.name]: eraser.erasures.onTimer,
        ...outbox.timers,
      },
      chores: outbox.chores,
      stop: () => Promise.all([director.steps.stop(), eraser.erasures.stop(), outbox.stop()]),
    };
  },
});

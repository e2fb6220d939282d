import type { Games } from '../../../shared/games/game.ts';
import { wasAborted } from '../../../shared/match/ending.ts';
import { setupOf, type Match } from '../../../shared/match/match.ts';
import { gameView } from '../../../shared/match/view.ts';
import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import type { MatchSummary, Replay } from '../../../shared/protocol/matches.ts';
import type { Asker } from '../../core/access.ts';
import type { RouteHandlers } from '../../core/http/api.ts';
import type { DataStore, Page } from '../../core/store/store.ts';
import { MATCH_LISTS } from './match-lists.ts';
import { listedMatches, loadLog } from './match-store.ts';
import type { MatchViews } from './match-views.ts';
import type { Matches } from './matches.ts';
import type { Visibility } from './visibility.ts';

interface Parts {
  store: DataStore;
  games: Games;
  matches: Matches;
  views: MatchViews;
  visibility: Visibility;
}

export async function summariesOn(
  { store, games, views }: Omit<Parts, 'matches' | 'visibility'>,
  list: string,
  page: Page,
  playerId: string | null = null,
): Promise<{ matches: MatchSummary[] }> {
  return {
    matches: await Promise.all(
      (await listedMatches({ store, games }, list, page)).map((match) => views.summary(match, playerId)),
    ),
  };
}

export function matchRoutes({
  store,
  games,
  matches,
  views,
  visibility,
}: Parts): RouteHandlers<
  'matches/live' | 'matches/recent' | 'matches/in-class' | 'matches/:id' | 'matches/:id/replay'
> {
  async function replay(match: Match, asker: Asker): Promise<Decision<Replay>> {
    if (match.status !== 'over') return refuse('too_early', 'A match can be replayed once it is over.');
    const view = await views.viewFor(match, asker);
    if (wasAborted(match)) return accept({ match: view, log: [] });
    const { game, state } = match;
    const log = (await loadLog(store, match)).map(({ seat, action, atMs, tick }) => ({
      seat,
      action,
      atMs,
      tick,
    }));
    if (game.viewsBefore) {
      const last = gameView(match, null, 0);
      const steps =
        last === null ? [] : [...(await game.viewsBefore({ setup: setupOf(match), log, end: state })), last];
      return accept({ match: view, log: [], views: steps });
    }
    return accept({
      ...(!(await visibility.withholdsSecret(match)) && game.extras?.replay?.(state)),
      match: view,
      log,
    });
  }

  return {
    'matches/live': async (_, page) =>
      accept(await summariesOn({ store, games, views }, MATCH_LISTS.live, page)),
    'matches/recent': async (_, page) =>
      accept(await summariesOn({ store, games, views }, MATCH_LISTS.recent, page)),
    'matches/in-class': async (_, page, { playerId }) =>
      accept(await summariesOn({ store, games, views }, MATCH_LISTS.inClass(playerId ?? ''), page, playerId)),
    async 'matches/:id'({ id }, _query, asker) {
      const found = await matches.read(id);
      return found.ok ? accept({ match: await views.viewFor(found.value, asker) }) : found;
    },
    async 'matches/:id/replay'({ id }, _query, asker) {
      const found = await matches.read(id);
      return found.ok ? replay(found.value, asker) : found;
    },
  };
}

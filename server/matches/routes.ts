import { Router } from 'express';
import { wasAborted } from '../../shared/match/ending.ts';
import { gameOf, type Match } from '../../shared/match/match.ts';
import { seatViews, viewOf } from '../../shared/match/view.ts';
import { cleanCode } from '../../shared/protocol/codes.ts';
import { accept, refuse, type Decision } from '../../shared/protocol/errors.ts';
import { parseShape } from '../../shared/protocol/requests.ts';
import type { MatchSummary, MatchView } from '../../shared/protocol/views.ts';
import type { Analyses } from '../bots/analyses.ts';
import type { Lobby } from '../matchmaking/invitations.ts';
import { loadLog, peekMatch } from './match-store.ts';
import type { Matches } from './matches.ts';
import { readPlayers } from '../players/player-store.ts';
import { botProfile } from '../players/player.ts';
import type { Presence } from '../cluster/presence.ts';
import { idIn, LISTS } from '../store/rows.ts';
import type { Store } from '../store/store.ts';
import type { MatchTime } from '../cluster/match-time.ts';
import { jsonRoute, pageSchema } from '../http/answers.ts';

export interface MatchRouteParts {
  store: Store;
  time: MatchTime;
  matches: Matches;
  lobby: Lobby;
  presence: Presence;
  analyses: Analyses;
}

const listQuery = pageSchema(20);

export const NO_SUCH_PLAYER = refuse('not_found', 'There is no such player.');

export function matchRoutes({ store, time, matches, lobby, presence, analyses }: MatchRouteParts): Router {
  const spectatorView = async (match: Match): Promise<MatchView> =>
    viewOf(match, null, await presence.companyOf(match), time.now());

  async function show(finding: Promise<Decision<Match>>): Promise<Decision<unknown>> {
    const found = await finding;
    return found.ok ? accept({ match: await spectatorView(found.value) }) : found;
  }

  async function summaryOf(id: string): Promise<MatchSummary[]> {
    const match = await peekMatch(store, id);
    if (!match) return [];
    const company = await presence.companyOf(match);
    const {
      settings: { game, preset },
      status,
      result,
      date,
    } = match;
    const seats = seatViews(match, company, time.now());
    return [
      {
        id,
        game,
        preset,
        status,
        seats,
        spectators: company.spectators,
        result,
        at: new Date(date).toISOString(),
      },
    ];
  }

  async function list(name: string, query: unknown): Promise<Decision<unknown>> {
    const page = parseShape(listQuery, query, 'query');
    if (!page.ok) return page;
    const rows = await store.rows(name, { ...page.value, reverse: true });
    return accept({ matches: (await Promise.all(rows.map((row) => summaryOf(idIn(row))))).flat() });
  }

  async function replay(match: Match): Promise<Decision<unknown>> {
    if (match.status !== 'over') return refuse('too_early', 'A match can be replayed once it is over.');
    if (wasAborted(match)) return accept({ match: await spectatorView(match), log: [] });
    const log = (await loadLog(store, match)).map(({ seat, action, atMs, tick }) => ({
      seat,
      action,
      atMs,
      tick,
    }));
    return accept({ ...gameOf(match).replayExtras?.(match.state), match: await spectatorView(match), log });
  }

  const onMatch = (
    decide: (match: Match) => Promise<Decision<unknown>>,
  ): ReturnType<typeof jsonRoute<'id'>> =>
    jsonRoute<'id'>(async ({ params }) => {
      const found = await matches.read(cleanCode(params.id));
      return found.ok ? decide(found.value) : found;
    });

  return Router()
    .get(
      '/invites/:invite',
      jsonRoute<'invite'>(({ params }) => show(lobby.findInvited(cleanCode(params.invite)))),
    )
    .get(
      '/matches/live',
      jsonRoute(({ query }) => list(LISTS.live, query)),
    )
    .get(
      '/matches/recent',
      jsonRoute(({ query }) => list(LISTS.recent, query)),
    )
    .get(
      '/matches/:id',
      jsonRoute<'id'>(({ params }) => show(matches.read(cleanCode(params.id)))),
    )
    .get('/matches/:id/replay', onMatch(replay))
    .get(
      '/matches/:id/analysis',
      onMatch((match) => analyses.of(match)),
    )
    .get(
      '/players/:id/matches',
      jsonRoute<'id'>(async ({ params: { id }, query }) => {
        const [player] = await readPlayers(store, [id]);
        return player || botProfile(id) ? list(LISTS.finished(id), query) : NO_SUCH_PLAYER;
      }),
    );
}

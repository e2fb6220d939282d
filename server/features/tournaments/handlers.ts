import type { Games } from '../../../shared/games/game.ts';
import { imposeResult } from '../../../shared/match/ending.ts';
import { changeOperation } from '../../../shared/match/operations.ts';
import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import type { Ack } from '../../../shared/protocol/requests.ts';
import type {
  DecideRequest,
  EntryRequest,
  TournamentRequestName,
} from '../../../shared/protocol/tournaments.ts';
import type { Edit } from '../../../shared/tournament/edit.ts';
import {
  DONE,
  enrol,
  enter,
  GROUP_OWNS_PLACES,
  leave,
  readmit,
  release,
  remove,
  rename,
  resume,
  swap,
} from '../../../shared/tournament/entries.ts';
import { decide, finish, isRoundWanted } from '../../../shared/tournament/progress.ts';
import { callTime } from '../../../shared/tournament/race.ts';
import { isSelfPaced } from '../../../shared/tournament/tournament.ts';
import type { Bill } from '../../core/budgets/budgets.ts';
import { patience } from '../../core/base/background.ts';
import type { Config } from '../../core/base/config.ts';
import { UNAVAILABLE } from '../../core/base/refusals.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { Limits } from '../../core/limits/limits.ts';
import type { MatchTopics } from '../matches/match-topics.ts';
import type { Matches } from '../matches/matches.ts';
import type { MatchLimits } from '../matchmaking/match-limits.ts';
import { BANNED } from '../players/accounts.ts';
import { PLAYER, staysActive } from '../players/player-record.ts';
import { CLASSMATES_ONLY } from '../players/pupils.ts';
import type { Connection } from '../../core/socket/connections.ts';
import type { Handlers } from '../../core/socket/requests.ts';
import { findByAlias } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
import { NO_SUCH_TOURNAMENT, type Change, type Changes } from './changes.ts';
import { create } from './creation.ts';
import type { Director } from './director.ts';
import type { Eraser } from './erasure.ts';
import type { Hosting } from './hosting.ts';
import { ownTournaments } from './lists.ts';
import type { Pairer } from './pairer.ts';
import { playNext } from './races.ts';
import { codeAlias, PAIRING, pairingKey } from './records.ts';
import type { TournamentRights } from './rights.ts';
import type { Ledgers } from './ledgers.ts';
import type { TournamentTopics } from './tournament-topics.ts';

const ENTRIES_PER_MINUTE = 60;
/** Each try but the last finds that a knock-out's match was drawn just then. */
const RULING_TRIES = 4;

const MEMBERS_ONLY = refuse('forbidden', 'Only the group’s members enter its events.', {
  reason: 'not_member',
});

interface Parts {
  config: Config;
  siteUrlFor: (connection: Connection) => string;
  store: DataStore;
  games: Games;
  time: MatchTime;
  limits: Limits;
  matches: Matches;
  matchTopics: MatchTopics;
  matchLimits: MatchLimits;
  ledgers: Ledgers;
  changes: Changes;
  pairer: Pairer;
  director: Director;
  eraser: Eraser;
  topics: TournamentTopics;
  rights: TournamentRights;
  hosting: Hosting;
  isAdmin: (playerId: string) => Promise<boolean>;
}

type Answer = Ack<'tournament:watch'>;

export function tournamentHandlers(parts: Parts): Handlers<TournamentRequestName> {
  const { store, limits, matches, ledgers, changes, pairer, director, eraser, topics, isAdmin } = parts;
  const entries = limits.rate(
    ENTRIES_PER_MINUTE,
    60,
    `A player may enter ${ENTRIES_PER_MINUTE} times a minute.`,
  );

  async function ack(from: Connection, id: string, deciding?: Promise<Decision<unknown>>): Promise<Answer> {
    const decision = await deciding;
    return decision?.ok === false ? decision : topics.ack(from, id);
  }

  async function thenAdvance(id: string, deciding: Promise<Decision<unknown>>): Promise<Decision<unknown>> {
    const waited = patience();
    const decision = await deciding;
    if (decision.ok) await Promise.race([director.steps.run(id), waited]);
    return decision;
  }

  const startRound =
    (round: number): Change<null> =>
    async (edit) => {
      const wanted = isRoundWanted(edit.base, round, edit.when);
      if (!wanted.ok) return wanted;
      if (wanted.value) await pairer.pairRound(edit);
      return DONE;
    };

  async function setResult(request: DecideRequest, bill: Bill): Promise<Decision<null>> {
    for (let tries = 0; tries < RULING_TRIES; tries++) {
      const ruling = await changes.applyAlone(request.id, async (edit, draft) =>
        decide(
          edit,
          await draft.getIfReadable(PAIRING, pairingKey({ ...request, tournament: request.id })),
          request,
        ),
      );
      if (!ruling.ok) return ruling;
      if (!ruling.value) return DONE;
      // Its players may never have paid for the match, and will be paired again.
      const unpaid = bill.charge('matches');
      if (unpaid) return unpaid;
      const outcome = { winner: ruling.value.winner, reason: 'decided' };
      await matches.apply(
        ruling.value.match,
        changeOperation((match, { now }) =>
          match.status === 'over' ? match : imposeResult(match, outcome, now),
        ),
      );
    }
    // The match is lost, and its pairing will be settled in a moment.
    return UNAVAILABLE;
  }

  /** Someone who takes over a place, or comes late to a live race, waits for its match, so that the ack leads to it. */
  async function join(
    { player }: Connection,
    id: string,
    request: EntryRequest,
    bill: Bill,
  ): Promise<Decision<unknown>> {
    const joined = await changes.apply(id, async (edit, draft) => {
      if (!(await staysActive(draft, player.id))) return BANNED;
      const { group } = edit.header;
      const member =
        group === undefined ? undefined : await parts.hosting.host.memberOf(draft, group, player.id);
      if (member === null) return MEMBERS_ONLY;
      if (!member && (await draft.get(PLAYER, player.id))?.pupil) return CLASSMATES_ONLY;
      const isIn = edit.entrantOf(player.id)?.status === 'active';
      const isLiveRace = edit.header.race !== undefined && !isSelfPaced(edit.header);
      // A live race seats even those who never move, so all its matches are paid for here.
      const seats = isLiveRace && !isIn ? (edit.header.rounds ?? 0) : 0;
      const entered =
        bill.charge('entries', Number(!isIn)) ??
        bill.charge('matches', seats) ??
        enter(edit, player, request, member);
      if (!entered.ok) return entered;
      const own = edit.entrantOf(player.id)?.id ?? '';
      return accept(
        edit.header.status === 'running' &&
          (edit.base.latest.has(own) ? edit.base.entrants.get(own)?.isFree === true : isLiveRace),
      );
    });
    return joined.ok && joined.value ? thenAdvance(id, Promise.resolve(joined)) : joined;
  }

  /** The hints have the followers of those entrants' matches sent the new names. */
  const renaming =
    (entrants: readonly string[], change: (edit: Edit) => Decision<null>): Change<null> =>
    (edit, draft) => {
      const renamed = change(edit);
      for (const entrant of renamed.ok ? entrants : []) {
        const player = edit.entrants.get(entrant)?.player;
        if (player) draft.hints.push({ kind: 'player', id: player.id });
      }
      return renamed;
    };

  return {
    async 'tournament:create'(from, request, bill) {
      const { id } = from.player;
      const made = await create(
        parts,
        { id, isAdmin: await isAdmin(id), siteUrl: parts.siteUrlFor(from) },
        request,
        bill,
      );
      return made.ok ? ack(from, made.value) : made;
    },
    async 'tournament:join'(from, request, bill) {
      const refused = entries.take(from.player.id);
      if (refused) return refused;
      const id = request.code === undefined ? request.id : await findByAlias(store, codeAlias(request.code));
      if (id === undefined)
        return refuse('bad_request', 'Give the code of the tournament, or its id if it is listed.');
      return id === null ? NO_SUCH_TOURNAMENT : ack(from, id, join(from, id, request, bill));
    },
    'tournament:play': (from, { id }, bill) =>
      parts.matchTopics.ack(from, playNext(parts, id, from.player.id, bill)),
    'tournament:leave': (from, { id }) =>
      ack(
        from,
        id,
        changes.apply(id, (edit) => leave(edit, from.player.id)),
      ),
    'tournament:watch': (from, { id, code }) => topics.ack(from, id, code),
    'tournament:unwatch'(from, { id }) {
      topics.unfollow(from, id);
      return Promise.resolve({ ok: true });
    },
    'tournament:mine': async ({ player }) => ({
      ok: true,
      tournaments: await ownTournaments(store, ledgers, parts.rights, player.id),
    }),

    'tournament:start': (from, { id }) =>
      ack(from, id, thenAdvance(id, changes.applyAlone(id, startRound(1)))),
    'tournament:next'(from, { id, round }) {
      const next: Change<null> = (edit, draft) =>
        edit.header.format === 'arena'
          ? refuse('bad_request', 'An arena has no next round.')
          : startRound(round)(edit, draft);
      return ack(from, id, thenAdvance(id, changes.applyAlone(id, next)));
    },
    'tournament:end-round'(from, { id, round }) {
      const ending = changes.applyAlone(id, (edit) => callTime(edit, round));
      return ack(from, id, thenAdvance(id, ending));
    },
    'tournament:finish': (from, { id }) => ack(from, id, thenAdvance(id, changes.applyAlone(id, finish))),
    async 'tournament:delete'({ player }, { id }) {
      await eraser.remove(id, player.id);
      await eraser.erasures.waitFor(id);
      return { ok: true };
    },
    'tournament:decide': (from, request, bill) =>
      ack(from, request.id, thenAdvance(request.id, setResult(request, bill))),
    'tournament:enrol': (from, { id, names }, bill) =>
      ack(
        from,
        id,
        changes.apply(id, (edit) => enrol(edit, names, 'skip', (places) => bill.charge('places', places))),
      ),
    'tournament:rename'(from, { id, entrant, name }) {
      const change = renaming([entrant], (edit) =>
        edit.header.group === undefined ? rename(edit, entrant, name) : GROUP_OWNS_PLACES,
      );
      return ack(from, id, changes.apply(id, change));
    },
    'tournament:swap'(from, request) {
      const change = renaming([request.entrant, request.other], (edit) => swap(edit, request));
      return ack(from, request.id, changes.apply(request.id, change));
    },
    'tournament:resume': (from, { id, entrant }, bill) =>
      ack(
        from,
        id,
        changes.apply(
          id,
          (edit) =>
            bill.charge('matches', Number(edit.entrants.get(entrant)?.status === 'paused')) ??
            resume(edit, entrant),
        ),
      ),
    'tournament:remove': (from, { id, entrant }) =>
      ack(
        from,
        id,
        thenAdvance(
          id,
          changes.apply(id, (edit) => remove(edit, entrant)),
        ),
      ),
    'tournament:release': (from, { id, entrant }) =>
      ack(
        from,
        id,
        changes.apply(id, async (edit, draft) => {
          const { group } = edit.header;
          if (group === undefined) return release(edit, entrant);
          const playerId = edit.entrants.get(entrant)?.player?.id ?? '';
          return readmit(edit, entrant, await parts.hosting.host.memberOf(draft, group, playerId));
        }),
      ),
  };
}

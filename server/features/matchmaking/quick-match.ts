import { isDeepStrictEqual } from 'node:util';
import type { Games } from '../../../shared/games/game.ts';
import { isInOpening, type Occupant } from '../../../shared/match/match.ts';
import { createMatch } from '../../../shared/match/seating.ts';
import { quickSettings } from '../../../shared/match/settings.ts';
import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import type { QueueRequest } from '../../../shared/protocol/events.ts';
import type { Payload } from '../../../shared/protocol/requests.ts';
import type { QueueCount } from '../../../shared/protocol/matchmaking.ts';
import { NEW_RATING } from '../../../shared/rating.ts';
import type { Bill } from '../../core/budgets/budgets.ts';
import { randomSetup } from '../../core/base/random.ts';
import { GameFault } from '../../core/base/errors.ts';
import { coalesced } from '../../core/base/coalesced.ts';
import { logFault, runInBackground, type Log } from '../../core/base/log.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { Presence } from '../../core/cluster/presence.ts';
import { ALL_UNFINISHED, MATCH_LISTS } from '../matches/match-lists.ts';
import { listedMatches } from '../matches/match-store.ts';
import type { Matches } from '../matches/matches.ts';
import { PLAYER } from '../players/player-record.ts';
import { transact } from '../../core/store/draft.ts';
import { readRecord } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
import { heldUntil } from './aborts.ts';
import { withinClass } from './classmates.ts';
import { lastMeetingOf, noteMeeting } from './ladder.ts';
import type { MatchLimits } from './match-limits.ts';
import { pairUp, type Ticket } from './pairing.ts';
import { cancelTicket, readQueue, TICKET } from './tickets.ts';

export const PAIRING_PAUSE_MS = 500;

const LAPSED = refuse('not_found', 'The search ended while this connection was away. Join the queue again.', {
  reason: 'lapsed',
});

interface Parts {
  store: DataStore;
  games: Games;
  time: MatchTime;
  matches: Matches;
  presence: Presence;
  matchLimits: MatchLimits;
  log: Log;
}

export class QuickMatch {
  constructor(private readonly parts: Parts) {}

  /** Gives the id of the player's quick match if one is still in its opening; they are not queued then. */
  async join(
    { id, bot }: Occupant,
    { game, preset, ladder = false, resume }: Payload<'queue:join'>,
    bill: Bill,
  ): Promise<Decision<string | undefined>> {
    const { store, games, time, matchLimits, log } = this.parts;
    const choice = quickSettings(games, game, preset);
    if (!choice.ok) return choice;
    if (ladder && !bot)
      return refuse('forbidden', 'The ladder is for declared bots. Connect with bot: true.');
    const queueRequest = { game, preset: choice.value.settings.preset ?? '' };

    const answer = await transact(store, async (draft): Promise<Decision<string | undefined>> => {
      // The ticket is read first: if a pairing takes it meanwhile, the commit fails and the match is found.
      const held = await draft.get(TICKET, id);
      const opening = await this.matchInOpening(id);
      if (opening !== undefined) return accept(opening);
      // Another tab may have cancelled the search, or started a duel, without this one hearing of it.
      if (resume && !held && !bot) return LAPSED;
      const refused = await matchLimits.roomForMatch(id);
      if (refused) return refused;
      const isSame = held?.game === game && held.preset === queueRequest.preset && !!held.ladder === ladder;
      if (isSame && held.droppedAt === null) return accept(undefined);
      // A ticket leads to one match at most, which is too late to refuse when it is made.
      const unpaid = held ? undefined : bill.charge('matches');
      if (unpaid) return unpaid;
      const player = await draft.get(PLAYER, id);
      const { rating } = player?.ratings[game] ?? NEW_RATING;
      const waits = { since: time.now(), heldUntil: await heldUntil(draft, id), droppedAt: null };
      draft.put(TICKET, id, {
        playerId: id,
        ...queueRequest,
        bot,
        rating,
        ...waits,
        ...(player?.pupil && { class: player.pupil.group }),
        ...(ladder && { ladder: await lastMeetingOf(draft, id) }),
      });
      draft.hints.push({ kind: 'inbox', id });
      return accept(undefined);
    });
    runInBackground(log, 'pairing', this.sweep());
    return answer;
  }

  leave(playerId: string): Promise<void> {
    return transact(this.parts.store, (draft) => cancelTicket(draft, playerId, 'cancelled'));
  }

  /** The player may be back by the time that this is stored, so it comes with a hint. */
  async leaveIfAway(playerId: string): Promise<void> {
    const { store, presence, time } = this.parts;
    if ((await presence.getPresence([playerId])).awaySince[0] === null) return;
    await transact(store, async (draft) => {
      const ticket = await draft.getIfReadable(TICKET, playerId);
      if (ticket?.droppedAt !== null) return;
      draft.put(TICKET, playerId, { ...ticket, droppedAt: time.now() });
      draft.hints.push({ kind: 'unqueued', id: playerId }, { kind: 'inbox', id: playerId });
    });
  }

  async requestOf(playerId: string): Promise<QueueRequest | null> {
    const ticket = await this.ticketOf(playerId);
    return ticket && { game: ticket.game, preset: ticket.preset, ...(ticket.ladder && { ladder: true }) };
  }

  /** The player's ticket, if it is in the queue. */
  async ticketOf(playerId: string): Promise<Ticket | null> {
    const ticket = await readRecord(this.parts.store, TICKET, playerId);
    return ticket?.droppedAt === null ? ticket : null;
  }

  async matchInOpening(playerId: string): Promise<string | undefined> {
    const unfinished = await listedMatches(this.parts, MATCH_LISTS.unfinished(playerId), ALL_UNFINISHED);
    return unfinished.find((match) => match.origin.kind === 'quick' && isInOpening(match))?.id;
  }

  /** Neither bots nor pupils, since a person cannot meet them. */
  async counts(): Promise<QueueCount[]> {
    const counts = new Map<string, QueueCount>();
    for (const { game, preset, bot, heldUntil, class: ownClass } of await readQueue(this.parts.store)) {
      const key = `${game} ${preset}`;
      if (!bot && !ownClass && heldUntil <= this.parts.time.now())
        counts.set(key, { game, preset, waiting: (counts.get(key)?.waiting ?? 0) + 1 });
    }
    return [...counts.values()];
  }

  /** Every server sweeps. A pairing takes both tickets and makes the match in one commit, so only one succeeds. */
  readonly sweep = coalesced(async () => {
    const { store, presence, time } = this.parts;
    const tickets = await readQueue(store);
    if (tickets.length === 0) return;
    const { awaySince } = await presence.getPresence(tickets.map(({ playerId }) => playerId));
    await time.catchUp();
    const present = tickets.filter(
      (ticket, index) => awaySince[index] === null && ticket.heldUntil <= time.now(),
    );
    await Promise.all([
      ...tickets
        .filter((_, index) => awaySince[index] !== null)
        .map(({ playerId }) => this.leaveIfAway(playerId)),
      ...pairUp(present, time.now()).map((pair) => this.seatOrCancel(pair)),
    ]);
  });

  /** A game that cannot start would otherwise fail every sweep, whoever asked for it. */
  private async seatOrCancel(pair: [Ticket, Ticket]): Promise<void> {
    try {
      await this.seat(pair);
    } catch (error) {
      if (!(error instanceof GameFault)) throw error;
      logFault(this.parts.log, error, { task: 'quick match' });
      await Promise.all(pair.map(({ playerId }) => this.leave(playerId)));
    }
  }

  private seat(pair: [Ticket, Ticket]): Promise<void> {
    const { store, games, matches } = this.parts;
    const [host, guest] = pair;
    return transact(store, async (draft) => {
      const choice = quickSettings(games, host.game, host.preset);
      const stored = await Promise.all(pair.map(({ playerId }) => draft.get(TICKET, playerId)));
      if (!choice.ok || !isDeepStrictEqual(stored, pair)) return;
      const occupant = ({ playerId, bot }: Ticket): Occupant => ({ id: playerId, bot });
      const moment = matches.moment();
      const match = createMatch(
        withinClass(choice.value, host.class),
        [occupant(host), occupant(guest)],
        randomSetup(),
        moment,
        {
          kind: 'quick',
          ...(host.ladder && { ladder: true }),
        },
      );
      if (host.ladder)
        await Promise.all([
          noteMeeting(draft, host.playerId, guest.playerId),
          noteMeeting(draft, guest.playerId, host.playerId),
        ]);
      await matches.add(draft, match, moment);
      for (const { playerId } of pair) {
        draft.put(TICKET, playerId, null);
        draft.hints.push({ kind: 'paired', id: playerId, match: match.id });
      }
    });
  }
}

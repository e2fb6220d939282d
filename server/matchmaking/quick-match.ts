import { z } from 'zod';
import { isInOpening, revised, type Occupant } from '../../shared/match/match.ts';
import { createMatch } from '../../shared/match/seating.ts';
import { quickSettings } from '../../shared/match/settings.ts';
import { accept, type Decision } from '../../shared/protocol/errors.ts';
import type { QueueRequest } from '../../shared/protocol/events.ts';
import type { QueueCount } from '../../shared/protocol/views.ts';
import { NEW_RATING } from '../../shared/rating.ts';
import { randomSetup } from '../base/random.ts';
import { coalesced } from '../base/coalesced.ts';
import { runInBackground, type Log } from '../base/log.ts';
import { addMatch } from '../matches/effects.ts';
import { peekMatch, unfinishedMatchIds } from '../matches/match-store.ts';
import type { Matches } from '../matches/matches.ts';
import { loadPlayer } from '../players/player-store.ts';
import type { Presence } from '../cluster/presence.ts';
import { transact, type Draft } from '../store/draft.ts';
import { LISTS } from '../store/rows.ts';
import type { Store } from '../store/store.ts';
import type { MatchTime } from '../cluster/match-time.ts';
import type { Limits } from '../limits/limits.ts';
import { pairUp, type Ticket } from './pairing.ts';

export const PAIRING_PAUSE_MS = 500;

/** Anyone fits after 10 s, so the queue is only ever as long as a burst of arrivals. */
const TICKETS_PER_SWEEP = 5000;

const ticketSchema = z.object({
  since: z.number(),
  playerId: z.string(),
  game: z.string(),
  preset: z.string(),
  bot: z.boolean(),
  rating: z.number(),
});

const parseTicket = (stored: string): Ticket => ticketSchema.parse(JSON.parse(stored));

/** A ticket is stored under its player, and the same text is its row in the queue. */
function replaceTicket(draft: Draft, playerId: string, before: string | null, after: string | null): void {
  const rowsOf = (row: string | null): { list: string; row: string }[] =>
    row === null ? [] : [{ list: LISTS.queue, row }];
  if (before !== after) draft.write('ticket', playerId, after);
  draft.moveRows(rowsOf(before), rowsOf(after));
}

interface Parts {
  store: Store;
  time: MatchTime;
  matches: Matches;
  presence: Presence;
  limits: Limits;
  log: Log;
}

export class QuickMatch {
  constructor(private readonly parts: Parts) {}

  /** Gives the id of the player's quick match if one is still in its opening; they are not queued then. */
  async join(
    { id, bot }: Occupant,
    game: string,
    preset: string | undefined,
  ): Promise<Decision<string | undefined>> {
    const { store, time, limits, log } = this.parts;
    const settings = quickSettings(game, preset);
    if (!settings.ok) return settings;
    const queueRequest = { game, preset: settings.value.preset ?? '' };

    const answer = await transact(store, async (draft): Promise<Decision<string | undefined>> => {
      // The ticket is read first: if a pairing takes it meanwhile, the commit fails and the match is found.
      const before = await draft.read('ticket', id);
      const opening = await this.matchInOpening(id);
      if (opening !== undefined) return accept(opening);
      const refused = await limits.roomForMatch(id);
      if (refused) return refused;
      const held = before === null ? undefined : parseTicket(before);
      if (held?.game === queueRequest.game && held.preset === queueRequest.preset) return accept(undefined);
      const { rating } = (await loadPlayer(draft, id))?.ratings[game] ?? NEW_RATING;
      replaceTicket(
        draft,
        id,
        before,
        JSON.stringify({ since: time.now(), playerId: id, ...queueRequest, bot, rating }),
      );
      return accept(undefined);
    });
    runInBackground(log, 'pairing', this.sweep());
    return answer;
  }

  leave(playerId: string): Promise<void> {
    return transact(this.parts.store, async (draft) => {
      replaceTicket(draft, playerId, await draft.read('ticket', playerId), null);
    });
  }

  /** The player may be back by the time that this is stored, so it comes with a hint. */
  async leaveIfAway(playerId: string): Promise<void> {
    const { store, presence } = this.parts;
    if ((await presence.getPresence([playerId])).awaySince[0] === null) return;
    await transact(store, async (draft) => {
      replaceTicket(draft, playerId, await draft.read('ticket', playerId), null);
      if (!draft.isEmpty) draft.hints.push({ kind: 'unqueued', id: playerId });
    });
  }

  async requestOf(playerId: string): Promise<QueueRequest | null> {
    const [stored] = await this.parts.store.read('ticket', [playerId]);
    if (!stored) return null;
    const { game, preset } = parseTicket(stored);
    return { game, preset };
  }

  async matchInOpening(playerId: string): Promise<string | undefined> {
    const { store } = this.parts;
    const unfinished = await Promise.all(
      (await unfinishedMatchIds(store, playerId)).map((id) => peekMatch(store, id)),
    );
    return unfinished.find((match) => match?.quick && isInOpening(match))?.id;
  }

  private async readQueue(): Promise<Map<Ticket, string>> {
    const rows = await this.parts.store.rows(LISTS.queue, { offset: 0, limit: TICKETS_PER_SWEEP });
    return new Map(rows.map((row) => [parseTicket(row), row]));
  }

  /** People only, since that is whom a person can meet. */
  async counts(): Promise<QueueCount[]> {
    const counts = new Map<string, QueueCount>();
    for (const { game, preset, bot } of (await this.readQueue()).keys()) {
      const key = `${game} ${preset}`;
      if (!bot) counts.set(key, { game, preset, waiting: (counts.get(key)?.waiting ?? 0) + 1 });
    }
    return [...counts.values()];
  }

  /** Every server sweeps. A pairing takes both tickets and makes the match in one commit, so only one succeeds. */
  readonly sweep = coalesced(async () => {
    const { presence, time } = this.parts;
    const queue = await this.readQueue();
    if (queue.size === 0) return;
    const tickets = [...queue.keys()];
    const { awaySince } = await presence.getPresence(tickets.map(({ playerId }) => playerId));
    await time.catchUp();
    const present = tickets.filter((_, index) => awaySince[index] === null);
    await Promise.all([
      ...tickets
        .filter((_, index) => awaySince[index] !== null)
        .map(({ playerId }) => this.leaveIfAway(playerId)),
      ...pairUp(present, time.now()).map((pair) => this.seat(pair, queue)),
    ]);
  });

  private seat([host, guest]: [Ticket, Ticket], queue: Map<Ticket, string>): Promise<void> {
    const { store, matches } = this.parts;
    return transact(store, async (draft) => {
      const settings = quickSettings(host.game, host.preset);
      const stored = await Promise.all([host, guest].map(({ playerId }) => draft.read('ticket', playerId)));
      if (!settings.ok || stored[0] !== queue.get(host) || stored[1] !== queue.get(guest)) return;
      const occupant = ({ playerId, bot }: Ticket): Occupant => ({ id: playerId, bot });
      const moment = matches.moment();
      const match = createMatch(settings.value, [occupant(host), occupant(guest)], randomSetup(), moment);
      await addMatch(draft, revised(match, { quick: true }), moment);
      [host, guest].forEach(({ playerId }, seat) => {
        replaceTicket(draft, playerId, stored[seat] ?? null, null);
        draft.hints.push({ kind: 'paired', id: playerId, match: match.id });
      });
    });
  }
}

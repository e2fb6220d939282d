import { setTimeout as delay } from 'node:timers/promises';
import { seededRandom } from '../../shared/random.ts';
import { guess, secret, SECRETS } from '../support/duel.ts';

export const GAMES = ['bulls', 'gomoku', 'snake'];

const MISSES = ['0123', '1234', '2345', '3456', '4567', '5678', '6789'];

/** A race's secrets, and so many tries that a solver who misses every time runs out. */
export const RACE = { game: 'bulls', secrets: SECRETS, options: { tries: MISSES.length } };

/** Both players work out the same plan from the match's id. In 1A2B, no winner means that both solve at once, or that a race's solver never does. */
function planOf({ id, game, race }) {
  const random = seededRandom(id);
  const winner = game === 'bulls' && random(4) === 0 ? null : random(race ? 1 : 2);
  return { winner, lastTurn: 1 + random(MISSES.length) };
}

const SCRIPTS = {
  bulls({ turn, you, race, tournament }, { winner, lastTurn }) {
    if (race)
      return guess(turn === lastTurn && winner === 0 ? SECRETS[tournament.round - 1] : MISSES[turn - 1]);
    if (turn === 0) return secret(SECRETS[you]);
    return guess(turn === lastTurn && you === (winner ?? you) ? SECRETS[1 - you] : MISSES[turn - 1]);
  },
  // The loser leaves gaps in their row.
  gomoku: ({ state, you }, { winner }) => ({
    type: 'place',
    x: Math.floor(state.moves.length / 2) * (you === winner ? 1 : 2),
    y: you * 4,
  }),
  // The loser turns into the wall.
  snake({ state, you }, { winner }) {
    if (state.phase === 'ready') return { type: 'ready' };
    return you === winner ? undefined : { type: 'steer', heading: you === 0 ? 'up' : 'down' };
  },
};

export async function must(asking) {
  const ack = await asking;
  if (!ack.ok) throw new Error(JSON.stringify(ack.error));
  return ack;
}

/** Plays every match that its clients follow, and writes down all that the server acknowledged or told them. */
export class Ledger {
  readonly matches = new Map();
  readonly errors: string[] = [];
  moves = 0;

  constructor(private readonly random: (below: number) => number) {}

  entryOf(view) {
    if (!this.matches.has(view.id)) {
      // A fault can make a snake's turn come too late, so only the other games must end as planned.
      const planned = view.game === 'snake' ? null : planOf(view).winner;
      const entry = {
        id: view.id,
        game: view.game,
        place: view.tournament,
        seats: view.seats.length,
        planned,
        sent: new Set(),
        acked: [],
        ends: new Map(),
      };
      entry.ended = new Promise((resolve) => (entry.onEnded = resolve));
      this.matches.set(view.id, entry);
    }
    return this.matches.get(view.id);
  }

  play(client) {
    client.on(
      'match',
      (view) => void this.answer(client, view).catch(({ message }) => this.errors.push(message)),
    );
    return client;
  }

  private async answer(client, view) {
    const entry = this.entryOf(view);
    if (view.result) return this.noteEnd(client, entry, view);
    const action = view.seats[view.you].toAct && SCRIPTS[view.game](view, planOf(view));
    const move = JSON.stringify([view.you, action]);
    if (!action || entry.sent.has(move)) return;
    entry.sent.add(move);
    await delay(this.random(400));
    const { ok, error } = await client.act(view, action);
    if (ok) {
      entry.acked.push(move);
      this.moves++;
    } else if (error.reason === 'not_running') {
      entry.sent.delete(move);
    } else if (error.code !== 'match_over') {
      // A match that ended when it should not have is found by the audit.
      throw new Error(`${view.game} ${move}: ${JSON.stringify(error)}`);
    }
  }

  private async noteEnd(client, entry, { id, you, rated, result }) {
    if (entry.ends.has(you)) return;
    entry.ends.set(you, { player: client.welcome.player.id, rated, result });
    await must(client.request('match:unwatch', { id }));
    if (entry.ends.size === entry.seats) entry.onEnded();
  }
}

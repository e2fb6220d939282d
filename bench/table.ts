import { randomUUID } from 'node:crypto';
import { SECRETS } from '../tests/support/duel.ts';
import { connectWire, PATCHES } from './wire.ts';

const MISSES = ['0123', '1234', '2345', '3456', '4567', '5678', '6789', '7890', '8901'];

/** The duel that every benchmark plays: two secrets, nine rounds of misses, and a round that seat 0 wins. */
export const MOVES = [
  SECRETS.map((code) => ({ type: 'secret', code })),
  ...[...MISSES.map((code) => [code, code]), [SECRETS[1], '9012']].map((codes) =>
    codes.map((code) => ({ type: 'guess', code })),
  ),
].flatMap((actions, turn) => actions.map((action, seat) => ({ seat, turn, action })));

/** Two connected players, who play one match after another. Each has `ask` and `onEvent`, as a `Wire` does. */
export class Table {
  id: string;
  private version = 0;
  private waiting;

  constructor(readonly players) {
    players.forEach((player, seat) => {
      player.onEvent = (_, view) => {
        if (this.waiting?.seat === seat && view.id === this.id && view.version > this.version)
          this.waiting.resolve(performance.now());
      };
    });
  }

  async create(more = {}) {
    const { id, invite } = await this.players[0].ask('match:create', {
      game: 'bulls',
      actionId: randomUUID(),
      ...more,
    });
    this.id = id;
    this.version = (await this.players[1].ask('match:join', { invite })).version;
  }

  /** Resolves once the mover has the ack and the opponent the update, with how long the update took. */
  async move({ seat, turn, action }) {
    const seen = new Promise((resolve) => (this.waiting = { seat: 1 - seat, resolve }));
    const sentAt = performance.now();
    const [view, seenAt] = await Promise.all([
      this.players[seat].ask('match:act', { id: this.id, actionId: randomUUID(), turn, action }),
      seen,
    ]);
    this.version = view.version;
    return seenAt - sentAt;
  }

  leave() {
    return Promise.all(this.players.map((player) => player.ask('match:unwatch', { id: this.id })));
  }
}

export const seatTable = async (url: string, headers = {}) =>
  new Table(await Promise.all([connectWire(url, PATCHES, headers), connectWire(url, PATCHES, headers)]));

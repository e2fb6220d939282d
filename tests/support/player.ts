import { randomUUID } from 'node:crypto';
import { io } from 'socket.io-client';
import { onCleanup } from './cleanup.ts';
import { eventually, PATIENCE_MS } from './waiting.ts';

/** A bare socket.io client that knows only the public contract, and never retries or reconnects by itself. */
export class Player {
  welcome;
  /** Every event and ack received, in order. */
  frames = [];
  private views = new Map();

  constructor(
    readonly socket,
    readonly url: string,
  ) {
    socket.onAny((event, payload) => {
      this.frames.push({ event, payload });
      if (event === 'match:update') this.take(payload);
    });
  }

  get id(): string {
    return this.welcome.player.id;
  }

  private take(view) {
    if (view.version >= (this.views.get(view.id)?.version ?? 0)) this.views.set(view.id, view);
  }

  /** The ack, whatever it says. */
  async send(event: string, payload: unknown = {}) {
    const ack = await this.socket.timeout(PATIENCE_MS).emitWithAck(event, payload);
    this.frames.push({ event: 'ack', payload: ack });
    if (ack.match) this.take(ack.match);
    return ack;
  }

  /** The ack's match. A refusal throws. */
  async ask(event: string, payload: unknown = {}) {
    const ack = await this.send(event, payload);
    if (!ack.ok) throw new Error(`${event} was refused: ${JSON.stringify(ack.error)}`);
    return ack.match;
  }

  /** Answers the turn of the latest view. Gives the ack. */
  act(id: string, action: unknown, more = {}) {
    return this.send('match:act', {
      id,
      action,
      turn: this.view(id)?.turn ?? 0,
      actionId: randomUUID(),
      ...more,
    });
  }

  view(id: string) {
    return this.views.get(id);
  }

  /** Waits for the latest view to fit, and gives it. */
  async sees(id: string, fits: (view) => unknown) {
    return eventually(() => this.view(id) && fits(this.view(id)) && this.view(id)).catch(() => {
      throw new Error(`No view fitted ${fits}. The last was ${JSON.stringify(this.view(id))}`);
    });
  }

  events(name: string) {
    return this.frames.filter(({ event }) => event === name).map(({ payload }) => payload);
  }

  /** A new connection for the same player. */
  again(url = this.url) {
    return connectPlayer(url, { token: this.welcome.token });
  }

  close() {
    this.socket.disconnect();
  }
}

/** Rejects with the `connect_error`, whose `data` is the refusal. */
export function connectPlayer(url: string, auth = {}, options = {}): Promise<Player> {
  const { origin, pathname } = new URL(url);
  const socket = io(origin, {
    path: `${pathname}socket.io`,
    auth,
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
    ...options,
  });
  onCleanup(() => socket.disconnect());
  const player = new Player(socket, url);
  return new Promise((resolve, reject) => {
    socket.on('connect_error', reject);
    socket.on('welcome', (welcome) => resolve(Object.assign(player, { welcome })));
  });
}

/** Seats two players by invitation, and gives the match's id. */
export async function startDuel(
  host: Player,
  guest: Player,
  request: object = { game: 'bulls' },
): Promise<string> {
  const { id, invite } = await host.ask('match:create', request);
  await guest.ask('match:join', { invite });
  await host.sees(id, (view) => view.status === 'playing');
  return id;
}

export async function getJson(url: string, path: string, init?: RequestInit) {
  const response = await fetch(new URL(path, url), init);
  return { status: response.status, headers: response.headers, body: await response.json() };
}

export const codeOf = async (acking) => (await acking).error?.code;

/** The options of a `fetch` as this player. */
export const bearer = ({ welcome }: Player) => ({ headers: { Authorization: `Bearer ${welcome.token}` } });

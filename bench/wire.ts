import WebSocket from 'ws';
import { patchView } from '../shared/protocol/patches.ts';
import { onCleanup } from '../tests/support/cleanup.ts';

/** As `duelhall/client` and the pages connect. */
export const PATCHES = { patches: true };

/** Just enough of socket.io's protocol to make load cheaply, so that one core can stand in for thousands of clients. */
export class Wire {
  onEvent: (name: string, payload) => void = () => {};
  /** Replaced where only an event's arrival counts. */
  onEventFrame = (frame: string) => {
    const [name, payload] = JSON.parse(frame.slice(2));
    if (name === 'patch') this.onEvent('match:update', this.patched(payload));
    else this.onEvent(name, name === 'match:update' ? this.keep(payload) : payload);
  };
  /** Of every frame so far, with its WebSocket header. */
  bytes = 0;
  private readonly views = new Map();
  private readonly acks = new Map();
  private sent = 0;

  constructor(
    private readonly socket: WebSocket,
    private readonly auth = {},
  ) {}

  private keep(view) {
    if (view.result) this.views.delete(view.id);
    else this.views.set(view.id, view);
    return view;
  }

  /** A finished match is not kept, and of its later patches only the id counts. */
  private patched([id, , patch]) {
    return this.views.has(id) ? this.keep(patchView(this.views.get(id), patch)) : { id, version: 0 };
  }

  receive(frame: string) {
    if (frame === '2') return this.socket.send('3');
    if (frame[0] === '0') return this.socket.send(`40${JSON.stringify(this.auth)}`);
    if (frame[1] === '2') return this.onEventFrame(frame);
    if (frame[1] !== '3') return;
    const start = frame.indexOf('[');
    const id = Number(frame.slice(2, start));
    const [ack] = JSON.parse(frame.slice(start));
    if (ack.patch) ack.match = this.patched(ack.patch);
    else if (ack.match) this.keep(ack.match);
    this.acks.get(id)(ack);
    this.acks.delete(id);
  }

  send(event: string, payload: object) {
    return new Promise((resolve) => {
      this.acks.set(++this.sent, resolve);
      this.socket.send(`42${this.sent}${JSON.stringify([event, payload])}`);
    });
  }

  /** The ack's match. A refusal throws. */
  async ask(event: string, payload: object) {
    const ack = await this.send(event, payload);
    if (ack.error?.code === 'unavailable') return this.ask(event, payload);
    if (!ack.ok) throw new Error(`${event}: ${JSON.stringify(ack.error)}`);
    return ack.match;
  }
}

export function connectWire(url: string, auth: object = {}, headers = {}): Promise<Wire> {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(`${url.replace('http', 'ws')}socket.io/?EIO=4&transport=websocket`, {
      perMessageDeflate: false,
      headers,
    });
    const wire = new Wire(socket, auth);
    onCleanup(() => socket.terminate());
    wire.onEvent = () => resolve(wire);
    socket
      .on('message', (data) => {
        wire.bytes += data.length + (data.length < 126 ? 2 : 4);
        const frame = data.toString();
        if (frame.startsWith('44')) reject(new Error(`The connection was refused: ${frame.slice(2)}`));
        else wire.receive(frame);
      })
      .on('error', reject);
  });
}

import WebSocket from 'ws';
import { onCleanup } from '../tests/support/cleanup.ts';

/** Just enough of socket.io's protocol to make load cheaply, so that one core can stand in for thousands of clients. */
export class Wire {
  onEvent: (name: string, payload) => void = () => {};
  /** Replaced where only an event's arrival counts. */
  onEventFrame = (frame: string) => this.onEvent(...JSON.parse(frame.slice(2)));
  private readonly acks = new Map();
  private sent = 0;

  constructor(private readonly socket: WebSocket) {}

  receive(frame: string) {
    if (frame === '2') return this.socket.send('3');
    if (frame[0] === '0') return this.socket.send('40');
    if (frame[1] === '2') return this.onEventFrame(frame);
    if (frame[1] !== '3') return;
    const start = frame.indexOf('[');
    const id = Number(frame.slice(2, start));
    this.acks.get(id)(JSON.parse(frame.slice(start))[0]);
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

export function connectWire(url: string): Promise<Wire> {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(`${url.replace('http', 'ws')}socket.io/?EIO=4&transport=websocket`, {
      perMessageDeflate: false,
    });
    const wire = new Wire(socket);
    onCleanup(() => socket.terminate());
    wire.onEvent = () => resolve(wire);
    socket.on('message', (data) => wire.receive(data.toString())).on('error', reject);
  });
}

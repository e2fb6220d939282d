// Reads requests and writes acks and events past socket.io's layers, which cost a sixth of a move's CPU.
// Whatever is unusual takes the ordinary path, and the client cannot tell the two apart.
import { Socket as TcpSocket } from 'node:net';
import type { Socket } from 'socket.io';
import { internalsOf } from './engine-internals.ts';

/** A socket.io event packet on the default namespace, with the id of its ack. */
const EVENT_START = /^2(\d{0,15})\[/;
const FINAL_TEXT_FRAME = 0x81;
const ENGINE_MESSAGE = '4'.charCodeAt(0);
const SHORT_LENGTH = 125;
const TWO_BYTE_LENGTH = 126;
const LONGEST_FRAME = 0xffff;

/** The TCP socket, if it carries an open WebSocket and no earlier packet waits anywhere on the way to it. */
function idleTcpSocket({ conn }: Socket): TcpSocket | undefined {
  const { writeBuffer, transport } = internalsOf(conn);
  const tcp = transport.socket?._socket;
  const isIdle =
    conn.readyState === 'open' &&
    writeBuffer.length === 0 &&
    transport.writable &&
    transport.socket?.readyState === 1;
  return isIdle && tcp instanceof TcpSocket && tcp.writableLength === 0 ? tcp : undefined;
}

function webSocketFrame(packet: string): Buffer | null {
  const length = Buffer.byteLength(packet) + 1;
  if (length > LONGEST_FRAME) return null;
  const header = length <= SHORT_LENGTH ? 2 : 4;
  const frame = Buffer.allocUnsafe(header + length);
  frame[0] = FINAL_TEXT_FRAME;
  frame[1] = header === 2 ? length : TWO_BYTE_LENGTH;
  if (header === 4) frame.writeUInt16BE(length, 2);
  frame[header] = ENGINE_MESSAGE;
  frame.write(packet, header + 1);
  return frame;
}

function writePacket(to: readonly { socket: Socket }[], packet: string): void {
  const frame = webSocketFrame(packet);
  for (const { socket } of to) {
    if (!socket.connected) continue;
    const tcp = frame && idleTcpSocket(socket);
    if (tcp) tcp.write(frame);
    else socket.conn.write(packet);
  }
}

/** Encodes the event once, however many get it. */
export function writeEvent(to: readonly { socket: Socket }[], event: string, payload: unknown): void {
  if (to.length > 0) writePacket(to, `2["${event}",${JSON.stringify(payload)}]`);
}

function parseEvent(json: string): unknown[] {
  try {
    // eslint-disable-next-line @typescript-eslint/no-unsafe-return -- it starts with a bracket.
    return JSON.parse(json);
  } catch {
    return [];
  }
}

/** Calls `receive` with each event that the client sends, as `socket.onAny` does: an ack function comes last. */
export function readEvents(
  socket: Socket,
  isKnown: (name: unknown) => boolean,
  receive: (name: unknown, args: unknown[]) => void,
): void {
  socket.onAny((name: unknown, ...args: unknown[]) => receive(name, args));
  const { conn } = socket;
  const [ordinary, ...others] = conn.listeners('data');
  if (!ordinary || others.length > 0) return;
  const self = [{ socket }];
  /** socket.io hands a packet on a tick later, and one that follows it must not overtake it. */
  let ordinaryUnderWay = 0;

  function onData(data: unknown): void {
    const start = typeof data === 'string' && ordinaryUnderWay === 0 ? EVENT_START.exec(data) : null;
    const args = start ? parseEvent(start.input.slice(start[0].length - 1)) : [];
    const name = args.shift();
    if (!start || !socket.connected || !isKnown(name)) {
      ordinaryUnderWay++;
      ordinary?.(data);
      return process.nextTick(() => ordinaryUnderWay--);
    }
    const ackId = start[1];
    if (ackId) args.push((ack: object) => writePacket(self, `3${ackId}[${JSON.stringify(ack)}]`));
    receive(name, args);
  }

  conn.removeAllListeners('data').on('data', onData);
  // The client may connect to the namespace again, on the same transport.
  socket.once('disconnect', () =>
    conn.off('data', onData).on('data', (data) => void Reflect.apply(ordinary, conn, [data])),
  );
}

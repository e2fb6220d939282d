import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

const PACKET_BYTES = 1460;

interface Flow {
  to: Socket;
  /** `null` ends the connection. */
  packets: (Buffer | null)[];
}

/** One direction of a line. The connections that have something to send take turns, a packet each. */
function createLine(bitsPerSecond: number, delayMs: number) {
  const flows: Flow[] = [];
  let isSending = false;
  // When the line is free by its own reckoning, so that late timers do not add up.
  let freeAt = 0;

  function sendNext() {
    const flow = flows.shift();
    isSending = flow !== undefined;
    if (!flow) return;
    const packet = flow.packets.shift();
    if (flow.packets.length > 0) flows.push(flow);
    freeAt += ((packet?.length ?? 0) * 8000) / bitsPerSecond;
    line.bytes += packet?.length ?? 0;
    setTimeout(() => {
      // Timers of one length keep their order.
      setTimeout(() => (packet ? flow.to.write(packet) : flow.to.end()), delayMs);
      sendNext();
    }, freeAt - performance.now());
  }

  function send(flow: Flow, chunk: Buffer | null) {
    if (flow.packets.length === 0) flows.push(flow);
    if (!chunk) flow.packets.push(null);
    for (let at = 0; chunk && at < chunk.length; at += PACKET_BYTES)
      flow.packets.push(chunk.subarray(at, at + PACKET_BYTES));
    if (isSending) return;
    freeAt = performance.now();
    sendNext();
  }

  const line = {
    bytes: 0,
    carry(from: Socket, to: Socket) {
      const flow: Flow = { to, packets: [] };
      from.on('data', (chunk) => send(flow, chunk)).on('close', () => send(flow, null));
    },
  };
  return line;
}

/**
 * A slow line to a port on loopback, which all connections share, whoever makes them: a page, its service worker or a
 * WebSocket. A new connection costs a round trip, as TCP's handshake does.
 */
export async function startThrottlingProxy(
  port: number,
  { downBitsPerSecond, upBitsPerSecond, roundTripMs },
) {
  const down = createLine(downBitsPerSecond, roundTripMs / 2);
  const up = createLine(upBitsPerSecond, roundTripMs / 2);
  const sockets = new Set<Socket>();
  const proxy = createServer({ noDelay: true, pauseOnConnect: true }, (client) => {
    const server = connect({ port, host: '127.0.0.1', noDelay: true });
    for (const socket of [client, server]) sockets.add(socket.on('error', () => {}));
    down.carry(server, client);
    up.carry(client, server);
    setTimeout(() => client.resume(), roundTripMs);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${proxy.address().port}/`,
    bytesDown: () => down.bytes,
    close() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

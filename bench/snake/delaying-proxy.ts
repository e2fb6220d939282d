import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { seededRandom } from '../../shared/random.ts';

/** Passes a loopback port's traffic on in order, each way delayed by half the round trip, give or take the jitter. */
export async function startDelayingProxy(port: number, roundTripMs: number, jitterMs: number) {
  const random = seededRandom('proxy');
  const sockets = new Set<Socket>();

  function forward(from: Socket, to: Socket) {
    let previous = Promise.resolve();
    const later = (deliver: () => void) => {
      const delayMs = roundTripMs / 2 - jitterMs + random(2 * jitterMs + 1);
      const due = new Promise((resolve) => setTimeout(resolve, delayMs));
      previous = previous.then(() => due).then(deliver);
    };
    sockets.add(from.setNoDelay());
    from.on('data', (chunk) => later(() => to.write(chunk)));
    from.on('close', () => later(() => to.end()));
    from.on('error', () => to.destroy());
  }

  const proxy = createServer((client) => {
    const server = connect(port, '127.0.0.1');
    forward(client, server);
    forward(server, client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    close() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

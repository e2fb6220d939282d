import { once } from 'node:events';
import { connect as dial, createServer } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { onCleanup } from './cleanup.ts';

/** A relay to a port on loopback, which can be slowed, cut, or turned to another port. */
export async function startRelay(port: number) {
  const sockets = new Set();
  /** The start of what each client has sent. */
  const openings = new Map();
  const relay = {
    port: 0,
    target: port,
    delayMs: 0,
    /** A connection on which the client sends such text hears nothing more, and stays open. */
    swallows: undefined as RegExp | undefined,
    cut: () => sockets.forEach((socket) => socket.destroy()),
    cutWhere: (sent: RegExp) => openings.forEach((text, socket) => sent.test(text) && socket.destroy()),
  };
  const server = createServer((client) => {
    // Otherwise TCP holds small writes back, which adds some 40 ms to each round trip.
    sockets.add(client.setNoDelay().on('error', () => {}));
    if (!relay.target) return client.destroy();
    const far = dial(relay.target, '127.0.0.1')
      .setNoDelay()
      .on('error', () => client.destroy());
    let isSwallowed = false;
    client.on('data', (data) => {
      isSwallowed ||= !!relay.swallows?.test(String(data));
      openings.set(client, `${openings.get(client) ?? ''}${data}`.slice(0, 1000));
    });
    client.on('close', () => far.destroy()).pipe(far);
    let inOrder = Promise.resolve();
    far.on('close', () => void inOrder.then(() => client.end()));
    far.on('data', (data) => {
      if (isSwallowed) return;
      inOrder = Promise.all([inOrder, delay(relay.delayMs)]).then(() => void client.write(data));
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onCleanup(() => server.close() && relay.cut());
  return Object.assign(relay, { port: server.address().port });
}

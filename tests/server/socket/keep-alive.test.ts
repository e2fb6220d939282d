import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { PING_INTERVAL_MS, KeepAlive } from '../../../server/core/socket/keep-alive.ts';
import { onCleanup } from '../../support/cleanup.ts';

test('a connection is pinged once when it is nearly due, and not after it has gone', async () => {
  const http = createServer().listen(0, '127.0.0.1');
  await once(http, 'listening');
  const server = new Server(http, { pingInterval: 600_000 });
  const client = io(`http://127.0.0.1:${http.address().port}`, { transports: ['websocket'] });
  onCleanup(() => client.disconnect() && server.close());
  const [socket] = await once(server, 'connection');
  client.on('echo', (ack) => ack());
  const keepAlive = new KeepAlive();
  keepAlive.add(socket, 0);
  let pongs = 0;
  socket.conn.on('heartbeat', () => pongs++);
  async function pongsAfterSweep(now: number) {
    keepAlive.sweep(now);
    await socket.emitWithAck('echo');
    return pongs;
  }

  expect(await pongsAfterSweep(1000)).toBe(0);
  expect(await pongsAfterSweep(PING_INTERVAL_MS - 1000)).toBe(1);
  expect(await pongsAfterSweep(PING_INTERVAL_MS)).toBe(1);
  keepAlive.remove(socket);
  expect(await pongsAfterSweep(10 * PING_INTERVAL_MS)).toBe(1);
});

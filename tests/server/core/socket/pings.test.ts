import { on, once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import WebSocket from 'ws';
import { pacePings } from '../../../../server/core/socket/pings.ts';
import { onCleanup } from '../../../support/cleanup.ts';

const POLICY = { usualMs: 20, crowdedMs: 3_600_000, crowd: 2 };

async function start() {
  const http = createServer().listen(0, '127.0.0.1');
  const io = new Server(http);
  onCleanup(() => io.close());
  pacePings(io.engine, POLICY);
  await once(http, 'listening');
  return async () => {
    const accepted = once(io.engine, 'connection');
    const socket = new WebSocket(
      `ws://127.0.0.1:${http.address().port}/socket.io/?EIO=4&transport=websocket`,
    );
    onCleanup(() => socket.terminate());
    const frames = on(socket, 'message');
    const nextFrame = async () => String((await frames.next()).value[0]);
    const { pingInterval } = JSON.parse((await nextFrame()).slice(1));
    return { socket, nextFrame, pingInterval, engine: (await accepted)[0] };
  };
}

test('only those who come to a crowd are told the longer interval', async () => {
  const connect = await start();
  const clients = [await connect(), await connect(), await connect()];
  expect(clients.map(({ pingInterval }) => pingInterval)).toEqual([20, 20, 3_600_000]);

  for (const { socket, engine } of clients.slice(1))
    await Promise.all([once(engine, 'close'), socket.close()]);
  expect((await connect()).pingInterval).toBe(20);
});

test('whoever came before the crowd is still pinged as they were told', async () => {
  const connect = await start();
  const { socket, nextFrame } = await connect();
  await connect();
  expect((await connect()).pingInterval).toBe(3_600_000);
  for (let pings = 0; pings < 3; pings++) {
    expect(await nextFrame()).toBe('2');
    socket.send('3');
  }
});

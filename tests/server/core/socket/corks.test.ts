import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import WebSocket from 'ws';
import { Corks } from '../../../../server/core/socket/corks.ts';
import { onCleanup } from '../../../support/cleanup.ts';

async function connectCrowd(size: number) {
  const http = createServer().listen(0, '127.0.0.1');
  const io = new Server(http);
  onCleanup(() => io.close());
  const corks = new Corks();
  io.engine.on('connection', (engine) => corks.watch(engine));
  await once(http, 'listening');
  const crowd = [];
  while (crowd.length < size) {
    const client = new WebSocket(
      `ws://127.0.0.1:${http.address().port}/socket.io/?EIO=4&transport=websocket`,
    );
    onCleanup(() => client.terminate());
    const [[engine]] = await Promise.all([once(io.engine, 'connection'), once(client, 'message')]);
    crowd.push({ engine, client, isHeld: () => engine.request.socket.writableLength > 0 });
  }
  return crowd;
}

test('of a crowd’s frames only the last few are held, and all arrive', async () => {
  const crowd = await connectCrowd(70);
  const arrivals = crowd.map(({ client }) => once(client, 'message'));
  for (const { engine } of crowd) engine.send('hello');
  expect(crowd.map(({ isHeld }) => isHeld())).toEqual([...Array(64).fill(false), ...Array(6).fill(true)]);
  expect((await Promise.all(arrivals)).map(([data]) => String(data))).toEqual(Array(70).fill('4hello'));
});

test('a frame that is held still arrives when its connection is closed at once', async () => {
  const [{ engine, client }] = await connectCrowd(1);
  const arrival = once(client, 'message');
  engine.send('goodbye');
  engine.close(true);
  expect(String((await arrival)[0])).toBe('4goodbye');
});

import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { readEvents, writeEvent } from '../../../server/core/socket/frames.ts';
import { onCleanup } from '../../support/cleanup.ts';
import { eventually } from '../../support/waiting.ts';

/** A server that acks each event with what it got. */
async function startEcho(transport: string) {
  const http = createServer().listen(0, '127.0.0.1');
  await once(http, 'listening');
  const server = new Server(http);
  const client = io(`http://127.0.0.1:${http.address().port}`, { transports: [transport] });
  onCleanup(() => client.disconnect() && server.close());
  const [socket] = await once(server, 'connection');
  const [received, ordinary] = [[], []];
  socket.onAny((name) => ordinary.push(name));
  readEvents(
    socket,
    (name) => name === 'known',
    (name, [payload, ack]) => {
      received.push(payload);
      ack?.({ name, payload });
    },
  );
  return { socket, client, received, ordinary };
}

// Around each length at which a WebSocket's header changes, in characters of one to four bytes.
const TEXTS = [0, 90, 100, 105, 110, 120, 65_500, 65_520, 70_000].flatMap((length) =>
  Array.from({ length: 12 }, (_, more) => `${'x'.repeat(length + more)}é小👨\ud800`),
);

test.each(['websocket', 'polling'])(
  'over %s, acks and events of every length come whole and in order',
  async (transport) => {
    const { socket, client } = await startEcho(transport);
    for (const text of TEXTS)
      expect(await client.emitWithAck('known', text)).toEqual({ name: 'known', payload: text });
    const events = [];
    client.on('news', (text) => events.push(text));
    TEXTS.forEach((text, index) =>
      index % 5 === 0 ? socket.emit('news', text) : writeEvent([{ socket }], 'news', text),
    );
    await eventually(() => events.length === TEXTS.length);
    expect(events).toEqual(TEXTS);
  },
);

test('only a known request without binary data goes past socket.io, and none overtakes another', async () => {
  const { socket, client, received, ordinary } = await startEcho('websocket');
  let packets = 0;
  socket.conn.on('packetCreate', () => packets++);
  await client.emitWithAck('known', 1);
  expect([ordinary, packets]).toEqual([[], 0]);
  client.emit('unknown', 2);
  client.emit('known', 3);
  client.emit('known', Buffer.from([4]));
  await client.emitWithAck('known', 5);
  expect(received).toEqual([1, 2, 3, Buffer.from([4]), 5]);
  expect(ordinary).toContain('unknown');
});

test('a request that is not JSON closes the connection', async () => {
  const { socket, client } = await startEcho('websocket');
  await client.emitWithAck('known', 1);
  client.io.engine.write('21["known",');
  await eventually(() => socket.disconnected && client.disconnected);
});

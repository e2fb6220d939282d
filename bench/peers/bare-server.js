// socket.io with matches in a Map: the floor for any server built on it. It answers duelhall's event names.
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { newDuel, play, viewOf } from './duel.js';

const http = createServer();
const io = new Server(http);
const matches = new Map();
let made = 0;

const view = ({ id, version, duel }, seat) => ({ id, invite: id, version, state: viewOf(duel, seat) });

io.on('connection', (socket) => {
  socket.emit('welcome', {});
  socket.on('match:create', (_, ack) => {
    const match = { id: `m${made++}`, version: 1, seats: [socket], duel: newDuel(), isWatched: false };
    matches.set(match.id, match);
    ack({ ok: true, match: view(match, 0) });
  });
  socket.on('match:join', ({ invite }, ack) => {
    const match = matches.get(invite);
    match.seats.push(socket);
    match.version++;
    ack({ ok: true, match: view(match, 1) });
    match.seats[0].emit('match:update', view(match, 0));
  });
  socket.on('match:watch', ({ id }, ack) => {
    socket.join(id);
    matches.get(id).isWatched = true;
    ack({ ok: true, match: view(matches.get(id), null) });
  });
  socket.on('match:unwatch', ({ id }, ack) => {
    matches.delete(id);
    ack({ ok: true });
  });
  socket.on('match:act', ({ id, action }, ack) => {
    const match = matches.get(id);
    const seat = match.seats.indexOf(socket);
    if (!play(match.duel, seat, action.code)) return ack({ ok: false, error: 'Not allowed' });
    match.version++;
    ack({ ok: true, match: view(match, seat) });
    match.seats[1 - seat].emit('match:update', view(match, 1 - seat));
    if (match.isWatched) io.to(id).emit('match:update', view(match, null));
  });
});

http.listen({ port: Number(process.env.PORT), host: '127.0.0.1', backlog: 4096 }, () => console.log('ready'));

import { randomUUID } from 'node:crypto';
import { Client } from 'boardgame.io/dist/cjs/client.js';
import { SocketIO } from 'boardgame.io/dist/cjs/multiplayer.js';
import { game } from './boardgame-game.js';
import { watchCounts } from './counts.js';

export function createTable(port) {
  const multiplayer = SocketIO({
    server: `127.0.0.1:${port}`,
    socketOpts: { transports: ['websocket'], forceNew: true },
  });
  let clients, counts;
  return {
    create() {
      const matchID = randomUUID();
      clients = ['0', '1'].map((playerID) => Client({ game, multiplayer, matchID, playerID, debug: false }));
      counts = watchCounts((seat, report) =>
        clients[seat].subscribe((state) => state && report(state._stateID)),
      );
      for (const client of clients) client.start();
      return counts.synced();
    },
    move({ seat, action }) {
      clients[seat].moves.play(action.code);
      return counts.next();
    },
    leave: () => clients.forEach((client) => client.stop()),
  };
}

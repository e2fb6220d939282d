import { Client } from '@colyseus/sdk';
import { watchCounts } from './counts.js';

export function createTable(port) {
  const client = new Client(`http://127.0.0.1:${port}`);
  let rooms, counts;
  return {
    async create() {
      const first = await client.create('duel');
      rooms = [first, await client.joinById(first.roomId)];
      counts = watchCounts((seat, report) => rooms[seat].onStateChange((state) => report(state.moves)));
    },
    move({ seat, action }) {
      rooms[seat].send('move', action.code);
      return counts.next();
    },
    leave: () => Promise.all(rooms.map((room) => room.leave())),
  };
}

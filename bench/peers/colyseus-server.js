// Schema state, patched at once after each move. The patch is the mover's ack, and a StateView hides their pending guess.
import { Room, Server } from '@colyseus/core';
import { schema, StateView } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { newDuel, play } from './duel.js';

const Guess = schema({ guess: 'string', a: 'uint8', b: 'uint8' });
const Seat = schema({ guesses: [Guess], secret: 'string', pending: { type: 'string', view: true } });
const State = schema({ moves: 'uint8', turn: 'uint8', over: 'boolean', seats: [Seat] });

class DuelRoom extends Room {
  maxClients = 2;
  duel = newDuel();

  onCreate() {
    this.state = new State({ moves: 0, turn: 0, over: false });
    this.patchRate = null;
    this.onMessage('move', (client, code) => this.move(client.userData.seat, code));
  }

  onJoin(client) {
    const seat = new Seat();
    client.userData = { seat: this.state.seats.push(seat) - 1 };
    client.view = new StateView();
    client.view.add(seat);
    this.broadcastPatch();
  }

  move(seat, code) {
    const { duel, state } = this;
    if (!play(duel, seat, code)) return;
    state.moves++;
    const last = duel.guesses[seat].at(-1);
    if (duel.turn === state.turn) {
      state.seats[seat].pending = last ? `${code} ${last.a}A${last.b}B` : code;
    } else {
      state.seats.forEach((each, index) => {
        if (last) each.guesses.push(new Guess(duel.guesses[index].at(-1)));
        if (duel.over) each.secret = duel.secrets[index];
      });
      state.turn = duel.turn;
      state.over = duel.over;
    }
    this.broadcastPatch();
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('duel', DuelRoom);
await server.listen(Number(process.env.PORT), '127.0.0.1', 4096);
console.log('ready');

import { ActivePlayers, INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';
import { newDuel, play, viewOf } from './duel.js';

export const game = {
  name: 'duel',
  disableUndo: true,
  setup: newDuel,
  turn: { activePlayers: ActivePlayers.ALL },
  playerView: ({ G, playerID }) => viewOf(G, Number(playerID)),
  endIf: ({ G }) => (G.over ? { over: true } : undefined),
  moves: {
    play: {
      move: ({ G, playerID }, code) => (play(G, Number(playerID), code) ? undefined : INVALID_MOVE),
      client: false,
      redact: true,
    },
  },
};

// @ts-check
// The rules of tic-tac-toe. They run on the server, and no browser can read this file.

/** @typedef {import('duelhall/game').Seat} Seat */
/** @typedef {{ cells: (Seat | null)[], next: Seat }} State */
/** @typedef {{ type: 'mark', cell: number }} Action */
/** @typedef {{ cells: (Seat | null)[], line: number[] }} View */

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => [...line].map(Number));

/** @param {State['cells']} cells */
function winningLine(cells) {
  return LINES.find(([a, b, c]) => cells[a] !== null && cells[a] === cells[b] && cells[a] === cells[c]);
}

/** @type {import('duelhall/game').GameDefinition<State, Action, View>} */
const game = {
  id: 'new-game',
  name: 'New game',
  screen: new URL('./screen/main.js', import.meta.url),
  clock: { initialMs: 120_000, incrementMs: 2000 },

  start: ({ opener }) => ({ cells: Array(9).fill(null), next: opener }),

  toAct: (state) => [state.next],

  // No other action reaches `act`, and the bot picks among these.
  actions: (view) => view.cells.flatMap((mark, cell) => (mark === null ? [{ type: 'mark', cell }] : [])),

  // The state is a copy, so it may be changed. To refuse an action, return a text that says why.
  act(state, seat, action) {
    state.cells[action.cell] = seat;
    state.next = seat === 0 ? 1 : 0;
    return state;
  },

  outcome({ cells }) {
    const line = winningLine(cells);
    if (line) return { winner: cells[line[0]], reason: 'line' };
    return cells.includes(null) ? null : { winner: null, reason: 'full' };
  },

  // All that a player or a spectator is sent. Leave out whatever they must not know.
  view: ({ cells }) => ({ cells, line: winningLine(cells) ?? [] }),
};

export default game;

// @ts-check
import { bestColumn } from './bot.js';

/** @typedef {import('duelhall/game').Seat} Seat */
/** @typedef {{ columns: Seat[][], rows: number, next: Seat, last: number | null }} State Each column from its foot. */
/** @typedef {{ type: 'drop', column: number }} Action */
/** @typedef {State & { line: number[][] }} View */

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/**
 * The places of four in a row through the last disc, as [column, row], or none.
 * @param {State} state
 */
function winningLine({ columns, last }) {
  if (last === null) return [];
  const row = columns[last].length - 1;
  for (const [across, up] of DIRECTIONS)
    for (let from = -3; from <= 0; from++) {
      const line = [0, 1, 2, 3].map((step) => [last + (from + step) * across, row + (from + step) * up]);
      if (line.every(([x, y]) => columns[x]?.[y] === columns[last][row])) return line;
    }
  return [];
}

/** @type {import('duelhall/game').GameDefinition<State, Action, View, { columns: number, rows: number }>} */
const game = {
  id: 'connect-four',
  name: {
    en: 'Connect Four',
    'zh-Hans': '四子棋',
    'zh-Hant': '四子棋',
    es: 'Cuatro en raya',
    ja: '四目並べ',
  },
  screen: new URL('./screen/main.js', import.meta.url),
  presets: { classic: { columns: 7, rows: 6 } },
  clock: { initialMs: 300_000, incrementMs: 3000 },

  start: ({ options, opener }) => ({
    columns: Array.from({ length: options.columns }, () => []),
    rows: options.rows,
    next: opener,
    last: null,
  }),
  toAct: ({ next }) => [next],
  actions: ({ columns, rows }) =>
    columns.flatMap((discs, column) => (discs.length < rows ? [{ type: 'drop', column }] : [])),
  act(state, seat, { column }) {
    state.columns[column].push(seat);
    return { ...state, next: seat === 0 ? 1 : 0, last: column };
  },
  outcome(state) {
    if (winningLine(state).length > 0) return { winner: state.next === 0 ? 1 : 0, reason: 'four' };
    return state.columns.every((discs) => discs.length === state.rows)
      ? { winner: null, reason: 'full' }
      : null;
  },
  // Nothing is hidden in this game.
  view: (state) => ({ ...state, line: winningLine(state) }),
  bot: (view, seat, level) => ({ type: 'drop', column: bestColumn(view, seat, level) }),
};

export default game;

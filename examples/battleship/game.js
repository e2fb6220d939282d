// @ts-check
import { bestTarget } from './bot.js';
import { isCell, LENGTHS, randomFleet, shipsOf } from './screen/fleet.js';

/** @typedef {import('duelhall/game').Seat} Seat */
/** @typedef {{ ships: number[][], shots: number[] }} Sea A seat's ships, and the shots that have fallen on them. */
/** @typedef {{ seas: Sea[], next: Seat }} State */
/** @typedef {{ type: 'place', fleet: import('./screen/fleet.js').Berth[] } | { type: 'fire', cell: number }} Action */
/** @typedef {{ isReady: boolean, shots: number[], hits: number[], sunk: number[][], afloat: number[][] }} SeaView */
/** @typedef {{ seas: SeaView[] }} View */

/** @type {Seat[]} */
const SEATS = [0, 1];

/** @type {(sea: Sea) => number[][]} */
const sunkIn = ({ ships, shots }) => ships.filter((ship) => ship.every((cell) => shots.includes(cell)));

/** @type {import('duelhall/game').GameDefinition<State, Action, View>} */
const game = {
  id: 'battleship',
  name: { en: 'Battleship', 'zh-Hans': '海战棋', 'zh-Hant': '海戰棋', es: 'Batalla naval', ja: '海戦ゲーム' },
  screen: new URL('./screen/main.js', import.meta.url),
  clock: { initialMs: 300_000, incrementMs: 3000 },

  start: ({ opener }) => ({ seas: SEATS.map(() => ({ ships: [], shots: [] })), next: opener }),

  // Both place their fleets at the same time, and then they take turns.
  toAct({ seas, next }) {
    const placing = SEATS.filter((seat) => seas[seat].ships.length === 0);
    return placing.length > 0 ? placing : [next];
  },

  // There are too many fleets to list as `actions`, so an action may be any JSON at all, and is checked here.
  act(state, seat, action) {
    const [own, other] = [state.seas[seat], state.seas[1 - seat]];
    if (own.ships.length === 0) {
      const fleet = action.type === 'place' && Array.isArray(action.fleet) ? action.fleet : [];
      const isWhole =
        fleet.length === LENGTHS.length && fleet.every((berth) => Number.isInteger(berth?.cell));
      const ships = isWhole && shipsOf(fleet);
      if (!ships) return 'Place all five ships on the sea, with none on another.';
      own.ships = ships;
      return state;
    }
    if (action.type !== 'fire' || !isCell(action.cell)) return 'Fire at a cell of the sea.';
    if (other.shots.includes(action.cell)) return 'You have fired there already.';
    other.shots.push(action.cell);
    return { ...state, next: seat === 0 ? 1 : 0 };
  },

  outcome({ seas }) {
    const winner = SEATS.find((seat) => sunkIn(seas[1 - seat]).length === LENGTHS.length);
    return winner === undefined ? null : { winner, reason: 'sunk' };
  },

  // A ship that is afloat is shown to its owner alone, even after the end, since people reuse their fleets.
  view: ({ seas }, seat) => ({
    seas: seas.map((sea, owner) => ({
      isReady: sea.ships.length > 0,
      shots: sea.shots,
      hits: sea.shots.filter((cell) => sea.ships.flat().includes(cell)),
      sunk: sunkIn(sea),
      afloat: owner === seat ? sea.ships.filter((ship) => !sunkIn(sea).includes(ship)) : [],
    })),
  }),

  bot: ({ seas }, seat, level) =>
    seas[seat].isReady
      ? { type: 'fire', cell: bestTarget(seas[1 - seat], level) }
      : { type: 'place', fleet: randomFleet() },
};

export default game;

// @ts-check
import { randomFleet, shipsOf, SIZE } from './fleet.js';
import { createSea, make } from './sea.js';
import { WORDS } from './words.js';

/** @typedef {import('duelhall/game').Mount<import('../game.js').View, import('../game.js').Action>} Mount */

/** @type {Mount} */
export default function mount(element, { act, language }) {
  const words = WORDS[language] ?? WORDS.en;
  const sheet = { rel: 'stylesheet', href: new URL('style.css', import.meta.url).href };
  const seas = [createSea(words), createSea(words)];
  const [shuffle, ready] = [make('button', '', words.shuffle), make('button', 'ready', words.ready)];
  const controls = make('div', 'controls', shuffle, ready);
  const table = make('div', 'battleship', ...seas.map((sea) => sea.element), controls);
  element.append(Object.assign(make('link', ''), sheet), table);

  // The fleet stays in this browser until its owner is ready.
  let fleet = randomFleet();

  /** @type {(picked?: number, note?: string) => void} */
  function drawDock(picked, note = words.arrange) {
    const afloat = shipsOf(fleet) ?? [];
    /** @type {(cell: number) => void} */
    function onPick(cell) {
      const touched = afloat.findIndex((ship) => ship.includes(cell));
      if (touched >= 0 && touched !== picked) return drawDock(touched);
      if (picked === undefined) return;
      const down = fleet[picked].down !== (touched === picked);
      // The ship is to cover that cell, with whichever part of it lets it fit.
      const moved = afloat[picked]
        .map((_, part) => ({ cell: cell - part * (down ? SIZE : 1), down }))
        .map((berth) => fleet.map((each, ship) => (ship === picked ? berth : each)))
        .find((tried) => shipsOf(tried)?.[picked].includes(cell));
      fleet = moved ?? fleet;
      drawDock(picked, moved ? words.arrange : words.blocked);
    }
    const sea = { isReady: false, shots: [], hits: [], sunk: [], afloat };
    seas[0].draw(sea, { name: words.own, role: 'dock', note, picked, onPick });
  }

  shuffle.onclick = () => {
    fleet = randomFleet();
    drawDock();
  };
  ready.onclick = () => act({ type: 'place', fleet });

  return {
    update({ state, you, toAct, names }) {
      const isPlacing = you !== null && toAct.includes(you) && !state.seas[you].isReady;
      const wasPlacing = table.classList.contains('placing');
      table.classList.toggle('placing', isPlacing);
      table.classList.toggle('watched', you === null);
      if (isPlacing) return wasPlacing ? undefined : drawDock();
      // A player's target comes first.
      (you === 0 ? [1, 0] : [0, 1]).forEach((owner, index) => {
        const sea = state.seas[owner];
        const canFire = you !== null && owner !== you && toAct.includes(you);
        seas[index].draw(sea, {
          name: owner === you ? words.own : names[owner],
          role: owner === you ? 'own' : canFire ? 'target' : '',
          note: sea.isReady || toAct.length === 0 ? undefined : words.placing,
          onPick: canFire ? (cell) => act({ type: 'fire', cell }) : undefined,
        });
      });
    },
    destroy: () => element.replaceChildren(),
  };
}

// @ts-check
import { LENGTHS, SIZE } from './fleet.js';

/** @type {(tag: string, className: string, ...children: (Node | string)[]) => HTMLElement} */
export function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIZE, ArrowDown: SIZE };

/** @type {(cell: number) => string} */
const nameOf = (cell) => `${'ABCDEFGH'[cell % SIZE]}${Math.floor(cell / SIZE) + 1}`;

/** @type {(cells: number[], className: string) => HTMLElement} */
function hull(cells, className) {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const ship = make('i', `hull ${className}`);
  const edges = [
    Math.floor(first / SIZE) + 1,
    (first % SIZE) + 1,
    Math.floor(last / SIZE) + 2,
    (last % SIZE) + 2,
  ];
  ship.style.gridArea = edges.join(' / ');
  return ship;
}

/**
 * One sea: a grid of buttons that is one stop for Tab, and within which the arrows move.
 * @param {(typeof import('./words.js').WORDS)[string]} words
 */
export function createSea(words) {
  const cells = Array.from({ length: SIZE * SIZE }, () => make('button', ''));
  const [title, tally, hulls, news] = ['b', 'span', 'div', 'p'].map((tag) => make(tag, ''));
  const grid = make('div', 'cells', ...cells);
  const element = make(
    'div',
    'sea',
    make('header', '', title, tally),
    make('div', 'water', hulls, grid),
    news,
  );
  element.setAttribute('role', 'group');
  news.setAttribute('aria-live', 'polite');
  hulls.className = 'hulls';
  tally.className = 'tally';
  cells.forEach((button, cell) => {
    button.tabIndex = cell === 0 ? 0 : -1;
    button.onfocus = () => cells.forEach((each) => (each.tabIndex = each === button ? 0 : -1));
    button.onkeydown = (event) => {
      if (!(event.key in STEPS)) return;
      event.preventDefault();
      cells[cell + STEPS[event.key]]?.focus();
    };
  });

  /**
   * @param {import('../game.js').SeaView} sea
   * @param {{ name: string, role: string, note?: string, picked?: number, onPick?: (cell: number) => void }} how
   */
  function draw({ shots, hits, sunk, afloat }, { name, role, note, picked, onPick }) {
    /** @type {(cell: number) => 'sunk' | 'hit' | 'miss' | 'ship' | undefined} */
    function markOf(cell) {
      if (shots.includes(cell))
        return sunk.flat().includes(cell) ? 'sunk' : hits.includes(cell) ? 'hit' : 'miss';
      return afloat.flat().includes(cell) ? 'ship' : undefined;
    }
    /** @type {(cell: number) => string} */
    function describe(cell) {
      const mark = markOf(cell);
      return mark ? `${nameOf(cell)}: ${words[mark]}` : nameOf(cell);
    }
    const last = shots[shots.length - 1];
    const lost = sunk.map((ship) => ship.length);
    element.className = `sea ${role}`;
    element.setAttribute('aria-label', name);
    title.textContent = name;
    tally.replaceChildren(
      ...LENGTHS.map((length) => {
        const isLost = lost.includes(length) && lost.splice(lost.indexOf(length), 1);
        return make('i', `length-${length} ${isLost ? 'lost' : ''}`);
      }),
    );
    news.textContent = note ?? (last === undefined ? '' : describe(last));
    hulls.replaceChildren(
      ...sunk.map((ship) => hull(ship, 'wreck')),
      ...afloat.map((ship, index) => hull(ship, index === picked ? 'picked' : '')),
    );
    cells.forEach((button, cell) => {
      const isOpen = !!onPick && !shots.includes(cell);
      button.className = `${markOf(cell) ?? ''} ${cell === last ? 'last' : ''}`;
      button.setAttribute('aria-label', describe(cell));
      button.setAttribute('aria-disabled', String(!isOpen));
      button.onclick = isOpen ? () => onPick(cell) : null;
    });
  }

  return { element, draw };
}

// @ts-check

/** @typedef {import('../game.js').View} View */
/** @typedef {import('../game.js').Action} Action */

/** @type {Record<string, { column: string, goal: string }>} */
const WORDS = {
  en: { column: 'Column', goal: 'Line up four: across, upwards or slanting.' },
  'zh-Hans': { column: '列', goal: '横、竖、斜，先连成四子者胜。' },
  'zh-Hant': { column: '直行', goal: '橫、直、斜，先連成四子者勝。' },
  es: { column: 'Columna', goal: 'Alinea cuatro: en horizontal, vertical o diagonal.' },
  ja: { column: '列', goal: '縦・横・斜めに4つ並べたら勝ちです。' },
};

/** @type {(tag: string, className: string, ...children: (Node | string)[]) => HTMLElement} */
function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** @type {import('duelhall/game').Mount<View, Action>} */
export default function mount(element, { act, language }) {
  const words = WORDS[language] ?? WORDS.en;
  const sheet = { rel: 'stylesheet', href: new URL('style.css', import.meta.url).href };
  const board = make('div', 'four-board');
  const key = make('p', 'four-key');
  element.append(Object.assign(make('link', ''), sheet), board, key, make('p', 'four-goal', words.goal));
  /** @type {HTMLElement[]} */
  let buttons = [];

  // The arrows choose a column, and its number drops a disc there.
  board.onkeydown = ({ key: pressed }) => {
    const at = buttons.findIndex((button) => button === document.activeElement);
    buttons[at + ({ ArrowLeft: -1, ArrowRight: 1 }[pressed] ?? NaN)]?.focus();
    buttons[Number(pressed) - 1]?.click();
  };

  return {
    update({ state: { columns, rows, line, last }, you, toAct, names }) {
      if (buttons.length === 0) {
        buttons = columns.map(() => make('button', '', ...Array.from({ length: rows }, () => make('i', ''))));
        board.append(...buttons);
      }
      board.dataset.you = String(you);
      // Names are the players' own text, so they are never put in as HTML.
      key.replaceChildren(...names.map((name, seat) => make('span', '', make('i', `seat-${seat}`), name)));
      columns.forEach((discs, column) => {
        const button = buttons[column];
        const isOpen = you !== null && toAct.includes(you) && discs.length < rows;
        const held = discs.map((seat) => names[seat]).join(', ');
        button.setAttribute('aria-label', `${words.column} ${column + 1}${held && `: ${held}`}`);
        button.setAttribute('aria-disabled', String(!isOpen));
        button.onclick = isOpen ? () => act({ type: 'drop', column }) : null;
        button.querySelectorAll('i').forEach((place, row) => {
          place.className = row < discs.length ? `seat-${discs[row]}` : row === discs.length ? 'next' : '';
          place.classList.toggle('last', column === last && row === discs.length - 1);
          place.classList.toggle(
            'won',
            line.some(([x, y]) => x === column && y === row),
          );
          place.style.setProperty('--fall', String(rows - row));
        });
      });
    },
    destroy: () => element.replaceChildren(),
  };
}

// @ts-check
// The board. It runs in the browser, and anyone can read this folder.

/** @typedef {import('../game.js').View} View */
/** @typedef {import('../game.js').Action} Action */

const MARKS = ['✕', '◯'];

/** @type {import('duelhall/game').Mount<View, Action>} */
export default function mount(element, { act }) {
  element.innerHTML = `
    <link rel="stylesheet" href="${new URL('style.css', import.meta.url)}">
    <div class="noughts">${'<button type="button"></button>'.repeat(9)}</div>`;
  const buttons = element.querySelectorAll('button');

  return {
    update({ state, you, toAct }) {
      const isMyMove = you !== null && toAct.includes(you);
      buttons.forEach((button, cell) => {
        const seat = state.cells[cell];
        const isOpen = isMyMove && seat === null;
        button.textContent = seat === null ? '' : MARKS[seat];
        button.className = `seat-${seat} ${state.line.includes(cell) ? 'won' : ''}`;
        button.setAttribute('aria-label', `${cell + 1} ${button.textContent}`.trim());
        button.setAttribute('aria-disabled', String(!isOpen));
        button.onclick = isOpen ? () => act({ type: 'mark', cell }) : null;
      });
    },
    destroy: () => element.replaceChildren(),
  };
}

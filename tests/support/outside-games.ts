import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './cleanup.ts';

const SCREEN = `export default (element, { act }) => ({
  update({ state }) {
    element.innerHTML = '<button style="padding: 1rem">Take one</button><p></p>';
    element.firstChild.onclick = () => act(1);
    element.lastChild.textContent = state.left + ' left';
  },
  destroy() {},
});`;

/**
 * Writes Nim with five sticks, of which an action takes 1 to 3, and gives its folder. `fields` is source that
 * overrides any of it, and may use `base`.
 */
export function writeGame(fields = '', { folder = scratchFolder(), screen = SCREEN } = {}) {
  mkdirSync(join(folder, 'screen'), { recursive: true });
  writeFileSync(join(folder, 'screen/main.js'), screen);
  writeFileSync(
    join(folder, 'game.mjs'),
    `const base = {
      id: 'nim',
      name: 'Nim',
      screen: new URL('./screen/main.js', import.meta.url),
      start: ({ opener }) => ({ left: 5, next: opener, hidden: 'under the table' }),
      toAct: ({ next }) => [next],
      act: (state, seat, take) =>
        [1, 2, 3].includes(take) && take <= state.left ? { ...state, left: state.left - take, next: 1 - seat } : 'Take 1 to 3.',
      outcome: ({ left, next }) => (left === 0 ? { winner: 1 - next, reason: 'last' } : null),
      view: ({ left }) => ({ left }),
    };
    export default { ...base, ${fields} };`,
  );
  return folder;
}

export const ACTIONS = 'actions: ({ left }) => [1, 2, 3].filter((take) => take <= left),';

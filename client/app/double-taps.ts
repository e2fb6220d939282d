/** What a tap can replace from under a finger: the page, and any dialog over it. */
const scene = (): unknown[] => [location.pathname, document.querySelector('dialog[open]')];

/**
 * On a fast network the first tap of two has opened the next page or dialog before the second lands, which would
 * then press whatever is there: a player's Remove, or a point of the board.
 */
export function ignoreStrayDoubleTaps(): void {
  let atFirstTap = scene();
  const onTap = (event: MouseEvent): void => {
    if (event.detail <= 1) atFirstTap = scene();
    else if (scene().some((part, index) => part !== atFirstTap[index])) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  };
  // The press would select a word there.
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, onTap, { capture: true });
}

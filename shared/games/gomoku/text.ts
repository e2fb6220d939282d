import { colourAt } from './board.ts';
import type { GomokuOptions } from './options.ts';
import type { GomokuView } from './state.ts';

/** Black is `x` and white is `o`, and the last stone is a capital. The numbers are `x` and `y`. */
export function drawText({ moves }: GomokuView, { size }: GomokuOptions): string {
  const line = Array.from({ length: size }, (_, index) => index);
  const row = (cells: (string | number)[]): string => cells.map((cell) => String(cell).padStart(3)).join('');
  function markAt(x: number, y: number): string {
    const colour = colourAt(moves, [x, y]);
    const mark = colour === null ? '.' : colour === 'black' ? 'x' : 'o';
    return colourAt(moves.slice(-1), [x, y]) ? mark.toUpperCase() : mark;
  }
  return [row(['', ...line]), ...line.map((y) => row([y, ...line.map((x) => markAt(x, y))]))].join('\n');
}

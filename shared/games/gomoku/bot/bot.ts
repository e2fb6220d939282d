import { pick } from '../../../random.ts';
import type { Bot } from '../../game.ts';
import { colourAt, type Point } from '../board.ts';
import type { GomokuOptions } from '../options.ts';
import { mayChoose } from '../phase.ts';
import type { GomokuAction, GomokuView } from '../state.ts';

export function createBot(): Bot<GomokuOptions, GomokuAction, GomokuView> {
  return {
    choose({ view, options: { size }, random }) {
      if (mayChoose(view)) return { type: 'choose', colour: 'black' };
      const points = Array.from({ length: size ** 2 }, (_, i): Point => [i % size, Math.floor(i / size)]);
      const [x, y] = pick(
        points.filter((point) => !colourAt(view.moves, point)),
        random,
      );
      return { type: 'place', x, y };
    },
  };
}

import type { GameMeta } from '../meta.ts';
import type { SnakeOptions } from './state.ts';

export const meta: GameMeta<SnakeOptions> = {
  id: 'snake',
  title: 'Snake 贪吃蛇',
  presets: { classic: { stage: 1, speed: 1, wrap: false } },
  clock: null,
  pace: { slowestMatchMs: 2 * 60_000, moves: 0, clocksInARow: 1 },
  recordSorts: ['points'],
  isRealTime: true,
};

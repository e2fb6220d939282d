import type { GameMeta } from '../meta.ts';
import { PRESETS, type GomokuOptions } from './options.ts';

export const meta: GameMeta<GomokuOptions> = {
  id: 'gomoku',
  title: 'Gomoku 五子棋',
  presets: PRESETS,
  clock: { initialMs: 600_000, incrementMs: 5000 },
  lessonClock: { initialMs: 120_000, incrementMs: 2000 },
  pace: { slowestMatchMs: 10 * 60_000, moves: 25, clocksInARow: 2 },
  hasOpener: true,
};

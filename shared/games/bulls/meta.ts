import type { GameMeta } from '../meta.ts';
import { PRESETS, type Options } from './options.ts';

export const meta: GameMeta<Options> = {
  id: 'bulls',
  title: '1A2B',
  presets: PRESETS,
  clock: { initialMs: 8 * 60_000, incrementMs: 15_000 },
  lessonClock: { initialMs: 300_000, incrementMs: 5000 },
  pace: { slowestMatchMs: 8 * 60_000, moves: 8, clocksInARow: 1 },
  recordSorts: ['points', 'tries', 'time'],
  hasCoach: true,
  hasRace: true,
};

import type { Solo } from '../game.ts';
import { isPreset, PRESETS, type Preset } from './options.ts';
import { parOf } from './par.ts';
import { cluesOf, type State } from './rules.ts';

export const LEVELS: Record<Preset, number> = {
  standard: 2,
  beginner: 1,
  intermediate: 2,
  advanced: 3,
  classic: 1,
  colours: 1,
  slippery: 2,
};

export type Verdict = 'very_good' | 'good' | 'pass' | 'come_on';

export interface Points {
  level: number;
  base: number;
  timeBonus: number;
  total: number;
}

/** By tries used, from one. */
const BASE_POINTS = [100, 90, 80, 60, 50, 40, 20];
const FULL_TIME_BONUS = 30;
const MS_PER_BONUS_POINT = 10_000;

export function verdict(tries: number): Verdict {
  if (tries <= 3) return 'very_good';
  if (tries <= 6) return 'good';
  return tries === 7 ? 'pass' : 'come_on';
}

export function winPoints(preset: Preset, tries: number, ms: number): Points {
  const level = LEVELS[preset];
  const base = BASE_POINTS[tries - 1] ?? 0;
  const timeBonus = Math.max(0, FULL_TIME_BONUS - Math.floor(ms / MS_PER_BONUS_POINT));
  return { level, base, timeBonus, total: level * (base + timeBonus) };
}

export const solo: Solo<State> = {
  score(state, { preset, reason, elapsedMs: ms }) {
    const tries = cluesOf(state, 0).length;
    if (reason !== 'solved' || !isPreset(preset)) return { points: 0, ms, tries, board: null };
    return { points: winPoints(preset, tries, ms).total, ms, tries, board: preset };
  },
  par: (preset) => (isPreset(preset) ? parOf(PRESETS[preset]) : undefined),
  daily: { preset: 'standard', tries: PRESETS.standard.tries },
};

export const OPENINGS = ['free', 'swap2'] as const;
export type Opening = (typeof OPENINGS)[number];

export const RULES = ['freestyle', 'exact', 'renju'] as const;
export type Rule = (typeof RULES)[number];

export const MIN_SIZE = 9;
export const MAX_SIZE = 20;

export interface GomokuOptions {
  size: number;
  opening: Opening;
  undo: boolean;
  rule: Rule;
}

export const PRESETS = {
  classic: { size: 18, opening: 'free', undo: true, rule: 'freestyle' },
  tournament: { size: 15, opening: 'swap2', undo: false, rule: 'freestyle' },
  standard: { size: 15, opening: 'swap2', undo: false, rule: 'exact' },
  renju: { size: 15, opening: 'swap2', undo: false, rule: 'renju' },
} as const satisfies Record<string, GomokuOptions>;

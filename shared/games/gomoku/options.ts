export const OPENINGS = ['free', 'swap2'] as const;
export type Opening = (typeof OPENINGS)[number];

export const MIN_SIZE = 9;
export const MAX_SIZE = 20;

export interface GomokuOptions {
  size: number;
  opening: Opening;
  undo: boolean;
}

export const PRESETS = {
  classic: { size: 18, opening: 'free', undo: true },
  tournament: { size: 15, opening: 'swap2', undo: false },
} as const satisfies Record<string, GomokuOptions>;

export interface Options {
  length: number;
  tries: number;
  repeats: boolean;
  leadingZero: boolean;
}

export const LENGTH_RANGE = { min: 2, max: 6 } as const;
export const TRIES_RANGE = { min: 1, max: 20 } as const;

export const PRESETS = {
  standard: { length: 4, tries: 10, repeats: false, leadingZero: true },
  beginner: { length: 3, tries: 10, repeats: false, leadingZero: true },
  intermediate: { length: 4, tries: 9, repeats: false, leadingZero: true },
  advanced: { length: 5, tries: 8, repeats: false, leadingZero: true },
  classic: { length: 3, tries: 9, repeats: false, leadingZero: false },
} as const satisfies Record<string, Options>;

export type Preset = keyof typeof PRESETS;

export function isPreset(name: string | null): name is Preset {
  return name !== null && Object.keys(PRESETS).includes(name);
}

export interface Options {
  length: number;
  tries: number;
  repeats: boolean;
  leadingZero: boolean;
  /** Codes use the digits below this. */
  symbols: number;
  /** Nobody sets a secret: it dodges, as far as the clues let it. */
  slippery: boolean;
}

export const LENGTH_RANGE = { min: 2, max: 6 } as const;
export const TRIES_RANGE = { min: 1, max: 20 } as const;
export const SYMBOLS_RANGE = { min: 2, max: 10 } as const;

/** Each slippery guess is scored against every code that is left, on the thread that serves players. */
export const MOST_SLIPPERY_CODES = 10_000;

/** What options mean that do not name these two, as in older matches and programs. */
export const PLAIN = { symbols: 10, slippery: false } as const;

export const PRESETS = {
  standard: { length: 4, tries: 10, repeats: false, leadingZero: true, ...PLAIN },
  beginner: { length: 3, tries: 10, repeats: false, leadingZero: true, ...PLAIN },
  intermediate: { length: 4, tries: 9, repeats: false, leadingZero: true, ...PLAIN },
  advanced: { length: 5, tries: 8, repeats: false, leadingZero: true, ...PLAIN },
  classic: { length: 3, tries: 9, repeats: false, leadingZero: false, ...PLAIN },
  colours: { length: 4, tries: 10, repeats: true, leadingZero: true, ...PLAIN, symbols: 6 },
  slippery: { length: 4, tries: 10, repeats: false, leadingZero: true, ...PLAIN, slippery: true },
} as const satisfies Record<string, Options>;

export type Preset = keyof typeof PRESETS;

export function isPreset(name: string | null): name is Preset {
  return name !== null && Object.keys(PRESETS).includes(name);
}

export function countCodes({ length, repeats, leadingZero, symbols }: Options): number {
  let count = leadingZero ? symbols : symbols - 1;
  for (let place = 1; place < length; place++) count *= repeats ? symbols : symbols - place;
  return count;
}

const RULES_OF_A_SECRET = ['length', 'repeats', 'leadingZero', 'symbols', 'slippery'] as const;

/** Whether two sets of options differ in their tries at most. */
export function sameSecrets(one: Options, other: Options): boolean {
  return RULES_OF_A_SECRET.every((rule) => one[rule] === other[rule]);
}

export type OptionsFault = 'too_few_symbols' | 'too_many_codes';

/** Why options that are each within their range cannot be played together. */
export function optionsFault(options: Options): OptionsFault | null {
  if (!options.repeats && options.symbols < options.length) return 'too_few_symbols';
  return options.slippery && countCodes(options) > MOST_SLIPPERY_CODES ? 'too_many_codes' : null;
}

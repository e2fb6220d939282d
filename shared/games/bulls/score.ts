export interface Score {
  a: number;
  b: number;
}

/** A guess with the score that it got. */
export interface Clue extends Score {
  guess: string;
}

/** A code as bits, for searches, which score the same few codes millions of times. */
export interface PackedCode {
  length: number;
  /** Four bits for each place, holding its digit plus one. */
  places: number;
  /** Six bits for each of the digits 0 to 4, one of them set for each time that it occurs. */
  lowDigits: number;
  /** The same for 5 to 9. */
  highDigits: number;
}

const ZERO = '0'.charCodeAt(0);

export function withOneMore(tallies: number, slot: number): number {
  const first = 1 << (6 * slot);
  return tallies | (((tallies & (63 * first)) << 1) | first);
}

export function pack(code: string): PackedCode {
  let places = 0;
  let lowDigits = 0;
  let highDigits = 0;
  for (let place = 0; place < code.length; place++) {
    const digit = code.charCodeAt(place) - ZERO;
    places |= (digit + 1) << (4 * place);
    if (digit < 5) lowDigits = withOneMore(lowDigits, digit);
    else highDigits = withOneMore(highDigits, digit - 5);
  }
  return { length: code.length, places, lowDigits, highDigits };
}

/** A score as one small number, to count by. */
export function scoreKey({ a, b }: Score): number {
  return 8 * a + b;
}

export function scoreOfKey(key: number): Score {
  return { a: key >> 3, b: key & 7 };
}

/** One more than the highest key, that of 6A0B. */
export const SCORE_KEYS = 49;

/** How many bits are set in each group of four. */
function bitsByFours(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  return (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
}

/** Adds up the groups of four bits, which must come to under 16. */
const sumOfFours = (fours: number): number => Math.imul(fours, 0x11111111) >>> 28;

/** The `scoreKey` of a guess against a secret, given as the numbers of its `PackedCode`. */
export function scoreWords(places: number, lowDigits: number, highDigits: number, guess: PackedCode): number {
  const unlike = places ^ guess.places;
  const a = guess.length - sumOfFours((unlike | (unlike >> 1) | (unlike >> 2) | (unlike >> 3)) & 0x111111);
  const shared = sumOfFours(
    bitsByFours(lowDigits & guess.lowDigits) + bitsByFours(highDigits & guess.highDigits),
  );
  return 8 * a + (shared - a);
}

/** Each digit of the secret is matched at most once, A before B. */
export function score(secret: string, guess: string): Score {
  const { places, lowDigits, highDigits } = pack(secret);
  return scoreOfKey(scoreWords(places, lowDigits, highDigits, pack(guess)));
}

/** Whether a secret would have given this clue. */
export function fits(secret: string, clue: Clue): boolean {
  const { a, b } = score(secret, clue.guess);
  return a === clue.a && b === clue.b;
}

/** The index of the first clue that rules a code out, or `null` if it could be the secret. */
export function firstContradicted(code: string, clues: readonly Clue[]): number | null {
  const index = clues.findIndex((clue) => !fits(code, clue));
  return index < 0 ? null : index;
}

export function solves(clue: Clue): boolean {
  return clue.a === clue.guess.length;
}

export function scoreText({ a, b }: Score): string {
  return `${a}A${b}B`;
}

/** One for each place of the code, the As first. Their order says nothing about the places. */
export function marksOf({ a, b }: Score, length: number): ('a' | 'b' | 'none')[] {
  return Array.from({ length }, (_, index) => (index < a ? 'a' : index < a + b ? 'b' : 'none'));
}

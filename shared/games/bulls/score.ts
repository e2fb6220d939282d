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

function withOneMore(tallies: number, slot: number): number {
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

function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return ((fours + (fours >> 4)) & 0x0f0f0f0f) % 255;
}

export function scorePacked(secret: PackedCode, guess: PackedCode): Score {
  const unlike = secret.places ^ guess.places;
  const a = guess.length - countBits((unlike | (unlike >> 1) | (unlike >> 2) | (unlike >> 3)) & 0x111111);
  const shared =
    countBits(secret.lowDigits & guess.lowDigits) + countBits(secret.highDigits & guess.highDigits);
  return { a, b: shared - a };
}

/** Each digit of the secret is matched at most once, A before B. */
export function score(secret: string, guess: string): Score {
  return scorePacked(pack(secret), pack(guess));
}

/** Whether a secret would have given this clue. */
export function fits(secret: string, clue: Clue): boolean {
  const { a, b } = score(secret, clue.guess);
  return a === clue.a && b === clue.b;
}

export function solves(clue: Clue): boolean {
  return clue.a === clue.guess.length;
}

export function scoreText({ a, b }: Score): string {
  return `${a}A${b}B`;
}

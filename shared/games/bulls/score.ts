export interface Score {
  a: number;
  b: number;
}

/** A guess with the score that it got. */
export interface Clue extends Score {
  guess: string;
}

const ZERO = '0'.charCodeAt(0);

/** Each digit of the secret is matched at most once, A before B. */
export function score(secret: string, guess: string): Score {
  let a = 0;
  let shared = 0;
  // Searches call this millions of times, so the ten digits' counts share one integer, three bits each.
  let unmatched = 0;
  for (let place = 0; place < secret.length; place++) {
    unmatched += 1 << (3 * (secret.charCodeAt(place) - ZERO));
  }
  for (let place = 0; place < guess.length; place++) {
    const digit = guess.charCodeAt(place);
    if (digit === secret.charCodeAt(place)) a++;
    const shift = 3 * (digit - ZERO);
    if ((unmatched >> shift) & 7) {
      unmatched -= 1 << shift;
      shared++;
    }
  }
  return { a, b: shared - a };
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

import { CodeSet } from './code-set.ts';
import type { Options } from './options.ts';
import { pack, scoreKey, type Clue } from './score.ts';

/** Something that is true of every secret that remains, and of each of its `digits`. */
export type Claim =
  | { kind: 'absent' | 'present'; digits: number[] }
  /** `place` counts from 0. */
  | { kind: 'at' | 'not_at'; digits: number[]; place: number };

/** A claim with the fewest clues that prove it, as indexes from 0. */
export type Deduction = Claim & { clues: number[] };

const ALL_DIGITS = (1 << 10) - 1;
const KINDS_BY_WORTH: readonly Claim['kind'][] = ['at', 'absent', 'present', 'not_at'];

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/**
 * What each choice of clues still allows. A choice is an index, with a bit for each clue; a value has a bit for
 * each digit.
 */
interface Allowed {
  /** For each place, the digits that can stand there. */
  atPlace: Uint16Array[];
  /** The digits that a secret can do without. */
  lacking: Uint16Array;
}

function include(table: Uint16Array, choice: number, digits: number): void {
  table[choice] = (table[choice] ?? 0) | digits;
}

/** Scores each code once, so that trying every choice of clues costs no further search. */
function tabulate(options: Options, clues: readonly Clue[]): Allowed {
  const choices = 1 << clues.length;
  const atPlace = range(options.length).map(() => new Uint16Array(choices));
  const lacking = new Uint16Array(choices);
  const codes = CodeSet.of(options);
  const packed = clues.map((clue, index) => ({
    guess: pack(clue.guess),
    key: scoreKey(clue),
    bit: 1 << index,
  }));

  for (let index = 0; index < codes.size; index++) {
    let fitted = 0;
    for (const { guess, key, bit } of packed) if (codes.scoreAt(index, guess) === key) fitted |= bit;
    let digits = 0;
    let place = 0;
    for (const table of atPlace) {
      const digit = 1 << codes.digitAt(index, place++);
      include(table, fitted, digit);
      digits |= digit;
    }
    include(lacking, fitted, ALL_DIGITS & ~digits);
  }
  // A code that fits some clues also fits any fewer of them.
  for (const table of [...atPlace, lacking])
    for (const { bit } of packed)
      for (let choice = bit; choice < choices; choice = (choice + 1) | bit)
        include(table, choice ^ bit, table[choice] ?? 0);
  return { atPlace, lacking };
}

/** A claim about one digit, and whether a choice of clues proves it. */
interface Candidate {
  claim: Claim;
  isProvedBy: (choice: number) => boolean;
}

function claimsAbout(digit: number, { atPlace, lacking }: Allowed): Candidate[] {
  const bit = 1 << digit;
  const digits = [digit];
  const excludes = (table: Uint16Array, choice: number): boolean => ((table[choice] ?? 0) & bit) === 0;
  return [
    {
      claim: { kind: 'absent', digits },
      isProvedBy: (choice) => atPlace.every((each) => excludes(each, choice)),
    },
    { claim: { kind: 'present', digits }, isProvedBy: (choice) => excludes(lacking, choice) },
    ...atPlace.flatMap((table, place): Candidate[] => [
      { claim: { kind: 'at', digits, place }, isProvedBy: (choice) => table[choice] === bit },
      { claim: { kind: 'not_at', digits, place }, isProvedBy: (choice) => excludes(table, choice) },
    ]),
  ];
}

/** Whether a stronger claim says it already. */
function isImplied(claim: Claim, proved: readonly Claim[], { repeats }: Options): boolean {
  return proved.some((other) => {
    const sameDigit = other.digits[0] === claim.digits[0];
    if (claim.kind === 'present') return sameDigit && other.kind === 'at';
    if (claim.kind !== 'not_at') return false;
    if (other.kind === 'at') return other.place === claim.place || (sameDigit && !repeats);
    return sameDigit && other.kind === 'absent';
  });
}

/** The first choice that passes, trying those of one clue, then those of two, and so on. */
function fewestClues(count: number, passes: (choice: number) => boolean): number[] {
  for (let size = 1; size < count; size++) {
    for (let choice = (1 << size) - 1; choice < 1 << count;) {
      if (passes(choice)) return range(count).filter((index) => choice & (1 << index));
      // The next larger number with as many bits set.
      const lowest = choice & -choice;
      const carried = choice + lowest;
      choice = carried | (((choice ^ carried) >> 2) / lowest);
    }
  }
  return range(count);
}

/**
 * What the clues prove about single digits and places, each with the fewest clues that prove it. What the latest
 * clue has added comes first, and then the most useful and the simplest.
 */
export function deduce(options: Options, clues: readonly Clue[]): Deduction[] {
  if (clues.length === 0) return [];
  const allowed = tabulate(options, clues);
  const all = (1 << clues.length) - 1;
  const proved = range(10)
    .flatMap((digit) => claimsAbout(digit, allowed))
    .filter(({ isProvedBy }) => isProvedBy(all));
  const claims = proved.map(({ claim }) => claim);

  const groups = new Map<string, { deduction: Deduction; isOld: boolean }>();
  for (const { claim, isProvedBy } of proved) {
    // What holds with no clue at all is a rule of the match.
    if (isProvedBy(0) || isImplied(claim, claims, options)) continue;
    const needed = fewestClues(clues.length, isProvedBy);
    const isOld = isProvedBy(all >> 1);
    const key = [claim.kind, 'place' in claim && claim.place, isOld, ...needed].join();
    const digits = [...(groups.get(key)?.deduction.digits ?? []), ...claim.digits];
    groups.set(key, { deduction: { ...claim, digits, clues: needed }, isOld });
  }
  const worth = ({ kind }: Deduction): number => KINDS_BY_WORTH.indexOf(kind);
  return [...groups.values()]
    .sort(
      (one, other) =>
        Number(one.isOld) - Number(other.isOld) ||
        worth(one.deduction) - worth(other.deduction) ||
        one.deduction.clues.length - other.deduction.clues.length,
    )
    .map(({ deduction }) => deduction);
}

import { pointName } from './names.ts';
import { Unreadable, type Reading } from './faults.ts';
import { grow, type Branch } from './tree.ts';

/** A point, a move's number, a bracket, or a run of anything else that is no separator. */
const TOKEN = /([a-z]) ?(\d+)|(\d+)(?:\.+|\))?|([()])|[^\s,;:.、。·|/"'→>–—-]+/gi;

/** A closing result, as in chess. */
const RESULT = /\s(?:1\s?[-–:]\s?0|0\s?[-–:]\s?1|(1[/⁄]2|0\.5)\s?[-–:]\s?\1|\*)$/;

interface Place {
  /** Where the next stone goes, and where the last one went. */
  replies: Branch[];
  siblings: Branch[] | null;
  stones: number;
}

/** Reads `h8 i9 J10`, with any separators and move numbers. Stones in brackets replace the one before them. */
export function readList(text: string, size: number): Reading {
  const tree: Branch[] = [];
  const outer: Place[] = [];
  let place: Place = { replies: tree, siblings: null, stones: 0 };
  for (const [word, letter, row, number, bracket] of text.trimEnd().replace(RESULT, '').matchAll(TOKEN)) {
    const { replies, siblings, stones } = place;
    if (letter) {
      const point = [parseInt(letter, 36) - 10, size - Number(row)] as const;
      place = { replies: grow(replies, point), siblings: replies, stones: stones + 1 };
    } else if (bracket === '(') {
      if (!siblings) throw new Unreadable('brackets');
      outer.push(place);
      place = { replies: siblings, siblings: null, stones: stones - 1 };
    } else if (bracket) {
      const resumed = outer.pop();
      if (!resumed) throw new Unreadable('brackets');
      place = resumed;
    } else if (![stones + 1, Math.floor(stones / 2) + 1].includes(Number(number))) {
      // A number counts stones or pairs of them. Any other is a point that has lost its letter.
      throw new Unreadable('word', word, stones + 1);
    }
  }
  if (outer.length > 0) throw new Unreadable('brackets');
  return { size, rule: null, tree };
}

export function writeList(size: number, tree: readonly Branch[], separator = ' '): string {
  const words: string[] = [];
  for (let branches = tree; branches[0]; branches = branches[0].next) {
    words.push(pointName(size, branches[0].point).toLowerCase());
    for (const other of branches.slice(1)) words.push(`(${writeList(size, [other], separator)})`);
  }
  return words.join(separator);
}

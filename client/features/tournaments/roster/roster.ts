import { parseName, sameNameKey } from '../../../../shared/protocol/names.ts';
import { guessNames, type Guess } from './guess.ts';
import { readTable } from './table.ts';
import { numberIn } from './words.ts';

/** What the teacher has changed of the guess. Any choice, even an empty one, says that they have looked. */
export interface Choices {
  isList?: boolean;
  columns?: number[];
  ticked?: Readonly<Record<number, boolean>>;
}

export interface Roster extends Omit<Guess, 'seatColumn'> {
  names: string[];
  /** Ticked more than once, and so given a number. */
  twins: string[];
  /** In the paste, and on the list already. They start unticked. */
  known: string[];
  /** Names that the server would refuse. */
  invalid: string[];
  /** Whether the paste can be read both as a table and as a list of names. */
  mayBeList: boolean;
}

/** A lone line of this many words is more likely a list than a name. */
const WORDS_OF_A_LIST = 4;

function joinParts(cells: readonly string[]): string {
  const parts = cells.filter((cell) => cell !== '');
  return parts.join(parts.every((part) => /^\p{Script=Han}+$/u.test(part)) ? '' : ' ');
}

/** Equal names get their seats, or else a count. Gives each person's name, and those that had to be counted. */
function tellApart(
  people: readonly { name: string; seat: string | undefined }[],
  listed: ReadonlySet<string>,
): { names: string[]; twins: string[] } {
  const seats = new Map<string, (string | undefined)[]>();
  for (const { name, seat } of people)
    seats.set(sameNameKey(name), [...(seats.get(sameNameKey(name)) ?? []), seat]);
  const taken = new Set([...listed, ...seats.keys()]);
  const twins = new Set<string>();
  const names = people.map(({ name, seat }) => {
    const group = seats.get(sameNameKey(name)) ?? [];
    const isListed = listed.has(sameNameKey(name));
    if (group.length === 1 && !isListed) return name;
    const bySeat = !group.includes(undefined) && new Set(group).size === group.length;
    if (!bySeat && group.length > 1) twins.add(name);
    let number = bySeat ? Number(seat) : 1 + Number(isListed);
    while (taken.has(sameNameKey(`${name} (${number})`))) number++;
    taken.add(sameNameKey(`${name} (${number})`));
    return `${name} (${number})`;
  });
  return { names, twins: [...twins] };
}

/** Reads a pasted class list, to go beside the names in `listed`. */
export function readRoster(pasted: string, choices?: Choices, listed: readonly string[] = []): Roster {
  const table = readTable(pasted);
  const words = table.flat().length === 1 ? (table[0]?.[0]?.split(' ') ?? []) : [];
  const isWordy = words.length >= WORDS_OF_A_LIST;
  const { seatColumn = -1, ...guess } = guessNames(isWordy ? [words] : table, choices?.isList);
  const columns = choices?.columns ?? (isWordy && !guess.isList ? [...words.keys()] : guess.columns);
  const keys = new Set(listed.map(sameNameKey));
  const all = guess.rows.map((cells) => ({
    name: joinParts(columns.map((column) => cells[column] ?? '')),
    seat: numberIn(cells[seatColumn] ?? ''),
  }));
  const known = all.filter(({ name }, row) => guess.ticked[row] && keys.has(sameNameKey(name)));
  const ticked = all.map(
    (person, row) =>
      person.name !== '' &&
      (choices?.ticked?.[row] ?? (guess.ticked[row] === true && !known.includes(person))),
  );
  const { names, twins } = tellApart(
    all.filter((_, row) => ticked[row]),
    keys,
  );
  return {
    ...{ ...guess, columns, ticked, names, twins },
    known: known.map(({ name }) => name),
    invalid: names.filter((name) => !parseName(name).ok),
    mayBeList: isWordy || (table[0]?.length ?? 0) > 1,
    isSure: choices !== undefined || (guess.isSure && !isWordy && twins.length + known.length === 0),
  };
}

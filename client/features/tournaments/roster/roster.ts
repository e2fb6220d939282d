import { parseName } from '../../../../shared/protocol/names.ts';
import { lookAlikeKeys } from '../../../../shared/protocol/skeleton.ts';
import { readSheet, type Layout } from './columns.ts';
import { readTable, type Row } from './table.ts';
import { isDetail, mayBeTitleOrTotal, numberIn, splitSeat } from './words.ts';

export type Question =
  /** Which columns hold the names? Each choice is shown by its first names. The answer is a choice's `id`. */
  | { kind: 'columns'; key: string; choices: { id: string; names: string[]; count: number }[] }
  /** `isName`: is this line somebody's name? `twins`: are these two people? `words`: is each word a name? */
  | { kind: 'isName' | 'twins' | 'words'; key: string; text: string };

/** By the key of the question. A key holds what was asked about, so an answer never fits another paste. */
export type Answers = Readonly<Record<string, string | boolean>>;

export interface Roster {
  names: string[];
  /** The lines that were left out, such as a header. */
  skipped: string[];
  /** The names that were given a number, to tell them from an equal one. */
  numbered: string[];
  /** Names that the server would refuse. */
  invalid: { line: number; text: string }[];
}

export type Reading = { question: Question } | { roster: Roster };

interface Candidate {
  row: Row;
  name: string;
  seat: string | undefined;
}

const NAMES_IN_A_CHOICE = 3;
/** A lone line of this many words is more likely a list than a name. */
const WORDS_OF_A_LIST = 4;

const lineText = ({ cells }: Row): string => cells.filter((cell) => cell !== '').join(' ');

function joinBatches(parts: readonly string[]): string {
  return parts.join(parts.every((part) => /^\p{Script=Han}+$/u.test(part)) ? '' : ' ');
}

function candidatesOf(rows: readonly Row[], layout: Layout): Candidate[] {
  const found = layout.flatMap((columns, place) =>
    rows.flatMap((row) => {
      const name = joinBatches(
        columns.map((column) => row.cells[column] ?? '').filter((cell) => cell !== ''),
      );
      const before = row.cells.slice(0, Math.min(...columns)).reverse();
      const seat = [...before, ...row.cells].map(numberIn).find((number) => number !== undefined);
      return name === '' ? [] : [{ row, place, name, seat }];
    }),
  );
  found.sort((left, right) => left.row.line - right.row.line || left.place - right.place);
  // One "50 Cent" among plain names keeps his number.
  const isNumbered =
    found.filter(({ name }) => splitSeat(name).seat !== undefined).length >= found.length / 2;
  return found.map((candidate) => {
    const { seat, name } = splitSeat(candidate.name);
    if (seat !== undefined && !isNumbered) return candidate;
    return { row: candidate.row, name, seat: seat ?? candidate.seat };
  });
}

/** The lines that are unlike the rest, as a title, an unknown header or a total is. */
function doubtful(candidates: readonly Candidate[]): Candidate[] {
  const inMost = (fits: (candidate: Candidate) => boolean): boolean =>
    candidates.filter(fits).length > candidates.length / 2;
  const signs: ((candidate: Candidate) => boolean)[] = [
    ({ seat }) => seat === undefined,
    ({ name }) => isDetail(name),
    ({ row, name }) => mayBeTitleOrTotal(name) || mayBeTitleOrTotal(row.cells[0] ?? ''),
  ];
  const rare = signs.filter((sign) => !inMost(sign));
  return candidates.filter((candidate) => rare.some((sign) => sign(candidate)));
}

/** Groups the names that the server would take for one. */
function groupEqual(candidates: readonly Candidate[]): Candidate[][] {
  const groups = new Map<string, Candidate[]>();
  for (const candidate of candidates) {
    const keys = lookAlikeKeys(candidate.name);
    const group = keys.map((key) => groups.get(key)).find((found) => found !== undefined) ?? [];
    group.push(candidate);
    for (const key of keys) if (!groups.has(key)) groups.set(key, group);
  }
  return [...new Set(groups.values())];
}

const haveOwnSeats = (group: readonly Candidate[]): boolean =>
  new Set(group.flatMap(({ seat }) => seat ?? [])).size === group.length;

/** What to call each candidate. Equal names get their seats, or else a count. Those left out were pasted twice. */
function tellApart(groups: readonly Candidate[][], arePeople: boolean): Map<Candidate, string> {
  const taken = new Set(groups.flat().flatMap(({ name }) => lookAlikeKeys(name)));
  const labels = new Map<Candidate, string>();
  for (const group of groups) {
    const once = (candidate: Candidate, index: number): boolean =>
      group.findIndex(({ seat }) => seat === candidate.seat) === index;
    const people = arePeople ? group : group.filter(once);
    const bySeat = haveOwnSeats(people);
    let count = 0;
    for (const person of people) {
      let label = people.length > 1 ? `${person.name} (${(bySeat ? person.seat : null) ?? ++count})` : null;
      while (label !== null && lookAlikeKeys(label).some((key) => taken.has(key)))
        label = `${person.name} (${++count})`;
      labels.set(person, label ?? person.name);
      if (label !== null) for (const key of lookAlikeKeys(label)) taken.add(key);
    }
  }
  return labels;
}

/** Reads a pasted class list. Whatever could be read in two ways comes back as a question, one at a time. */
export function readRoster(pasted: string, answers: Answers = {}): Reading {
  let table = readTable(pasted);
  const [only] = table;
  if (only && table.length === 1 && only.cells.length === 1) {
    const text = lineText(only);
    const key = `words:${text}`;
    if (text.split(' ').length >= WORDS_OF_A_LIST && !(key in answers))
      return { question: { kind: 'words', key, text } };
    if (answers[key] === true) table = [{ line: only.line, cells: text.split(' ') }];
  }

  const { rows, layouts } = readSheet(table);
  const columnsKey = `columns:${rows[0]?.cells.join() ?? ''}`;
  const layout =
    layouts.length === 1 ? layouts[0] : layouts.find((each) => JSON.stringify(each) === answers[columnsKey]);
  if (!layout) {
    const choices = layouts.map((each) => {
      const names = candidatesOf(rows, each).map(({ name }) => name);
      return { id: JSON.stringify(each), names: names.slice(0, NAMES_IN_A_CHOICE), count: names.length };
    });
    return { question: { kind: 'columns', key: columnsKey, choices } };
  }

  const all = candidatesOf(rows, layout);
  const lineKey = ({ name }: Candidate): string => `isName:${name}`;
  const unsure = doubtful(all).find((candidate) => !(lineKey(candidate) in answers));
  if (unsure) return { question: { kind: 'isName', key: lineKey(unsure), text: unsure.name } };
  const candidates = all.filter((candidate) => answers[lineKey(candidate)] !== false);

  const groups = groupEqual(candidates);
  const twins = groups
    .filter((group) => group.length > 1 && !haveOwnSeats(group))
    .map(([first]) => first?.name)
    .join(', ');
  const twinsKey = `twins:${twins}`;
  if (twins !== '' && !(twinsKey in answers))
    return { question: { kind: 'twins', key: twinsKey, text: twins } };
  const labels = tellApart(groups, answers[twinsKey] !== false);

  const roster: Roster = { names: [], skipped: [], numbered: [], invalid: [] };
  for (const candidate of candidates) {
    const label = labels.get(candidate);
    if (label === undefined) continue;
    if (parseName(label).ok) roster.names.push(label);
    else roster.invalid.push({ line: candidate.row.line, text: label });
    if (label !== candidate.name) roster.numbered.push(label);
  }
  const used = new Set(candidates.map(({ row }) => row));
  roster.skipped = table.filter((row) => !used.has(row)).map(lineText);
  return { roster };
}

import { isSamePoint, type Point } from '../board.ts';
import { Unreadable, type Reading } from './faults.ts';
import { LEAGUE_NAMES, ruleNamed } from './rule-names.ts';
import { grow, MAX_BRANCHES, type Branch, type Study } from './tree.ts';

// @sabaki/sgf needs `fs` and two character-set libraries, which a page cannot load. The tests use it as a second reader.

export const SGF_START = /\(\s*;/;
const TOKEN = /([A-Za-z]+)\s*((?:\[(?:[^\\\]]|\\[^])*\]\s*)+)|[();]|[^\s();]+/g;
const VALUE = /\[((?:[^\\\]]|\\[^])*)\]/g;

/** In the wrong character set, a character's last byte hides the bracket after it, and the value runs on into a move. */
const SWALLOWED_MOVE = /\P{ASCII}(?:\\\])?[\s()]*;\s*[BW]\[[a-z]{2}$/u;

/** Gomoku is game 4. Some programs save it as Go, which is 1. */
const GAME_NUMBERS = ['4', '1'];
/** Others number it after its five. That is Nine Men's Morris, whose records give no size. */
const FIVE = '5';
const USUAL_SIZE = 15;

type Properties = Map<string, string[]>;

/** The nodes of the first game, with the brackets round its variations. */
function parse(text: string): { items: (Properties | '(' | ')')[]; hasMore: boolean } {
  const items: (Properties | '(' | ')')[] = [];
  const start = text.search(SGF_START);
  let depth = 0;
  for (const { 0: word, 1: name, 2: values = '', index } of text.slice(start).matchAll(TOKEN)) {
    const node = items[items.length - 1];
    if (word === '(' || word === ')') {
      items.push(word);
      depth += word === '(' ? 1 : -1;
      if (depth === 0) return { items, hasMore: SGF_START.test(text.slice(start + index)) };
    } else if (word === ';') {
      items.push(new Map());
    } else if (name && node instanceof Map) {
      // Old files spell names out, as in `AddBlack`.
      const key = name.replace(/[a-z]/g, '') || name.toUpperCase();
      const read = [...values.matchAll(VALUE)].map(([, value = '']) => value.trim());
      if (read.some((value) => SWALLOWED_MOVE.test(value))) throw new Unreadable('encoding');
      node.set(key, [...(node.get(key) ?? []), ...read]);
    } else {
      throw new Unreadable('line', word, text.slice(0, start + index).split('\n').length);
    }
  }
  throw new Unreadable('brackets');
}

/** The points of a value: one, or the rectangle `aa:cc`. */
function pointsIn(value: string, number: number): Point[] {
  if (value === '') throw new Unreadable('colours', '', number);
  if (!/^[a-z]{2}(:[a-z]{2})?$/i.test(value)) throw new Unreadable('word', value, number);
  const [left = 0, top = 0, right = left, bottom = top] = Array.from(
    value.replace(':', ''),
    (letter) => parseInt(letter, 36) - 10,
  );
  const span = (from: number, to: number): number[] =>
    Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => Math.min(from, to) + step);
  return span(top, bottom).flatMap((y) => span(left, right).map((x): Point => [x, y]));
}

/** The stones on the board after a node, with their colours alternating, as they must in Gomoku. */
function stonesAfter(node: Properties, before: readonly Point[]): Point[] {
  const read = (values: readonly string[] = []): Point[] => {
    if (values.length > MAX_BRANCHES) throw new Unreadable('too_long');
    return values.flatMap((value) => pointsIn(value, before.length + 1));
  };
  const erased = read(node.get('AE'));
  // Gomoku Quest gives the first three stones as `QPR`, and one that a player then adds as `QSLB` or `QSLW`.
  const opening = read(node.get('QPR')?.flatMap((value) => value.split(/\s*,\s*/)));
  const byColour = ['B', 'W'].map((colour, parity) => [
    ...before.filter(
      (point, index) => index % 2 === parity && !erased.some((each) => isSamePoint(each, point)),
    ),
    ...opening.filter((_, index) => index % 2 === parity),
    ...[`A${colour}`, `QSL${colour}`, colour].flatMap((key) => read(node.get(key))),
  ]);
  const count = byColour.flat().length;
  if (count > MAX_BRANCHES) throw new Unreadable('too_long');
  return Array.from({ length: count }, (_, index) => {
    const stone = byColour[index % 2]?.[index >> 1];
    if (!stone) throw new Unreadable('colours', '', index + 1);
    return stone;
  });
}

/** Decodes a file by the character set that it declares, as only SGF can, and else as UTF-8. */
export function decodeRecord(bytes: Uint8Array): string {
  const [, charset = 'UTF-8'] =
    /[;\]]\s*CA\s*\[\s*([^\]\s]+)\s*\]/.exec(new TextDecoder().decode(bytes)) ?? [];
  try {
    return new TextDecoder(charset).decode(bytes);
  } catch {
    throw new Unreadable('charset', charset);
  }
}

export function readSgf(text: string): Reading {
  const { items, hasMore } = parse(text);
  const root = items.find((item) => item instanceof Map);
  const [game = '4', size = String(USUAL_SIZE), rule = ''] = ['GM', 'SZ', 'RU'].map(
    (key) => root?.get(key)?.[0],
  );
  const isGomoku = GAME_NUMBERS.includes(game) || (game === FIVE && root?.has('SZ'));
  if (!isGomoku) throw new Unreadable('other_game', `GM[${game}]`);
  const [width, height = width] = size.split(':');
  if (width !== height || !/^\d+$/.test(width ?? '')) throw new Unreadable('size', size);

  const tree: Branch[] = [];
  let stones: Point[] = [];
  const outer: Point[][] = [];
  for (const [index, item] of items.entries()) {
    if (item === '(') outer.push(stones);
    else if (item === ')') {
      // A line joins the tree at its end, since until then its stones may be erased.
      if (items[index - 1] !== ')') stones.reduce(grow, tree);
      stones = outer.pop() ?? [];
    } else stones = stonesAfter(item, stones);
  }
  return { size: Number(width), rule: ruleNamed(rule), tree, hasMore };
}

function writeBranches(tree: readonly Branch[], before: number): string {
  const lines = tree.map(({ point, next }) => {
    const letters = point.map((coordinate) => (coordinate + 10).toString(36)).join('');
    return `;${before % 2 === 0 ? 'B' : 'W'}[${letters}]${writeBranches(next, before + 1)}`;
  });
  return lines.length > 1 ? lines.map((line) => `\n(${line})`).join('') : lines.join('');
}

/** `facts` are more properties of the game, such as `PB` for black's name. */
export function writeSgf({ size, rule, tree }: Study, facts: Record<string, string> = {}): string {
  const root = Object.entries({
    FF: '4',
    GM: '4',
    CA: 'UTF-8',
    SZ: String(size),
    RU: LEAGUE_NAMES[rule],
    ...facts,
  })
    .map(([key, value]) => `${key}[${value.replace(/[\\\]]/g, '\\$&')}]`)
    .join('');
  return `(;${root}\n${writeBranches(tree, 0)})\n`;
}

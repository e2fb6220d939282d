import type { Point } from '../board.ts';
import type { Rule } from '../options.ts';
import { Unreadable, type Reading } from './faults.ts';
import { grow, type Branch, type Study } from './tree.ts';

// @sabaki/sgf needs `fs` and two character-set libraries, which a page cannot load. The tests use it as a second reader.

export const SGF_START = /\(\s*;/;
const TOKEN = /([A-Za-z]+)\s*((?:\[(?:[^\\\]]|\\[^])*\]\s*)+)|[();]|[^\s();]+/g;
const VALUE = /\[((?:[^\\\]]|\\[^])*)\]/g;

const RULE_NAMES: Record<Rule, string> = { freestyle: 'Freestyle', exact: 'Standard', renju: 'Renju' };
/** Gomoku is game 4. Some programs save it as Go, which is 1. */
const GAME_NUMBERS = ['4', '1'];
const USUAL_SIZE = 15;

type Properties = Map<string, string[]>;

function ruleNamed(name: string): Rule | null {
  if (/free|自由/i.test(name)) return 'freestyle';
  if (/standard|exact|[标標][准準]/i.test(name)) return 'exact';
  return /renju|rif|[连連]珠|有禁/i.test(name) ? 'renju' : null;
}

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
      node.set(key, [...(node.get(key) ?? []), ...read]);
    } else {
      throw new Unreadable('line', word, text.slice(0, start + index).split('\n').length);
    }
  }
  throw new Unreadable('brackets');
}

/** A node's stones with their colours alternating, as they must in Gomoku. */
function stonesOf(node: Properties, before: number): Point[] {
  const byColour = ['B', 'W'].map((colour) => [
    ...(node.get(`A${colour}`) ?? []),
    ...(node.get(colour) ?? []),
  ]);
  const stones: Point[] = [];
  while (byColour.some(({ length }) => length > 0)) {
    const number = before + stones.length + 1;
    const value = byColour[(number - 1) % 2]?.shift();
    if (!value) throw new Unreadable('colours', '', number);
    if (!/^[a-z]{2}$/i.test(value)) throw new Unreadable('word', value, number);
    stones.push([parseInt(value.charAt(0), 36) - 10, parseInt(value.charAt(1), 36) - 10]);
  }
  return stones;
}

export function readSgf(text: string): Reading {
  const { items, hasMore } = parse(text);
  const root = items.find((item) => item instanceof Map);
  const [game = '4', size = String(USUAL_SIZE), rule = ''] = ['GM', 'SZ', 'RU'].map(
    (key) => root?.get(key)?.[0],
  );
  if (!GAME_NUMBERS.includes(game)) throw new Unreadable('other_game', game);
  const [width, height = width] = size.split(':');
  if (width !== height || !/^\d+$/.test(width ?? '')) throw new Unreadable('size', size);

  const tree: Branch[] = [];
  let place = { replies: tree, stones: 0 };
  const outer: (typeof place)[] = [];
  for (const item of items) {
    if (item === '(') outer.push(place);
    else if (item === ')') place = outer.pop() ?? place;
    else {
      const stones = stonesOf(item, place.stones);
      place = { replies: stones.reduce(grow, place.replies), stones: place.stones + stones.length };
    }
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
    RU: RULE_NAMES[rule],
    ...facts,
  })
    .map(([key, value]) => `${key}[${value.replace(/[\\\]]/g, '\\$&')}]`)
    .join('');
  return `(;${root}\n${writeBranches(tree, 0)})\n`;
}

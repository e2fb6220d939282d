import { colourOfMove } from '../board.ts';
import { Unreadable, type Reading } from './faults.ts';
import { readList } from './list.ts';
import { ruleNamed } from './rule-names.ts';

// Records that are a list of points inside something else. All count rows from the bottom, as a typed list does.

const TOURNAMENT_SIZE = 15;

export const PLAYOK_TAGS = /((?:\[\w+\s+".*"\]\s*)+)/;
const PLAYOK_GOMOKU = '61';

/** PlayOK's text. Swap2's choice stands among the moves as a colour, and `--` for the turn that it took. */
export function readPlayOk(text: string, usualSize: number): Reading {
  const [, tags = '', moves = '', ...others] = text.split(PLAYOK_TAGS);
  const [, kind, size = usualSize] = /\[GameType\s+"(\d+)(?:,(\d+))?/.exec(tags) ?? [];
  if (kind && kind !== PLAYOK_GOMOKU) throw new Unreadable('other_game', `GameType ${kind}`);
  return {
    ...readList(moves.replace(/\b(?:black|white|\d+\.)/gi, ' '), Number(size)),
    ...(kind && { likelyRule: 'exact' }),
    hasMore: others.length > 0,
  };
}

export const CONTEST_MOVE = /\b([BW])\s*\(\s*([A-Z])\s*,\s*(\d+)\s*\)/i;

/** The Chinese Computer Games Contest's `{[C5][…];B(H,8);W(H,9)}`. */
export function readContest(text: string): Reading {
  const [, game = 'C5'] = /\{\s*\[(\w+)\]/.exec(text) ?? [];
  if (game !== 'C5') throw new Unreadable('other_game', game);
  // Brackets hold the header, and the marks that judge a move.
  const [first = '', ...others] = text.replace(/(?:MARK)?\[[^[\]]*\]/g, '').split('}');
  const words = first.slice(first.indexOf('{') + 1).split(/[;\r\n]/);
  const points = words
    .map((word) => word.trim())
    .filter(Boolean)
    .map((word, index) => {
      const [whole, colour = '', column, row] = CONTEST_MOVE.exec(word) ?? [];
      if (whole !== word) throw new Unreadable('word', word, index + 1);
      if (!colourOfMove(index).startsWith(colour.toLowerCase()))
        throw new Unreadable('colours', '', index + 1);
      return `${column}${row}`;
    });
  return {
    ...readList(points.join(' '), TOURNAMENT_SIZE),
    likelyRule: 'renju',
    hasMore: others.some((other) => CONTEST_MOVE.test(other)),
  };
}

export const RENJUNET_GAME = /<game\s([^<>]*)>/;

/** RenjuNet's XML. A game gives its rule as an id, which only the whole database explains. */
export function readRenjuNet(text: string): Reading {
  const [, attributes = '', game = '', ...others] = text.split(RENJUNET_GAME);
  const [, moves = '', end] = /<move>([^<]*)(<\/move>)?/.exec(game) ?? [];
  if (moves && !end) throw new Unreadable('brackets');
  const [, id] = /\brule="(\d+)"/.exec(attributes) ?? [];
  const [, name = ''] = new RegExp(`<rule id="${id}"[^<>]* name="([^"]*)"`).exec(text) ?? [];
  return {
    ...readList(moves, TOURNAMENT_SIZE),
    rule: ruleNamed(name),
    likelyRule: /gomoku/i.test(name) ? 'exact' : 'renju',
    hasMore: others.length > 0,
  };
}

import type { Rule } from '../options.ts';
import type { Branch } from './tree.ts';

export type Cause =
  | 'empty'
  | 'too_long'
  | 'encoding'
  | 'word'
  | 'line'
  | 'brackets'
  | 'size'
  | 'other_game'
  | 'rule'
  | 'charset'
  | 'colours'
  | 'off_board'
  | 'occupied'
  | 'forbidden'
  | 'after_end';

const MAX_QUOTE = 30;

/** Why a text is no game. `text` is the part at fault, and `number` its line or move, where the cause has one. */
export class Unreadable extends Error {
  readonly text: string;

  constructor(
    override readonly cause: Cause,
    text = '',
    readonly number = 0,
  ) {
    super(`${cause} ${text} ${number}`);
    this.text = text.slice(0, MAX_QUOTE);
  }
}

/** What a text says, before the rules have checked it. */
export interface Reading {
  size: number;
  /** `null` if the text does not say. */
  rule: Rule | null;
  /** What is played where this format comes from. */
  likelyRule?: Rule;
  tree: Branch[];
  /** The file holds more games than this first one. */
  hasMore?: boolean;
}

import { seededRandom, type Random } from '../../random.ts';
import type { Terminal } from '../extras.ts';
import type { Bot } from '../game.ts';
import { isOnBoard, isSamePoint, type Point } from './board.ts';
import { RULE_CODES } from './notation/rule-names.ts';
import { MAX_SIZE, type GomokuOptions } from './options.ts';
import { forbiddenPoints } from './renju.ts';
import type { GomokuAction, GomokuView } from './state.ts';

const MIN_SIZE = 5;
const DEFAULT_TURN_MS = 1000;
/** Kept back from the manager's limit for the pipes, which its clock includes. */
const MARGIN_MS = 10;
/** A move takes at most this share of the match's remaining time. */
const SHARE_OF_MATCH = 1 / 15;

export type EngineHost = Pick<Terminal, 'version' | 'seed' | 'now'>;

class Refusal extends Error {}

interface Stone {
  point: Point;
  isOwn: boolean;
}

/** A bot as an engine of the Piskvork protocol, which Gomocup's managers speak. */
export class Piskvork {
  private size: number | null = null;
  private stones: Stone[] = [];
  /** The lines between `BOARD` and `DONE`. */
  private listed: string[] | null = null;
  private readonly info = new Map<string, string>();
  private readonly random: Random;

  constructor(
    private readonly bot: Bot<GomokuOptions, GomokuAction, GomokuView>,
    private readonly host: EngineHost,
  ) {
    this.random = seededRandom(host.seed);
  }

  /** Runs until it is told to end, or its input does. */
  async converse(terminal: Terminal): Promise<void> {
    for await (const line of terminal.lines()) {
      const answers = this.answer(line);
      if (!answers) return;
      for (const answer of answers) await terminal.print(answer);
    }
  }

  /** The lines that answer one line of input, or `null` once the engine is to exit. */
  answer(line: string): string[] | null {
    const [word = '', ...rest] = line.trim().split(/\s+/);
    const command = word.toUpperCase();
    if (command === 'END') return null;
    if (command === '') return [];
    const { stones } = this;
    try {
      return this.listed ? this.list(this.listed, command, line) : this.obey(command, rest);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.stones = stones;
      return [`ERROR ${error.message}`];
    }
  }

  private obey(command: string, words: string[]): string[] {
    const text = words.join('');
    switch (command) {
      case 'START':
        return this.start(Number(text));
      case 'RECTSTART': {
        const [width = NaN, height] = text.split(',').map(Number);
        if (width !== height) throw new Refusal('The board must be square.');
        return this.start(width);
      }
      case 'RESTART':
        return this.start(this.boardSize());
      case 'INFO':
        this.info.set(words[0]?.toLowerCase() ?? '', words[1] ?? '');
        return [];
      case 'BOARD':
        this.listed = [];
        return [];
      case 'BEGIN':
        return this.move();
      case 'TURN':
        this.add(text, false);
        return this.move();
      case 'TAKEBACK': {
        const point = this.readPoint(text);
        if (!this.isTaken(point)) throw new Refusal(`There is no stone on ${text}.`);
        this.stones = this.stones.filter((stone) => !isSamePoint(stone.point, point));
        return ['OK'];
      }
      case 'ABOUT':
        return [`name="duelhall", version="${this.host.version}"`];
      default:
        return [`UNKNOWN There is no command ${command}.`];
    }
  }

  private start(size: number): string[] {
    if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE)
      throw new Refusal(`The size must be from ${MIN_SIZE} to ${MAX_SIZE}.`);
    this.size = size;
    this.stones = [];
    return ['OK'];
  }

  private list(listed: string[], command: string, line: string): string[] {
    if (command !== 'DONE') {
      listed.push(line.replace(/\s/g, ''));
      return [];
    }
    this.listed = null;
    this.stones = [];
    for (const entry of listed) {
      const [, point, owner] = /^(.*),([12])$/.exec(entry) ?? [];
      if (!point) throw new Refusal(`A stone is X,Y,1 or X,Y,2, not ${entry}.`);
      this.add(point, owner === '1');
    }
    return this.move();
  }

  private boardSize(): number {
    if (this.size === null) throw new Refusal('Send START first.');
    return this.size;
  }

  private readPoint(text: string): Point {
    const [, x, y] = /^(\d+),(\d+)$/.exec(text) ?? [];
    const point: Point = [Number(x), Number(y)];
    if (!isOnBoard(this.boardSize(), point)) throw new Refusal(`"${text}" is not a point X,Y of the board.`);
    return point;
  }

  private isTaken(point: Point): boolean {
    return this.stones.some((stone) => isSamePoint(stone.point, point));
  }

  private add(text: string, isOwn: boolean): void {
    const point = this.readPoint(text);
    if (this.isTaken(point)) throw new Refusal(`${text} is taken.`);
    this.stones = [...this.stones, { point, isOwn }];
  }

  /** The stones with colours alternating from black, so that the next is the engine's. */
  private moves(): Point[] {
    const pointsOf = (isOwn: boolean): Point[] =>
      this.stones.filter((stone) => stone.isOwn === isOwn).map(({ point }) => point);
    const [own, other] = [pointsOf(true), pointsOf(false)];
    if (other.length !== own.length && other.length !== own.length + 1)
      throw new Refusal('The opponent must have as many stones as the engine, or one more.');
    const [black, white] = own.length === other.length ? [own, other] : [other, own];
    return black.flatMap((point, index) => [point, ...white.slice(index, index + 1)]);
  }

  private budgetMs(): number {
    const read = (key: string, usual: number): number => {
      const value = Number.parseInt(this.info.get(key) ?? '');
      return Number.isNaN(value) ? usual : value;
    };
    const leftMs = read('timeout_match', Infinity) === 0 ? Infinity : read('time_left', Infinity);
    return Math.max(0, Math.min(read('timeout_turn', DEFAULT_TURN_MS), SHARE_OF_MATCH * leftMs) - MARGIN_MS);
  }

  private move(): string[] {
    const size = this.boardSize();
    const rule = RULE_CODES[Number(this.info.get('rule') ?? 0)];
    if (!rule) throw new Refusal('The rule must be 0 (free-style), 1 (exactly five) or 4 (Renju).');
    const moves = this.moves();
    const forbidden = rule === 'renju' && moves.length % 2 === 0 ? forbiddenPoints(size, moves) : [];
    if (moves.length + forbidden.length === size * size) throw new Refusal('There is no point left to play.');
    const action = this.bot.choose({
      level: 'hard',
      seat: moves.length % 2 === 0 ? 0 : 1,
      options: { size, rule, opening: 'free', undo: false },
      view: { moves, black: 0, opener: 0, line: null, canUndo: [false, false], forbidden },
      matchSeed: this.host.seed,
      random: this.random,
      budgetMs: this.budgetMs(),
      now: this.host.now,
    });
    if (action?.type !== 'place') throw new Refusal('The bot found no move.');
    const text = `${action.x},${action.y}`;
    this.add(text, true);
    return [text];
  }
}

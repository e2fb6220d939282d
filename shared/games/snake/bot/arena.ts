import type { Seat } from '../../../seat.ts';
import { cellOf, CELLS, HEADINGS, isOnField, pointOf, step, type Heading } from '../field.ts';
import { FOOD_POINTS } from '../food.ts';
import { lengthAfter } from '../movement.ts';
import type { Food } from '../state.ts';
import type { SnakeView } from '../view.ts';

/** One extra cell stands for every wall and obstacle. */
const SOLID = CELLS;

export const NEVER = 1000;

/** A mark for a cell that no snake has visited lately. */
const LONG_AGO = -1000;

export interface Runner {
  head: number;
  length: number;
  meals: number;
  /** For each cell, the ply at which the head was last there. The body is the newest `length` of these. */
  visited: Int16Array;
}

function runnerOf(view: SnakeView, seat: Seat): Runner {
  const snake = view.snakes[seat];
  if (!snake) throw new RangeError('A bot plays only in a duel.');
  const visited = new Int16Array(CELLS + 1).fill(LONG_AGO);
  snake.body.forEach((point, index) => (visited[cellOf(point)] = -index));
  return {
    head: cellOf(snake.body[0]),
    length: snake.body.length,
    meals: snake.score / FOOD_POINTS,
    visited,
  };
}

function exitsOf(wrap: boolean): Uint8Array {
  const exits = Array.from({ length: CELLS }, (_, cell) =>
    HEADINGS.map((heading) => step(pointOf(cell), heading, wrap)).map((to) =>
      isOnField(to) ? cellOf(to) : SOLID,
    ),
  );
  return Uint8Array.from(exits.flat());
}

const WALLED_EXITS = exitsOf(false);
const WRAPPED_EXITS = exitsOf(true);

/** A duel from one seat's side, in numbered cells, that a search can play forward and take back cheaply. */
export class Arena {
  readonly own: Runner;
  readonly rival: Runner;
  /** Ticks played since the view. */
  ply = 0;
  /** `null` once eaten, since nobody knows where the next will be. */
  food: { cell: number; kind: Food['kind'] } | null;
  /** Four for each cell, in the order of `HEADINGS`. */
  readonly exits: Uint8Array;

  constructor(view: SnakeView, seat: Seat, wrap: boolean) {
    this.own = runnerOf(view, seat);
    this.rival = runnerOf(view, seat === 0 ? 1 : 0);
    const [food] = view.food;
    this.food = food ? { cell: cellOf(food.at), kind: food.kind } : null;
    const obstacles = new Set(view.obstacles.map(cellOf));
    this.exits = (wrap ? WRAPPED_EXITS : WALLED_EXITS).map((cell) => (obstacles.has(cell) ? SOLID : cell));
  }

  /** `direction` is an index into `HEADINGS`. */
  exit(cell: number, direction: number): number {
    return this.exits[cell * 4 + direction] ?? SOLID;
  }

  headingTo(cell: number): Heading | undefined {
    return HEADINGS.find((_, direction) => this.exit(this.own.head, direction) === cell);
  }

  /** Whether the bodies will have left a cell after so many more ticks, if nobody eats. */
  isOpen(cell: number, ticks: number): boolean {
    return cell !== SOLID && !this.covers(this.own, cell, ticks) && !this.covers(this.rival, cell, ticks);
  }

  /** For each cell, the ticks until it is open. */
  fillOpeningTicks(ticks: Int16Array): void {
    const { visited: own, length: ownLength } = this.own;
    const { visited: rival, length: rivalLength } = this.rival;
    const { ply } = this;
    for (let cell = 0; cell < CELLS; cell++) {
      ticks[cell] = Math.max((own[cell] ?? 0) + ownLength, (rival[cell] ?? 0) + rivalLength) - ply;
    }
    ticks[SOLID] = NEVER;
  }

  openExits({ head }: Runner): number[] {
    const cells: number[] = [];
    for (let direction = 0; direction < 4; direction++) {
      const cell = this.exit(head, direction);
      if (this.isOpen(cell, 1)) cells.push(cell);
    }
    return cells;
  }

  /** Plays one tick into open cells, asks `judge` about what follows, and takes the tick back. */
  trying(ownTo: number, rivalTo: number, judge: (ownDies: boolean, rivalDies: boolean) => number): number {
    const { own, rival, food } = this;
    if (ownTo === rivalTo) return judge(own.length <= rival.length, rival.length <= own.length);
    this.ply++;
    const undoOwn = this.move(own, ownTo);
    const undoRival = this.move(rival, rivalTo);
    // A cell that looked open is deadly if the tail in it stayed, because its snake ate.
    const value = judge(this.covers(rival, ownTo, 0), this.covers(own, rivalTo, 0));
    undoRival();
    undoOwn();
    this.ply--;
    this.food = food;
    return value;
  }

  private covers(runner: Runner, cell: number, ticks: number): boolean {
    return (runner.visited[cell] ?? LONG_AGO) + runner.length > this.ply + ticks;
  }

  private move(runner: Runner, to: number): () => void {
    const { head, length, meals } = runner;
    const visitedBefore = runner.visited[to] ?? LONG_AGO;
    runner.head = to;
    runner.visited[to] = this.ply;
    if (this.food?.cell === to) {
      runner.length = lengthAfter(length, this.food.kind);
      runner.meals++;
      this.food = null;
    }
    return () => {
      runner.head = head;
      runner.length = length;
      runner.meals = meals;
      runner.visited[to] = visitedBefore;
    };
  }
}

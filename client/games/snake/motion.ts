import { samePoint, type Heading } from '../../../shared/games/snake/field.ts';
import { withTurn } from '../../../shared/games/snake/movement.ts';
import type { Food, Steer } from '../../../shared/games/snake/state.ts';
import type { SeenSnake, SnakeView } from '../../../shared/games/snake/view.ts';
import type { Seat } from '../../../shared/seat.ts';
import { forecast, turnsAfter, type Forecast } from './forecast.ts';
import { lineBetween, stillScene, type Scene, type SnakeFigure } from './scene.ts';
import { Timing } from './timing.ts';

const KEPT_VIEWS = 5;

/** A playhead closes its gap to the estimate over about this long, so that jitter never shows as a jerk. */
const EASING_MS = 250;

/** The playhead jumps a gap wider than this many ticks, as after a hidden tab. */
const WIDEST_EASED_GAP = 2;

export function isMoving({ phase, snakes }: SnakeView): boolean {
  return (phase === 'countdown' || phase === 'running') && snakes.every((snake) => snake.alive);
}

/**
 * Turns views, which come late and unevenly, into steady motion. Other snakes are shown just behind the
 * server, and never guessed. The player's own runs a round trip ahead, so that a turn lands on the cell where
 * the player saw it made.
 */
export class Motion {
  readonly timing = new Timing();
  private readonly seat: Seat | null;
  private readonly wrap: boolean;
  private view: SnakeView;
  private earlier: SnakeView[] = [];
  private sent: Steer[] = [];
  private readonly answered = new WeakSet<Steer>();
  /** The ticks on show, with fractions. At 4.5 a head is halfway into the cell that it holds after tick 5. */
  private playheads: { own: number; others: number; atMs: number } | null = null;

  constructor(view: SnakeView, seat: Seat | null, wrap: boolean, nowMs: number) {
    this.seat = seat;
    this.wrap = wrap;
    this.view = view;
    this.restart(nowMs);
  }

  receive(view: SnakeView, nowMs: number): void {
    const last = this.view;
    this.view = view;
    this.sent = this.sent.filter((steer) => !this.answered.has(steer) && isMoving(view));
    const goesOn =
      isMoving(last) && view.tick >= last.tick && (view.phase === 'running' || last.phase === 'countdown');
    if (!goesOn) return this.restart(nowMs);
    if (view.tick > last.tick) this.earlier = [...this.earlier, last].slice(-KEPT_VIEWS);
    if (view.tick > last.tick || view.phase !== last.phase)
      this.timing.arrived(view.tick, view.tickMs, nowMs);
  }

  /** The steer to send for a turn on the cell that the head is entering, unless the rules would ignore it. */
  steer(heading: Heading, nowMs: number): Steer | null {
    const { view, own } = this;
    if (!own || !isMoving(view)) return null;
    const entering = Math.max(view.tick, Math.floor(this.advance(nowMs).own) + 1);
    const steer = { heading, notBefore: entering + 1 };
    const turns = turnsAfter(view, own, this.sent);
    if (withTurn(own.heading, turns, steer, view.tick) === turns) return null;
    this.sent.push(steer);
    return steer;
  }

  /** The server has taken or refused a steer, so the next view tells the whole story. */
  settle(steer: Steer): void {
    this.answered.add(steer);
  }

  sceneAt(nowMs: number): Scene {
    const still = stillScene(this.view);
    if (!isMoving(this.view)) return still;
    const { own, others } = this.advance(nowMs);
    const oldest = this.earlier[0]?.tick ?? this.view.tick;
    const shownAt = (seat: number): number => Math.max(oldest, seat === this.seat ? own : others);
    const passed = this.forecastAt(Math.floor(own));
    return {
      ...still,
      moving: true,
      snakes: still.snakes.map((figure, seat) => this.figureAt(seat, shownAt(seat)) ?? figure),
      food: [...(passed && !passed.food ? [] : still.food), ...this.mealsNotYetShown(shownAt)],
    };
  }

  private get own(): SeenSnake | undefined {
    return this.seat === null ? undefined : this.view.snakes[this.seat];
  }

  private restart(nowMs: number): void {
    this.earlier = [];
    this.playheads = null;
    this.timing.expect(this.view.tick, this.view.tickMs, nowMs + (this.view.countdownMs ?? 0));
  }

  private advance(nowMs: number): { own: number; others: number } {
    const { view, timing, playheads } = this;
    const passedMs = playheads ? Math.max(0, nowMs - playheads.atMs) : 0;
    const eased = (shown: number | undefined, estimate: number, limit: number): number => {
      const steady = (shown ?? estimate) + passedMs / view.tickMs;
      const gap = estimate - steady;
      const pull = Math.abs(gap) > WIDEST_EASED_GAP ? 1 : Math.min(1, passedMs / EASING_MS);
      return Math.max(shown ?? -Infinity, Math.min(limit, steady + gap * pull));
    };
    this.playheads = {
      own: eased(playheads?.own, timing.latestLanding(nowMs) - 1, view.tick + timing.mostAhead()),
      others: eased(playheads?.others, timing.surelyArrived(nowMs) - 1, view.tick),
      atMs: playheads ? playheads.atMs + passedMs : nowMs,
    };
    return this.playheads;
  }

  private forecastAt(tick: number): Forecast | null {
    const { view, own } = this;
    return own ? forecast(view, own, turnsAfter(view, own, this.sent), tick, this.wrap) : null;
  }

  private figureAt(seat: number, shown: number): SnakeFigure | null {
    const poseAt = (tick: number): Pick<Forecast, 'body' | 'heading'> | null | undefined =>
      seat === this.seat && tick > this.view.tick
        ? this.forecastAt(tick)
        : (this.earlier.find((view) => view.tick >= tick) ?? this.view).snakes[seat];
    const from = poseAt(Math.floor(shown));
    const to = poseAt(Math.ceil(shown));
    if (!from || !to) return null;
    const facing = seat === this.seat ? (poseAt(Math.ceil(shown) + 1) ?? to).heading : to.heading;
    return {
      line: lineBetween(from.body, to.body, shown - Math.floor(shown)),
      facing,
      turning: facing !== to.heading,
      alive: true,
    };
  }

  /** Food that the server has seen eaten stays until the head on show gets there. */
  private mealsNotYetShown(shownAt: (seat: number) => number): Food[] {
    return this.earlier.flatMap((before, index) => {
      const { snakes, tick } = this.earlier[index + 1] ?? this.view;
      return before.food.filter(({ at }) =>
        snakes.some(({ body }, seat) => tick > shownAt(seat) && samePoint(body[0], at)),
      );
    });
  }
}

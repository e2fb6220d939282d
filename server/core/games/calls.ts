import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { GameDefinition } from '../../../shared/games/define.ts';
import type { BotLevel } from '../../../shared/games/game.ts';
import type { Outcome } from '../../../shared/games/outcome.ts';
import { seatSchema } from '../../../shared/match/match.ts';
import type { Random } from '../../../shared/random.ts';
import type { Seat } from '../../../shared/seat.ts';
import { framesOf, GameFault } from '../base/errors.ts';
import { isObject, whyNotJson } from './plain-json.ts';

const STATE_BYTES = 256 * 1024;
/** The engine gives these a meaning: neither is a game that was played. */
const ENGINE_REASONS = ['aborted', 'forfeit'];

const seatsSchema = z.array(seatSchema);
const outcomeSchema = z.object({ winner: seatSchema.nullable(), reason: z.string().max(200) }).nullish();
const listSchema = z.array(z.unknown()).min(1);

/** A state as JSON text, from which each function gets a copy of its own. */
export type StateText = string;

function copyOf(text: StateText): object {
  const state: unknown = JSON.parse(text);
  return isObject(state) ? state : {};
}

/** As `Math.random` does, with 53 bits. */
const fractions = (random: Random) => (): number => (random(2 ** 26) * 2 ** 27 + random(2 ** 27)) / 2 ** 53;

/** Every call into a game from outside. Each checks the answer, and throws a `GameFault` that its author can act on. */
export class Calls {
  constructor(private readonly game: GameDefinition) {}

  start(options: unknown, opener: Seat, random: Random): StateText {
    const setup = { options: copyOf(JSON.stringify(options)), opener, random: fractions(random) };
    return this.stateFrom(
      'start',
      this.call('start', () => this.game.start(setup)),
    );
  }

  act(text: StateText, seat: Seat, action: unknown, random: Random): { text: StateText } | { why: string } {
    const next = this.call('act', () =>
      this.game.act(copyOf(text), seat, structuredClone(action), { random: fractions(random) }),
    );
    return typeof next === 'string' ? { why: next } : { text: this.stateFrom('act', next) };
  }

  upgrade(text: StateText, from: number): StateText {
    if (!this.game.upgrade) return text;
    return this.stateFrom(
      'upgrade',
      this.call('upgrade', () => this.game.upgrade?.(copyOf(text), from)),
    );
  }

  outcome(text: StateText): Outcome | null {
    const { success, data } = outcomeSchema.safeParse(
      this.call('outcome', () => this.game.outcome(copyOf(text))),
    );
    if (!success)
      throw this.fault(
        'outcome',
        'must return null or { winner, reason }, with 0, 1 or null and a short text',
      );
    if (data && ENGINE_REASONS.includes(data.reason))
      throw this.fault('outcome', `gave the reason "${data.reason}", which only the site may give`);
    return data ?? null;
  }

  /** Of a state that has no outcome. */
  toAct(text: StateText): Seat[] {
    const { data } = seatsSchema.safeParse(this.call('toAct', () => this.game.toAct(copyOf(text))));
    if (!data) throw this.fault('toAct', 'must return a list of seats, such as [0] or [0, 1]');
    if (data.length === 0) throw this.fault('toAct', 'gave no seat, though the game has no outcome');
    return data;
  }

  view(text: StateText, seat: Seat | null, over: boolean): unknown {
    const view = this.call('view', () => this.game.view(copyOf(text), seat, { over }));
    if (view === null) throw this.fault('view', 'returned null, which stands for a match that has not begun');
    return JSON.parse(this.textOf('view', 'view', view));
  }

  /** Of a seat that may act. `null` if the game does not list them. */
  actions(view: unknown, seat: Seat): unknown[] | null {
    if (!this.game.actions) return null;
    const given = this.call('actions', () => this.game.actions?.(view, seat));
    const list = Array.isArray(given) ? given : [];
    const { data } = listSchema.safeParse(JSON.parse(this.textOf('actions', 'actions', list, Infinity)));
    if (!data) throw this.fault('actions', `must return a list with some action, since seat ${seat} may act`);
    return data;
  }

  /** A game that does not list its actions lets any through to `act`. */
  allows(text: StateText, seat: Seat, action: unknown): boolean {
    const legal = this.game.actions && this.actions(this.view(text, seat, false), seat);
    return legal?.some((each) => isDeepStrictEqual(each, action)) ?? true;
  }

  /** A bot's `Math.random` comes from `random`, so that a seed gives the same games. */
  async bot(view: unknown, seat: Seat, level: BotLevel, random: Random): Promise<unknown> {
    const { random: usual } = Math;
    Math.random = fractions(random);
    const choosing = new Promise((resolve) => resolve(this.game.bot?.(structuredClone(view), seat, level)));
    Math.random = usual;
    const action = await choosing.catch((error: unknown) => {
      throw this.thrown('bot', error);
    });
    if (action === null) throw this.fault('bot', 'returned null, which is no action');
    return JSON.parse(this.textOf('bot', 'action', action));
  }

  fault(part: string, problem: string): GameFault {
    return new GameFault({ game: this.game.id, problem: `${part} ${problem}`, stack: [] });
  }

  private thrown(part: string, error: unknown): GameFault {
    const stack = framesOf(error) ?? [];
    const what = error instanceof Error || typeof error === 'string' ? String(error) : `a ${typeof error}`;
    return new GameFault({ game: this.game.id, problem: `${part} threw ${what}`, stack });
  }

  private call(part: string, run: () => unknown): unknown {
    let answer: unknown;
    try {
      answer = run();
    } catch (error) {
      throw this.thrown(part, error);
    }
    if (!(answer instanceof Promise)) return answer;
    // Left alone, its rejection would end the process.
    answer.catch(() => undefined);
    throw this.fault(part, 'returned a promise, and must not be async');
  }

  private stateFrom(part: string, state: unknown): StateText {
    if (isObject(state)) return this.textOf(part, 'state', state);
    throw this.fault(
      part,
      `must return the state as an object${part === 'act' ? ', or why not as a text' : ''}`,
    );
  }

  private textOf(part: string, subject: string, value: unknown, mostBytes = STATE_BYTES): string {
    const why = whyNotJson(value);
    if (why) throw this.fault(part, `returned what is not JSON: ${subject}${why}`);
    const text = JSON.stringify(value);
    const bytes = Buffer.byteLength(text);
    if (bytes > mostBytes)
      throw this.fault(
        part,
        `returned a ${subject} of ${Math.ceil(bytes / 1024)} KB, and the most is 256 KB`,
      );
    return text;
  }
}

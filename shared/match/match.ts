import { z } from 'zod';
import { BOT_LEVELS, type Game, type Setup } from '../games/game.ts';
import { SEATS, type Seat } from '../seat.ts';
import { ORIGIN_POLICIES, originSchema, type Origin } from './origins.ts';

export const seatSchema = z.literal([0, 1]);
const pair = <T extends z.ZodType>(item: T): z.ZodReadonly<z.ZodTuple<[T, T], null>> =>
  z.tuple([item, item]).readonly();

/** Ids, invites and presets go into keys as they are. */
const word = z.string().regex(/^[\w-]+$/);

const occupantSchema = z.object({ id: z.string(), bot: z.boolean(), level: z.enum(BOT_LEVELS).optional() });

const resultSchema = z.object({
  winner: seatSchema.nullable(),
  reason: z.string(),
  ratings: z.array(z.object({ before: z.number(), after: z.number() })).optional(),
  points: z.number().optional(),
  ms: z.number().optional(),
  total: z.number().optional(),
  board: z.string().nullable().optional(),
  personalBest: z.boolean().optional(),
});

const settingsSchema = z.object({
  game: z.string(),
  preset: word.nullable(),
  options: z.unknown(),
  clock: z
    .object({ initialMs: z.number(), incrementMs: z.number(), daysPerMove: z.number().optional() })
    .nullable(),
  solo: z.boolean(),
  listed: z.boolean(),
  /** Whether it would be rated between two people who have not used up their rated matches. */
  ratable: z.boolean(),
  openingLimitMs: z.number(),
  coached: z.literal(true).optional(),
  /** The class of the pupil who set it up. Only a classmate takes its free seat, and no page lists it. */
  class: word.optional(),
});

/** A match as it is stored. Every `…At` is in match time, which leaves out outages. */
export const matchSchema = z.object({
  id: word,
  rulesVersion: z.int().min(1),
  settings: settingsSchema,
  invite: word.nullable(),
  origin: originSchema,
  rated: z.boolean(),
  seats: pair(occupantSchema.nullable()),
  opener: seatSchema,
  seed: z.string(),
  botSeed: z.string(),
  status: z.enum(['waiting', 'playing', 'over']),
  version: z.number(),
  state: z.unknown(),
  startedAt: z.number().nullable(),
  /** The last action, or else the start, or else the creation; once over, the end. Clocks are as of then. */
  changedAt: z.number(),
  /** When the status last changed, by the wall clock. */
  date: z.number(),
  acted: pair(z.boolean()),
  clockMs: pair(z.number()),
  spentMs: pair(z.number()),
  actionIds: pair(z.array(z.string())),
  logLength: z.number(),
  /** The next tick of a real-time game, and the server that is to run it. */
  nextTick: z.object({ at: z.number(), server: z.string() }).nullable(),
  halted: z.object({ at: z.number(), back: pair(z.boolean()) }).nullable(),
  /** Wins in earlier matches of this run of rematches. */
  series: pair(z.number()),
  result: resultSchema.nullable(),
  endedBy: z.object({ seat: seatSchema, request: z.enum(['resign', 'claim', 'decline']) }).nullable(),
  rematch: z.object({ asked: pair(z.boolean()), next: z.string().nullable() }),
  /** A seat whose rematch offer nobody else is shown, since the opponent has blocked them. */
  unseenOffer: seatSchema.nullable(),
  /** The draw offer that stands, how many each seat has made, and who has just declined one. */
  draw: z.object({ offer: seatSchema.nullable(), made: pair(z.number()), declinedBy: seatSchema.optional() }),
  /** How many moves each seat has taken back, and whose undo the last action was. */
  undos: z.object({ last: seatSchema.nullable(), made: pair(z.number()) }),
  /** The seat left in the opening, and has not been back. In a tournament: it has not been seen yet. */
  absent: pair(z.boolean()),
  /** False in a match from before head-to-head scores, until its result has been added to them. */
  tallied: z.boolean(),
  /** A server has needed it while its game could not be had. See `passTime`. */
  parked: z.literal(true).optional(),
});

export const logEntrySchema = z.object({
  seat: seatSchema,
  action: z.unknown(),
  actionId: z.string(),
  atMs: z.number(),
  tick: z.number().optional(),
});

export type MatchFields = Readonly<z.infer<typeof matchSchema>>;
/** In memory a match also has its game, at the version of the rules that it is under. */
export type Match = MatchFields & { readonly game: Game };
export type Settings = z.infer<typeof settingsSchema>;
export type Occupant = z.infer<typeof occupantSchema>;
export type LogEntry = z.infer<typeof logEntrySchema>;

/** When a decision is made, and by which server. */
export interface Moment {
  now: number;
  server: string;
}

/**
 * A match with some fields changed. They are spelt out because each spread gives its result a new hidden class,
 * and V8 then reads every match slowly.
 */
export function revised(match: Match, changes: Partial<Match>): Match {
  const copy: Match = {
    id: match.id,
    game: match.game,
    rulesVersion: match.rulesVersion,
    settings: match.settings,
    invite: match.invite,
    origin: match.origin,
    rated: match.rated,
    seats: match.seats,
    opener: match.opener,
    seed: match.seed,
    botSeed: match.botSeed,
    status: match.status,
    version: match.version,
    state: match.state,
    startedAt: match.startedAt,
    changedAt: match.changedAt,
    date: match.date,
    acted: match.acted,
    clockMs: match.clockMs,
    spentMs: match.spentMs,
    actionIds: match.actionIds,
    logLength: match.logLength,
    nextTick: match.nextTick,
    halted: match.halted,
    series: match.series,
    result: match.result,
    endedBy: match.endedBy,
    rematch: match.rematch,
    unseenOffer: match.unseenOffer,
    draw: match.draw,
    undos: match.undos,
    absent: match.absent,
    tallied: match.tallied,
    parked: match.parked,
  };
  return Object.assign(copy, changes);
}

/** All that is stored of a match, or exported. */
export function fieldsOf(match: Match): MatchFields {
  const fields: MatchFields & { game: undefined } = { ...match, game: undefined };
  return fields;
}

export function seatsOf(match: Match): readonly Seat[] {
  return match.settings.solo ? [0] : SEATS;
}

export function seatOf(match: Match, playerId: string): Seat | null {
  return match.seats[0]?.id === playerId ? 0 : match.seats[1]?.id === playerId ? 1 : null;
}

export function botSeatOf(match: Match): Seat | null {
  return match.seats[1]?.level ? 1 : null;
}

/** What its game's rules start from. */
export function setupOf(match: Match): Setup<unknown> {
  const { options, solo } = match.settings;
  return { options, solo, opener: match.opener, botSeat: botSeatOf(match), seed: match.seed };
}

/** The ids of those seated who have a connection of their own: everyone but a built-in bot. */
export function playerIdsOf(match: Match): string[] {
  return match.seats.flatMap((occupant) => (occupant && !occupant.level ? [occupant.id] : []));
}

export function raceOf({ origin }: Pick<Match, 'origin'>): Extract<Origin, { kind: 'tournament' }>['race'] {
  return origin.kind === 'tournament' ? origin.race : undefined;
}

/** A race's player has failed, and must not learn the secret while others can still be told it. */
export function keepsSecret(match: Match): boolean {
  return raceOf(match) !== undefined && match.result?.winner === null;
}

/** A coach gives hints, and a second browser can learn a shared secret, so such matches earn no points or records. */
export function isScored(match: Match): boolean {
  return !match.settings.coached && match.origin.kind !== 'daily' && !raceOf(match);
}

export function isToAct(match: Match, seat: Seat): boolean {
  if (match.status !== 'playing' || !match.seats[seat]) return false;
  return match.game.rules.toAct(match.state, seat);
}

export function isInOpening(match: Match): boolean {
  return match.status === 'playing' && !match.settings.solo && !(match.acted[0] && match.acted[1]);
}

export function isSlow({ settings }: Match): boolean {
  return settings.clock?.daysPerMove !== undefined;
}

export function isOnPlayerPages({ origin, settings }: Match): boolean {
  const { onPages } = ORIGIN_POLICIES[origin.kind];
  if (settings.class !== undefined) return false;
  return onPages === 'always' || (onPages === 'if_listed' && settings.listed);
}

/** The player to whom a challenge still waits for an answer, or waited until it was cancelled. */
export function challengedIn({ origin, seats }: Match): string | null {
  return origin.kind === 'challenge' && !seats[1] ? origin.to : null;
}

/** Never negative, though match time steps back when an outage is booked. */
export function sinceChangeMs(match: Match, now: number): number {
  return Math.max(0, now - match.changedAt);
}

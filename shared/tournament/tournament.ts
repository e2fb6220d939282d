import { z } from 'zod';
import { ADMITS, ENTRANT_STATUSES, FORMATS } from '../protocol/tournaments.ts';

/** Ids go into keys and rows as they are. */
const word = z.string().regex(/^[\w-]+$/);

/** Every `…At` is in match time, which leaves out outages, and every `…Date` is by the wall clock. */
export const headerSchema = z.object({
  id: word,
  code: word,
  /** A player's id. */
  organiser: z.string(),
  name: z.string(),
  format: z.enum(FORMATS),
  game: z.string(),
  preset: z.string().nullable(),
  options: z.record(z.string(), z.unknown()),
  clock: z.object({ initialMs: z.number(), incrementMs: z.number() }).nullable(),
  chosenRounds: z.number().nullable(),
  minutes: z.number().nullable(),
  hasRoster: z.boolean(),
  listed: z.boolean(),
  rated: z.boolean(),
  /** If it is announced to the site's webhook: where the link starts, and the language of the words. */
  announce: z.object({ siteUrl: z.string(), language: z.string() }).optional(),
  admits: z.enum(ADMITS),
  pauseMs: z.number().nullable(),
  showUpMs: z.number(),
  startDate: z.number().nullable(),
  createdDate: z.number(),
  /** The class or club whose event it is. Only its members enter, and their `member` ids are their entrants'. */
  group: word.optional(),
  /** Only a weekly event has one. */
  timeZone: z.string().optional(),
  /** The year of the rules by which a Swiss counts unplayed rounds. It never changes, so neither does a podium. */
  fideRules: z.literal([2023, 2026]).default(2023),
  /** One of the `secrets` for each round; only `disclosedSecrets` may be shown. With a `closeDate` it is self-paced. */
  race: z
    .object({ secrets: z.array(z.string()), areOwn: z.boolean(), closeDate: z.number().nullable() })
    .optional(),

  /** Rises with every change but a match's result, so a commit that expects it knows all the entrants and pairings. */
  revision: z.number(),
  /** Numbers the entrants as they are added and as they enter. */
  sequence: z.number(),
  /** For lists, which read no entrants. `entered` leaves out the unclaimed and the removed. */
  total: z.number(),
  entered: z.number(),
  status: z.enum(['open', 'running', 'over']),
  rounds: z.number().nullable(),
  /** Round robin: the entrants who started. A knock-out's are in its pairings, since every request reads the header. */
  field: z.array(word),
  /** For each round begun. */
  boardCounts: z.array(z.number()),
  /** Since when the latest round has had all its results, or `null` while it runs. */
  roundEndedAt: z.number().nullable(),
  bellAt: z.number().nullable(),
  changedAt: z.number(),
  /** `cutsRound`: the last round still had pairings without a result. Format 2 lacks it, and counts that round. */
  ended: z.object({ at: z.number(), date: z.number(), cutsRound: z.boolean().default(false) }).nullable(),
  /** The `actionId`s of the latest swaps, since one that was done twice would be undone. */
  swaps: z.array(z.string()).default([]),
  /** Over, with matches still to be aborted. */
  isAborting: z.boolean(),
});

export const entrantSchema = z.object({
  tournament: word,
  id: word,
  revision: z.number(),
  name: z.string(),
  /** The player whose own name it is, and with whom it is erased. A roster's names are the organiser's. */
  namedBy: z.string().nullable(),
  player: z.object({ id: z.string(), bot: z.boolean() }).nullable(),
  status: z.enum(ENTRANT_STATUSES),
  pausedBy: z.enum(['forfeit', 'leaving', 'organiser']).nullable(),
  /** Whether anyone with the code may take this place. */
  isFree: z.boolean(),
  /** From the header's `sequence`. */
  added: z.number(),
  entered: z.number().nullable(),
  enteredDate: z.number(),
});

export const pairingSchema = z.object({
  tournament: word,
  /** So that ending a match needs no header. */
  format: z.enum(FORMATS),
  round: z.number(),
  board: z.number(),
  revision: z.number(),
  entrants: z.tuple([word, word.nullable()]).readonly(),
  bracket: z
    .object({ slot: z.number(), seeds: z.tuple([z.number(), z.number().nullable()]).readonly() })
    .optional(),
  matches: z.array(word),
  /** The ids of the players in the last of `matches`. */
  players: z.array(z.string()),
  /** Whether the last of `matches` is still to bring its result. */
  isSeated: z.boolean(),
  /** It has no match in play, and someone has until then to show up. A seat that has `conceded` loses either way. */
  waiting: z.object({ until: z.number(), conceded: z.literal([0, 1]).nullable() }).optional(),
  /** A bye whose entrant had no connection when it was given. */
  isAway: z.literal(true).optional(),
  /** Race: how far its entrant has come. A live race notes it with each move. */
  headway: z.object({ tries: z.number(), a: z.number(), b: z.number(), closeness: z.number() }).optional(),
  run: z
    .object({ solved: z.boolean(), tries: z.number(), ms: z.number(), timedOut: z.literal(true).optional() })
    .optional(),
  result: z
    .object({
      kind: z.enum(['played', 'forfeit', 'decided', 'bye', 'aborted']),
      points: z.tuple([z.number(), z.number()]).readonly(),
      at: z.number(),
    })
    .nullable(),
});

export type Header = Readonly<z.infer<typeof headerSchema>>;
export type Entrant = Readonly<z.infer<typeof entrantSchema>>;
export type Pairing = Readonly<z.infer<typeof pairingSchema>>;

/** Who meets in a pairing. The first opens. */
export type Matchup = Pick<Pairing, 'entrants' | 'bracket' | 'isAway'>;

export type Outcome = Pick<NonNullable<Pairing['result']>, 'kind' | 'points'>;

/** Match time, and the wall clock. */
export interface When {
  now: number;
  date: number;
}

export function roundOf({ boardCounts }: Header): number {
  return boardCounts.length;
}

/** Each entrant goes through the rounds alone, so all of them can be in play at once. */
export function isSelfPaced({ race }: Header): boolean {
  return race !== undefined && race.closeDate !== null;
}

export function hasClosed({ race }: Header, date: number): boolean {
  return date >= (race?.closeDate ?? Infinity);
}

/** The secrets of a race's rounds in which nobody can make another guess. */
export function disclosedSecrets(header: Header): string[] {
  const { race, status, isAborting, roundEndedAt } = header;
  const secrets = race?.secrets ?? [];
  const isOver = status === 'over' && !isAborting;
  if (isSelfPaced(header)) return isOver ? secrets : [];
  return secrets.slice(0, Math.max(0, roundOf(header) - Number(!isOver && roundEndedAt === null)));
}

/** Whether a race's round still has a secret to keep. */
export function isUnderWraps(header: Header, round: number): boolean {
  return header.race !== undefined && round > disclosedSecrets(header).length;
}

export function hasEntered(entrant: Entrant | undefined): boolean {
  return entrant?.status === 'active' || entrant?.status === 'paused';
}

export function matchInPlay(pairing: Pairing | undefined): string | null {
  return (pairing?.isSeated ? pairing.matches.at(-1) : undefined) ?? null;
}

/** An entrant who has moved to another player since the seating has no seat in the pairing's match. */
export function ownMatch(pairing: Pairing | undefined, { player }: Entrant): string | null {
  return player && pairing?.players.includes(player.id) ? matchInPlay(pairing) : null;
}

/** The first so many, without a look at the rest. */
export function firstOf<T>(items: Iterable<T>, count: number): T[] {
  const first: T[] = [];
  for (const item of items) if (first.push(item) >= count) break;
  return first;
}

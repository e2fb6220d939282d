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
  admits: z.enum(ADMITS),
  pauseMs: z.number().nullable(),
  showUpMs: z.number(),
  startDate: z.number().nullable(),
  createdDate: z.number(),
  /** The year of the rules by which a Swiss counts unplayed rounds. It never changes, so neither does a podium. */
  fideRules: z.literal([2023, 2026]).default(2023),

  /** Rises with every change but a match's result, so a commit that expects it knows all the entrants and boards. */
  revision: z.number(),
  /** Numbers the entrants as they are added and as they enter. */
  sequence: z.number(),
  /** For lists, which read no entrants. `entered` leaves out the unclaimed and the removed. */
  total: z.number(),
  entered: z.number(),
  status: z.enum(['open', 'running', 'over']),
  rounds: z.number().nullable(),
  /** Round robin and knock-out: the entrants who started, top seed first. */
  field: z.array(word),
  /** For each round begun. */
  boardCounts: z.array(z.number()),
  /** Since when the latest round has had all its results, or `null` while it runs. */
  roundEndedAt: z.number().nullable(),
  bellAt: z.number().nullable(),
  changedAt: z.number(),
  /** `cutsRound`: the last round still had boards without a result. Format 2 lacks it, and counts that round. */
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

export const boardSchema = z.object({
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
export type Board = Readonly<z.infer<typeof boardSchema>>;

/** Who meets on a board. The first opens. */
export type Pairing = Pick<Board, 'entrants' | 'bracket' | 'isAway'>;

/** All the records of one tournament. Only boards hold results, so standings cannot disagree with them. */
export interface Tournament {
  readonly header: Header;
  readonly entrants: ReadonlyMap<string, Entrant>;
  readonly rounds: readonly (readonly Board[])[];
}

/** Match time, and the wall clock. */
export interface When {
  now: number;
  date: number;
}

export function roundOf({ boardCounts }: Header): number {
  return boardCounts.length;
}

export function currentBoards({ rounds }: Tournament): readonly Board[] {
  return rounds.at(-1) ?? [];
}

export function unfinishedBoards(tournament: Tournament): Board[] {
  return currentBoards(tournament).filter(({ result }) => !result);
}

export function findBoard({ rounds }: Tournament, round: number, number: number): Board | undefined {
  return rounds[round - 1]?.find(({ board }) => board === number);
}

export function hasEntered(entrant: Entrant | undefined): boolean {
  return entrant?.status === 'active' || entrant?.status === 'paused';
}

export function activeEntrants({ entrants }: Tournament): Entrant[] {
  return [...entrants.values()].filter(({ status }) => status === 'active');
}

export function matchInPlay(board: Board | undefined): string | null {
  return (board?.isSeated ? board.matches.at(-1) : undefined) ?? null;
}

/** An entrant who has moved to another player since the seating has no seat in the board's match. */
export function ownMatch(board: Board | undefined, { player }: Entrant): string | null {
  return player && board?.players.includes(player.id) ? matchInPlay(board) : null;
}

/** Each entrant's last board in the latest round. */
export function latestBoards(tournament: Tournament): Map<string, Board> {
  const latest = new Map<string, Board>();
  for (const board of currentBoards(tournament))
    for (const entrant of board.entrants) if (entrant !== null) latest.set(entrant, board);
  return latest;
}

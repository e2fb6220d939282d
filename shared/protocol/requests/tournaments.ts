import type { ZodType } from 'zod';
import type { Clock } from '../../games/game.ts';
import { HOUR_MS } from '../../time.ts';
import type { Shapes } from '../shapes.ts';
import {
  ADMITS,
  FORMATS,
  type Admits,
  type Format,
  type OwnTournament,
  type TournamentView,
} from '../tournament-views.ts';
import { emptySchema, idSchema, request, type WithId } from './row.ts';

export interface TournamentRequest {
  name: string;
  format: Format;
  game: string;
  preset?: string;
  options?: object;
  clock?: Clock;
  rounds?: number;
  minutes?: number;
  roster?: string[];
  listed?: boolean;
  rated?: boolean;
  admits?: Admits;
  pauseMs?: number | null;
  showUpMs?: number;
  startsAt?: string;
  actionId?: string;
}

/** An entrant who resumes needs only `id`. */
export interface EntryRequest {
  code?: string;
  id?: string;
  name?: string;
  entrant?: string;
}

export interface DecideRequest extends WithId {
  round: number;
  board: number;
  winner: string | null;
}

export interface WithTournament {
  tournament: TournamentView;
}

type WithEntrant = WithId & { entrant: string };

const entrantSchema = ({ z, code }: Shapes): ZodType<WithEntrant> =>
  z.object({ id: code, entrant: z.string() });

export const TOURNAMENT_REQUESTS = {
  'tournament:create': request<TournamentRequest, WithTournament>({
    schema: ({ z, actionId }) =>
      z.object({
        name: z.string(),
        format: z.enum(FORMATS),
        game: z.string(),
        preset: z.string().optional(),
        options: z.record(z.string(), z.unknown()).optional(),
        clock: z
          .object(
            {
              initialMs: z
                .int('a tournament needs a clock with initialMs and incrementMs')
                .min(5000)
                .max(3 * HOUR_MS),
              incrementMs: z.int().min(0).max(60_000),
              daysPerMove: z.never('a tournament has no slow play').optional(),
            },
            'a tournament needs a clock, so that no round hangs',
          )
          .optional(),
        rounds: z.int().min(1).max(20).optional(),
        minutes: z.int().min(1).max(180).optional(),
        roster: z.array(z.string()).optional(),
        listed: z.boolean().optional(),
        rated: z.boolean().optional(),
        admits: z.enum(ADMITS).optional(),
        pauseMs: z.int().min(0).max(HOUR_MS).nullish(),
        showUpMs: z.int().min(2000).max(600_000).optional(),
        startsAt: z.iso
          .datetime({ offset: true })
          .or(z.iso.datetime({ offset: true, precision: -1 }))
          .optional(),
        actionId: actionId.optional(),
      }),
    retry: 'outage',
    needsActionId: true,
  }),
  'tournament:join': request<EntryRequest, WithTournament>({
    schema: ({ z, code }) =>
      z.object({
        code: code.optional(),
        id: code.optional(),
        name: z.string().optional(),
        entrant: z.string().optional(),
      }),
    subject: 'entry',
  }),
  'tournament:leave': request<WithId, WithTournament>({ schema: idSchema, subject: 'entry' }),
  'tournament:watch': request<WithId, WithTournament>({ schema: idSchema, subject: 'tournament' }),
  'tournament:unwatch': request<WithId>({ schema: idSchema, subject: 'tournament' }),
  'tournament:mine': request<object, { tournaments: OwnTournament[] }>({ schema: emptySchema }),
  'tournament:start': request<WithId, WithTournament>({ schema: idSchema }),
  'tournament:finish': request<WithId, WithTournament>({ schema: idSchema }),
  'tournament:enrol': request<WithId & { names: string[] }, WithTournament>({
    schema: ({ z, code }) => z.object({ id: code, names: z.array(z.string()) }),
  }),
  'tournament:next': request<WithId & { round: number }, WithTournament>({
    schema: ({ z, code }) => z.object({ id: code, round: z.int().min(1) }),
  }),
  'tournament:decide': request<DecideRequest, WithTournament>({
    schema: ({ z, code }) =>
      z.object({ id: code, round: z.int().min(1), board: z.int().min(1), winner: z.string().nullable() }),
  }),
  'tournament:rename': request<WithEntrant & { name: string }, WithTournament>({
    schema: ({ z, code }) => z.object({ id: code, entrant: z.string(), name: z.string() }),
  }),
  'tournament:remove': request<WithEntrant, WithTournament>({ schema: entrantSchema }),
  'tournament:release': request<WithEntrant, WithTournament>({ schema: entrantSchema }),
};

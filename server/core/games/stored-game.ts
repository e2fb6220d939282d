import { z } from 'zod';
import type { Game } from '../../../shared/games/game.ts';
import { seatSchema } from '../../../shared/match/match.ts';
import { refuse } from '../../../shared/protocol/errors.ts';
import { GameFault } from '../base/errors.ts';
import { whyNotJson } from './plain-json.ts';

/** What is stored for a game from outside: its own state, and all that the engine asks of it. */
const stateSchema = z.object({
  text: z.string(),
  /** The game's `version` that `text` is under, and the one under which the match began. */
  version: z.number(),
  firstVersion: z.number(),
  seed: z.string(),
  turn: z.number(),
  moves: z.tuple([z.number(), z.number()]).readonly(),
  toAct: z.array(seatSchema),
  outcome: z.object({ winner: seatSchema.nullable(), reason: z.string() }).nullable(),
});

export type StoredState = z.infer<typeof stateSchema>;

export const isStoredState = (state: unknown): boolean => stateSchema.safeParse(state).success;

const actionSchema = z
  .unknown()
  .refine((action) => action !== null && !whyNotJson(action), 'must be JSON other than null');

export const notListed = (game: string): GameFault =>
  new GameFault({ game, problem: 'it is no longer listed in GAMES', stack: [] });

/**
 * A game from outside, as far as its stored matches tell. That is enough to list, export, import and erase them
 * while its module is not there, and the adapter adds the rest.
 */
export function storedGame(id: string, rulesVersion: number): Game<unknown, StoredState> {
  return {
    id,
    title: id,
    presets: {},
    clock: null,
    module: '',
    rulesVersion,
    schemas: { options: z.record(z.string(), z.unknown()), action: actionSchema, state: stateSchema },
    // No stored action is ever played again, so a game whose code has changed cannot damage a match.
    isCostlyToReplay: () => true,
    viewsBefore: () => Promise.resolve([]),
    rules: {
      start() {
        throw notListed(id);
      },
      act: () => refuse('not_found', `This site no longer has the game ${id}.`),
      turn: (state) => state.turn,
      toAct: (state, asked) => state.toAct.includes(asked),
      movesMade: (state, mover) => state.moves[mover],
      outcome: (state) => state.outcome,
      view: () => null,
    },
  };
}

import { readFileSync } from 'node:fs';
import { z } from 'zod';

export const BOARD = { size: 15, rule: 'freestyle' } as const;

const point = z.tuple([z.number(), z.number()]).readonly();

const gameSchema = z.object({
  moves: z.array(point),
  /** What each search found, for the side to move. With `strays`, another move was played. */
  thoughts: z.array(z.object({ stones: z.number(), best: point, score: z.number(), strays: z.boolean() })),
  /** 0 for black and 1 for white. */
  winner: z.number().nullable(),
});

/** A line of the file that self-play.ts writes. */
export type Game = z.infer<typeof gameSchema>;

export function readGames(file: string): Game[] {
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  return lines.map((line) => gameSchema.parse(JSON.parse(line)));
}

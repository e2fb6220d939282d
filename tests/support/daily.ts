import { DAY_MS } from '../../shared/time.ts';
import { guess } from './duel.ts';
import type { Player } from './player.ts';

export const DAILY = { game: 'bulls', opponent: 'none', daily: true };

/** Moves the date of a site that runs in this process. A restart undoes it. */
export function skipDays({ app: { time } }, days: number) {
  const wall = time.wall.bind(time);
  time.wall = () => wall() + days * DAY_MS;
}

/** Gives up today's puzzle, which shows its secret. */
export async function learnSecret(player: Player): Promise<string> {
  const { id } = await player.ask('match:create', DAILY);
  return (await player.ask('match:resign', { id })).state.secrets[0];
}

/** Solves a match in that many tries, up to 4, and gives its last view. */
export async function solveIn(player: Player, id: string, secret: string, tries: number) {
  for (let turned = 1; turned < tries; turned++)
    await player.act(id, guess(secret.slice(turned) + secret.slice(0, turned)));
  return (await player.act(id, guess(secret))).match;
}

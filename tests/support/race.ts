import { DAY_MS } from '../../shared/time.ts';
import { guess } from './duel.ts';
import { organise } from './tournament.ts';
import { eventually } from './waiting.ts';

export const RACE_SECRETS = ['5091', '2736'];
export const tomorrow = () => new Date(Date.now() + DAY_MS).toISOString();

/** A live race on the `RACE_SECRETS` that waits for its organiser, unless `settings` say otherwise. */
export const organiseRace = (site, count: number, settings = {}) =>
  organise(site, count, { format: 'race', secrets: RACE_SECRETS, ...settings });

/** Waits for the player to be told of that many matches, and follows the last. Gives its id. */
export async function seatOf(player, count = 1): Promise<string> {
  const { id } = await eventually(() => player.events('tournament:paired')[count - 1]);
  return (await player.ask('match:watch', { id })).id;
}

/** Gives the view after the last guess. */
export async function tryCodes(player, id: string, codes: string[]) {
  for (const code of codes) {
    const ack = await player.act(id, guess(code));
    if (!ack.ok) throw new Error(JSON.stringify(ack.error));
  }
  return player.view(id);
}

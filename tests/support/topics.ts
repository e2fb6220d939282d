import type { Player } from './player.ts';
import { eventually } from './waiting.ts';

/** Follows the lobby or the inbox. Gives a way to wait for its latest view to fit. */
export async function watchTopic(player: Player, topic: 'lobby' | 'inbox') {
  const first = (await player.send(`${topic}:watch`))[topic];
  const latest = () => player.events(`${topic}:update`).at(-1) ?? first;
  return (fits: (view) => unknown = () => true) =>
    eventually(() => fits(latest()) && latest()).catch(() => {
      throw new Error(`No ${topic} fitted ${fits}. The last was ${JSON.stringify(latest())}`);
    });
}

export const idsOf = (summaries) => summaries.map(({ id }) => id);

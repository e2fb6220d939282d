import type { Player } from './player.ts';
import type { StoreKind } from './processes.ts';
import { serve, startSite } from './site.ts';
import { eventually } from './waiting.ts';

/** Ada and Ming on one site. On Redis each has a server of their own, and `far` is Ming's. */
export async function twoInHall(kind: StoreKind, settings = {}) {
  const site = await startSite(kind, settings);
  const far = kind === 'redis' ? await serve({ ...site.storeEnv, ...settings }) : site;
  const [ada, ming] = await Promise.all([site.connect({ name: 'Ada' }), far.connect({ name: '小明' })]);
  async function skip(ms: number) {
    await site.skip(ms);
    await far.app.time.beat();
  }
  return { site, far, ada, ming, skip };
}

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
export const codeOf = async (acking) => (await acking).error?.code;

/** Whoever is to move in a Gomoku match puts a stone there, and both see it. Gives their seat. */
export async function placeStone(id: string, players: Player[], x: number, y: number) {
  const { seats, turn } = players[0].view(id);
  const seat = seats.findIndex(({ toAct }) => toAct);
  const ack = await players[seat].act(id, { type: 'place', x, y }, { turn });
  if (!ack.ok) throw new Error(JSON.stringify(ack.error));
  await Promise.all(players.map((player) => player.sees(id, (view) => view.turn > turn)));
  return seat;
}

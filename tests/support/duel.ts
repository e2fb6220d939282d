import { startDuel, type Player } from './player.ts';

/** The host sets the first, for the guest to find. */
export const SECRETS = ['5091', '2736'];

export const secret = (code: string) => ({ type: 'secret', code });
export const guess = (code: string) => ({ type: 'guess', code });

/** Both players act, and both see the next turn or the end. */
export async function playRound(id: string, players: Player[], actions: object[]) {
  const { turn } = players[0].view(id);
  const acks = await Promise.all(players.map((player, seat) => player.act(id, actions[seat])));
  const refused = acks.find((ack) => !ack.ok);
  if (refused) throw new Error(JSON.stringify(refused.error));
  await Promise.all(players.map((player) => player.sees(id, (view) => view.turn > turn || view.result)));
}

/** A 1A2B duel in its first round. */
export async function openDuel(host: Player, guest: Player, request = {}) {
  const id = await startDuel(host, guest, { game: 'bulls', ...request });
  await playRound(id, [host, guest], SECRETS.map(secret));
  return id;
}

export async function hostWins(host: Player, guest: Player, request = {}) {
  const id = await openDuel(host, guest, request);
  await playRound(id, [host, guest], [guess(SECRETS[1]), guess('0123')]);
  return id;
}

export const twoPlayers = (site) =>
  Promise.all([site.connect({ name: 'Ada' }), site.connect({ name: '小明' })]);

/** Whoever is to move in a Gomoku match puts a stone there, and both see it. Gives their seat. */
export async function placeStone(id: string, players: Player[], x: number, y: number) {
  const { seats, turn } = players[0].view(id);
  const seat = seats.findIndex(({ toAct }) => toAct);
  const ack = await players[seat].act(id, { type: 'place', x, y }, { turn });
  if (!ack.ok) throw new Error(JSON.stringify(ack.error));
  await Promise.all(players.map((player) => player.sees(id, (view) => view.turn > turn)));
  return seat;
}

import { replayStates } from '../../../../shared/games/snake/replay.ts';
import { getJson, startDuel } from '../../../support/player.ts';
import { seenBy } from './positions.ts';

export const READY = { type: 'ready' };
export const steer = (heading) => ({ type: 'steer', heading });

/**
 * A duel in its countdown, ticked by the server of the player who is `last` to get ready. Its snakes will go
 * round through the joined edges, far from the food, for as long as nobody steers.
 */
export async function startEndlessDuel(host, guest, last = guest) {
  const id = await startDuel(host, guest, { game: 'snake', options: { speed: 9, wrap: true } });
  await (last === guest ? host : guest).act(id, READY);
  await last.act(id, READY);
  await Promise.all([host.act(id, steer('down')), guest.act(id, steer('up'))]);
  return id;
}

/** Every state of a match that these connections were sent, in acks too. */
export function statesSeen(id, ...players) {
  return players
    .flatMap((player) => player.frames.map(({ payload }) => payload.match ?? payload))
    .filter((view) => view.id === id && view.state)
    .map((view) => view.state);
}

const fieldOf = ({ tick, stage, food, obstacles, snakes }) => ({
  tick,
  stage,
  food,
  obstacles,
  snakes: snakes.map(({ body, heading, score, alive }) => ({ body, heading, score, alive })),
});

/** One history explains all that anyone saw: so no tick ran twice, and no logged steer was lost or moved. */
export async function expectReplayToShow(url, id, states) {
  const { match, seed, log } = (await getJson(url, `api/matches/${id}/replay`)).body;
  const solo = match.seats.length === 1;
  const replayed = replayStates({ options: match.options, solo, seed, log, ticks: match.state.tick });
  const seen = [...states, match.state];
  expect(seen.map(({ tick }) => fieldOf(seenBy(replayed[tick], null)))).toEqual(seen.map(fieldOf));
}

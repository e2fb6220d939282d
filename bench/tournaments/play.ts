import { guess, secret, SECRETS } from '../../tests/support/duel.ts';
import { times } from '../measure.ts';

/** Plays a match of 1A2B in four moves. */
export async function play([id, players], winner: number) {
  const guesses = [0, 1].map((seat) => guess(seat === winner ? SECRETS[1 - seat] : '0123'));
  for (const [turn, actions] of [SECRETS.map(secret), guesses].entries())
    await times(2, (seat) =>
      players[seat].ask('match:act', { id, turn, actionId: `${turn}`, action: actions[seat] }),
    );
  await times(2, (seat) => players[seat].ask('match:unwatch', { id }));
}

/** Solves a race's secret at the third try. */
export async function solve([id, [player]]) {
  for (const [index, code] of ['0123', '4567', SECRETS[0]].entries())
    await player.ask('match:act', { id, turn: index + 1, actionId: `${index}`, action: guess(code) });
  await player.ask('match:unwatch', { id });
}

/** Parsing a whole crowd's views on one core would take longer than sending them, so only pairings are read. */
export function onPaired(wire, listener: (match: string) => void) {
  wire.onEventFrame = (frame) =>
    frame.startsWith('42["tournament:paired"') && listener(JSON.parse(frame.slice(2))[1].id);
}

/** Enters an arena with these players, who play each match at once. With its rests, 40 bring about 8 results a second. */
export async function keepPlaying(wires, code: string, onResult: () => void) {
  const seated = new Map();
  await times(wires.length, (index) => {
    const wire = wires[index];
    onPaired(wire, async (id) => {
      const { you } = await wire.ask('match:watch', { id });
      const players = Object.assign(seated.get(id) ?? [], { [you]: wire });
      seated.set(id, players);
      if (players[0] && players[1]) await play([id, players], index % 2).then(onResult);
    });
    return wire.ask('tournament:join', { code, name: `Player ${index}` });
  });
}

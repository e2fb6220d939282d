import { guess } from './duel.ts';
import type { Player } from './player.ts';

const CODES = Array.from({ length: 10_000 }, (_, n) => String(n).padStart(4, '0')).filter(
  (code) => new Set(code).size === 4,
);

function fits(code: string, clue) {
  const inPlace = [...code].filter((digit, place) => clue.guess[place] === digit).length;
  return (
    inPlace === clue.a && [...code].filter((digit) => clue.guess.includes(digit)).length === clue.a + clue.b
  );
}

/** Wins a standard solo game. Always guessing the lowest code that fits takes at most 9 tries. */
export async function soloWin(player: Player, beforePlaying = async () => {}, request = {}): Promise<string> {
  let view = await player.ask('match:create', { game: 'bulls', opponent: 'none', ...request });
  await beforePlaying();
  while (!view.result) {
    const clues = view.state.guesses[0];
    view = (await player.act(view.id, guess(CODES.find((code) => clues.every((clue) => fits(code, clue))))))
      .match;
  }
  return view.id;
}

import { guess, playRound } from './duel.ts';
import { organise } from './tournament.ts';

export const PUPILS = ['Pupil Ada', 'Pupil Ben', 'Pupil Cleo', 'Pupil Dev'];
/** The second is ruled out by the first's clue, so it is in the class report. */
export const MISTAKES = ['8467', '8476'];

/** A class of four in its first round. Both boards have had the `MISTAKES`; `over` has ended, and `live` has not. */
export async function classInPlay(site, settings = {}) {
  const cup = await organise(site, 0, { name: 'Year 7B', roster: PUPILS, rounds: 2, ...settings });
  for (const name of PUPILS) await cup.enter(name);
  await cup.ask('start');
  const [over, live] = await cup.seated();
  for (const board of [over, live]) {
    const players = await cup.open(board);
    for (const code of MISTAKES) await playRound(board.match, players, [guess(code), guess(code)]);
  }
  await cup.play(over, 0);
  return Object.assign(cup, { over, live });
}

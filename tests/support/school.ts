import { guess, playRound } from './duel.ts';
import { organiseRace, RACE_SECRETS, seatOf, tryCodes } from './race.ts';
import { organise } from './tournament.ts';
import { eventually } from './waiting.ts';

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
  return Object.assign(cup, { over, live, endRound: () => cup.play(live, 1) });
}

/** The same class in a race's second round. `over` is a board of the first, in which everyone made the `MISTAKES`. */
export async function raceInPlay(site) {
  const cup = await organiseRace(site, 0, { name: 'Year 7B', roster: PUPILS, minutes: 60 });
  for (const name of PUPILS) await cup.enter(name);
  const everyoneTries = (round: number, codes: string[]) =>
    Promise.all(cup.players.map(async (pupil) => tryCodes(pupil, await seatOf(pupil, round), codes)));
  await cup.ask('start');
  await everyoneTries(1, [...MISTAKES, RACE_SECRETS[0]]);
  await cup.ask('next', { round: 2 });
  await everyoneTries(2, MISTAKES);
  const [[over], [live]] = [await cup.boards(1), await cup.boards(2)];
  await eventually(() =>
    cup.players[0].events('tournament:update').some(({ round, playing }) => round === 2 && playing > 0),
  );
  return Object.assign(cup, { over, live, endRound: () => everyoneTries(2, [RACE_SECRETS[1]]) });
}

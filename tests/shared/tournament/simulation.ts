import { BUILT_IN_GAMES } from '../../../shared/games/registry.ts';
import { createTournament } from '../../../shared/tournament/create.ts';
import { enter } from '../../../shared/tournament/entries.ts';
import { withResult } from '../../../shared/tournament/results.ts';
import { unfinishedBoards } from '../../../shared/tournament/tournament.ts';

/** An open tournament with entrants named 1, 2, …, whose players have the same ids. */
export function gather(format: string, count: number, settings = {}) {
  let ids = 0;
  const request = { name: 'Cup', format, game: 'gomoku', ...settings };
  const edit = createTournament(
    BUILT_IN_GAMES,
    request,
    'organiser',
    { now: 0, date: 0 },
    () => `e${++ids}`,
  ).value;
  for (let number = 1; number <= count; number++)
    enter(edit, { id: String(number), bot: false }, { code: 'code', name: String(number) });
  return edit;
}

/** Adds a round, and gives each board the result that `decide` returns: a kind and a winning seat. */
export function playRound(edit, pairings, decide) {
  edit.beginRound();
  edit.addBoards(pairings);
  edit.setBoards(unfinishedBoards(edit).map((board) => withResult(board, ...decide(board), 0)));
}

/** Every way to pair an even number of things. */
export function* pairingsOf([first, ...rest]) {
  if (first === undefined) yield [];
  for (const second of rest)
    for (const others of pairingsOf(rest.filter((each) => each !== second)))
      yield [[first, second], ...others];
}

/** The seats that an entrant had, such as `0110`. */
export function seatsOf({ rounds }, entrant: string) {
  const boards = rounds.flat().filter(({ entrants }) => entrants[1] !== null && entrants.includes(entrant));
  return boards.map(({ entrants }) => entrants.indexOf(entrant)).join('');
}

export const imbalance = (seats: string) => Math.abs(2 * seats.replaceAll('1', '').length - seats.length);

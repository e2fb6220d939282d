import { BUILT_IN_GAMES } from '../../../shared/games/registry.ts';
import { createTournament } from '../../../shared/tournament/create.ts';
import { Edit } from '../../../shared/tournament/edit.ts';
import { enter } from '../../../shared/tournament/entries.ts';
import { Ledger } from '../../../shared/tournament/ledger.ts';
import { withResult } from '../../../shared/tournament/results.ts';

/** An edit whose every change goes into its ledger at once. `rounds` has the whole records too. */
class LiveEdit extends Edit {
  rounds = [];
  entrants = this.base.entrants;

  setHeader(changes) {
    super.setHeader(changes);
    const ledger = this.base;
    ledger.setHeader(this.header);
    while (this.rounds.length < this.header.boardCounts.length) this.rounds.push([]);
    for (const entrant of this.changedEntrants.values())
      if (ledger.entrants.get(entrant.id) !== entrant) ledger.putEntrant(entrant);
    for (const pairing of this.changedPairings.splice(0)) {
      ledger.putPairing(pairing);
      this.rounds[pairing.round - 1][pairing.board - 1] = pairing;
    }
    this.baseHeader = this.header;
    ledger.settle();
  }
}

export const unfinishedOf = ({ rounds }) => rounds.flat().filter(({ result }) => !result);

/** Puts whole records into a new ledger, as a server does that has not read the tournament before. */
export function ledgerOf({ header, entrants, rounds }) {
  const ledger = new Ledger(header);
  for (const entrant of entrants.values()) ledger.putEntrant(entrant);
  for (const pairing of rounds.flat()) ledger.putPairing(pairing);
  ledger.settle();
  return ledger;
}

/** An open tournament with entrants named 1, 2, …, whose players have the same ids. */
export function gather(format: string, count: number, settings = {}) {
  let ids = 0;
  const request = { name: 'Cup', format, game: 'gomoku', ...settings };
  const [when, newId] = [{ now: 0, date: 0 }, () => `e${++ids}`];
  const made = createTournament(BUILT_IN_GAMES, request, 'organiser', when, newId).value;
  const edit = new LiveEdit(
    ledgerOf({ header: made.header, entrants: made.changedEntrants, rounds: [] }),
    when,
    newId,
  );
  for (let number = 1; number <= count; number++)
    enter(edit, { id: String(number), bot: false }, { code: 'code', name: String(number) });
  return edit;
}

/** Adds a round, and gives each board the result that `decide` returns: a kind and a winning seat. */
export function playRound(edit, pairings, decide) {
  edit.beginRound();
  edit.addPairings(pairings);
  edit.setPairings(unfinishedOf(edit).map((board) => withResult(board, ...decide(board), 0)));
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

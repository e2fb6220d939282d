import type { Options } from '../../../shared/games/bulls/options.ts';
import { cluesOf, type Action, type View } from '../../../shared/games/bulls/rules.ts';
import type { MatchView, Replay } from '../../../shared/protocol/matches.ts';
import { SEATS } from '../../../shared/seat.ts';

/** No guesses, then one more a step, by these seats in turn. */
function stepsTo({ secrets, guesses }: View, guessers: readonly number[]): View[] {
  return Array.from({ length: guessers.length + 1 }, (_, step) => ({
    secrets,
    guesses: guesses.map((clues, seat) =>
      clues.slice(0, guessers.slice(0, step).filter((guesser) => guesser === seat).length),
    ),
  }));
}

/** The guesses in the order that they were made. */
export function frames({ match, log }: Replay<View, Options, Action>): View[] {
  const guessers = log.filter(({ action }) => action.type === 'guess').map(({ seat }) => seat);
  return stepsTo(match.state ?? { secrets: [null, null], guesses: [[], []] }, guessers);
}

export function roundsIn(view: View): number {
  return Math.max(...view.guesses.map((clues) => clues.length));
}

/** A view does not say who guessed first in a round, so the seats go in order. A player's own secret stays hidden. */
export function history(state: View, { status }: MatchView<View, Options>): View[] {
  const guessers = Array.from({ length: roundsIn(state) }, (_, round) =>
    SEATS.filter((seat) => round < cluesOf(state, seat).length),
  );
  const secrets = state.secrets.map((secret) => (status === 'over' ? secret : null));
  return stepsTo({ secrets, guesses: state.guesses }, guessers.flat());
}

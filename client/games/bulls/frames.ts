import type { Options } from '../../../shared/games/bulls/options.ts';
import type { Action, View } from '../../../shared/games/bulls/rules.ts';
import type { Replay } from '../../../shared/protocol/views.ts';

/** The secrets with no guesses, then one more guess a step, in the order that they were made. */
export function frames({ match, log }: Replay<View, Options, Action>): View[] {
  const end = match.state ?? { secrets: [null, null], guesses: [[], []] };
  const guessers = log.filter(({ action }) => action.type === 'guess').map(({ seat }) => seat);
  return Array.from({ length: guessers.length + 1 }, (_, step) => ({
    secrets: end.secrets,
    guesses: end.guesses.map((clues, seat) =>
      clues.slice(0, guessers.slice(0, step).filter((guesser) => guesser === seat).length),
    ),
  }));
}

import { codeFault } from '../../../../shared/games/bulls/code.ts';
import { score, scoreText } from '../../../../shared/games/bulls/score.ts';
import { createStrategyBook } from '../../../../shared/games/bulls/strategy.ts';

export function cluesFor(secret, guesses) {
  return guesses.map((guess) => ({ guess, ...score(secret, guess) }));
}

/** A bot's guesses at a secret, until it solves or runs out of tries. Throws on one that the rules refuse. */
export function playOut(bot, options, secret, turn) {
  const ownSecret = '987654'.slice(0, options.length);
  const guesses = [];
  while (guesses.at(-1) !== secret && guesses.length < options.tries) {
    const view = { secrets: [null, ownSecret], guesses: [[], cluesFor(secret, guesses)] };
    const { type, code } = bot.choose({ seat: 1, options, view, ...turn });
    const fault = type === 'guess' ? codeFault(code, options, guesses) : type;
    if (fault) throw new Error(`${code} after ${guesses.join(' ')} is refused: ${fault}`);
    guesses.push(code);
  }
  return guesses;
}

const strategyFor = createStrategyBook();

/** A sure way to crack an unknown secret within a preset's tries. */
export function nextInTree(options, clues) {
  return clues.reduce((step, clue) => step.next.get(scoreText(clue)), strategyFor(options)).guess;
}

import fc from 'fast-check';
import { createBot } from '../../../../shared/games/bulls/bot.ts';
import { candidates } from '../../../../shared/games/bulls/candidates.ts';
import { codeFault } from '../../../../shared/games/bulls/code.ts';
import { PLAIN, PRESETS } from '../../../../shared/games/bulls/options.ts';
import { fits } from '../../../../shared/games/bulls/score.ts';
import { strategyLines } from '../../../../shared/games/bulls/strategy.ts';
import { BOT_LEVELS } from '../../../../shared/games/game.ts';
import { seededRandom } from '../../../../shared/random.ts';
import { anyOptions, codeFor } from './arbitraries.ts';
import { cluesFor, playOut } from './play.ts';

const bot = createBot();
const totalOf = (games) => games.reduce((total, guesses) => total + guesses.length, 0);

function turnOf(level, matchSeed, budgetMs = 1000) {
  let ms = 0;
  return { level, matchSeed, random: seededRandom(matchSeed), budgetMs, now: () => ms++ };
}

function playAll(level, options, secrets = candidates(options, [])) {
  const turn = turnOf(level, 'match');
  return secrets.map((secret) => playOut(bot, options, secret, turn));
}

function contradictsItself(guesses) {
  const clues = cluesFor(guesses.at(-1), guesses);
  return guesses.some((guess, index) => !clues.slice(0, index).every((clue) => fits(guess, clue)));
}

describe('the printed strategy', () => {
  test.each([
    ['standard', 5040, 26_274, 7],
    ['beginner', 720, 3575, 10],
    ['classic', 648, 3160, 9],
    ['colours', 1296, 5625, 6],
    ['advanced', 30_240, 173_127, 8],
  ])(
    'of %s solves all %i secrets in at most %i guesses, and %i for any one',
    (preset, count, total, most) => {
      const games = [...strategyLines(preset)].map((line) => line.split(' '));
      expect(games.map((guesses) => guesses.at(-1)).join()).toBe(candidates(PRESETS[preset], []).join());
      expect(games).toHaveLength(count);
      expect(totalOf(games)).toBeLessThanOrEqual(total);
      expect(games.filter((guesses) => guesses.length > most)).toEqual([]);

      // A real strategy cannot peek: the same scores so far always lead to the same legal guess.
      const planned = new Map();
      const faults = [];
      for (const guesses of games) {
        let scores = '';
        for (const { guess, a, b } of cluesFor(guesses.at(-1), guesses)) {
          if (planned.has(scores) ? planned.get(scores) !== guess : codeFault(guess, PRESETS[preset]))
            faults.push(guesses);
          planned.set(scores, guess);
          scores += `${a}${b}`;
        }
      }
      expect(faults).toEqual([]);
    },
  );

  test.each(['constructor', 'slippery'])('of %s, which has no tree, is an error', (preset) => {
    expect(() => [...strategyLines(preset)]).toThrow('PRESET must be one of: standard, ');
  });
});

describe('the hard bot', () => {
  test.each(['beginner', 'classic', 'colours'])(
    'plays %s as well as the printed strategy, though relabelled',
    (preset) => {
      const lengths = (games) => games.map((guesses) => guesses.length).sort();
      const printed = [...strategyLines(preset)].map((line) => line.split(' '));
      const played = playAll('hard', PRESETS[preset]);
      expect(lengths(played)).toEqual(lengths(printed));
      expect(played).not.toEqual(printed);
    },
  );

  test('plays Colours at the proven optimum', () => {
    expect(totalOf(playAll('hard', PRESETS.colours))).toBe(5625);
  });

  test('has no secret that is reliably bad for it', () => {
    const worst = [...strategyLines('standard')].find((line) => line.split(' ').length === 7).slice(-4);
    const games = Array.from({ length: 200 }, (_, match) =>
      playOut(bot, PRESETS.standard, worst, turnOf('hard', `${match}`)),
    );
    expect(totalOf(games) / games.length).toBeCloseTo(26_274 / 5040, 0);
    expect(new Set(games.map(([first]) => first)).size).toBeGreaterThan(180);
  });

  test('spends its last try on a guess that can win', () => {
    const options = { ...PRESETS.beginner, tries: 3 };
    const hopeless = candidates(options, []).filter((secret) => {
      const guesses = playOut(bot, options, secret, turnOf('hard', 'match', 0));
      return !cluesFor(secret, guesses.slice(0, -1)).every((clue) => fits(guesses.at(-1), clue));
    });
    expect(hopeless).toEqual([]);
  });

  test('finds its way from guesses that are not in its tree', () => {
    const clues = cluesFor('1023', ['0123', '0132']);
    const view = { secrets: [null, '1234'], guesses: [[], clues] };
    const action = bot.choose({ seat: 1, options: PRESETS.standard, view, ...turnOf('hard', 'match') });
    expect(action).toEqual({ type: 'guess', code: '1023' });
  });

  test('beats the medium bot with custom options', () => {
    const options = { length: 2, tries: 20, repeats: true, leadingZero: true, ...PLAIN };
    expect(totalOf(playAll('hard', options))).toBeLessThan(totalOf(playAll('medium', options)));
  });
});

test('medium never contradicts a clue, while easy often does and needs more guesses', () => {
  const options = { ...PRESETS.beginner, tries: 100 };
  const secrets = candidates(options, []).filter((_, index) => index % 7 === 0);
  const [easy, medium] = ['easy', 'medium'].map((level) => playAll(level, options, secrets));
  expect(medium.filter(contradictsItself)).toEqual([]);
  expect(easy.filter(contradictsItself).length).toBeGreaterThan(secrets.length / 2);
  expect(totalOf(easy)).toBeGreaterThan(totalOf(medium) + secrets.length);
});

test.each(BOT_LEVELS)('%s plays legally with any options, even with no time to think', (level) => {
  const matches = anyOptions
    .filter(({ length }) => length <= 4)
    .chain((options) => fc.tuple(fc.constant(options), codeFor(options), fc.constantFrom(0, 50)));
  fc.assert(
    fc.property(matches, ([options, secret, budgetMs]) => {
      const turn = turnOf(level, secret, budgetMs);
      const opening = bot.choose({
        seat: 1,
        options,
        view: { secrets: [null, null], guesses: [[], []] },
        ...turn,
      });
      expect([opening.type, codeFault(opening.code, options)]).toEqual(['secret', null]);
      const guesses = playOut(bot, options, secret, turn);
      expect(guesses.at(-1) === secret || guesses.length === options.tries).toBe(true);
    }),
    { seed: 7, numRuns: 25 },
  );
});

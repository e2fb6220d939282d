import fc from 'fast-check';
import { analyst } from '../../../../shared/games/bulls/analysis.ts';
import { createBot, hardBotClues } from '../../../../shared/games/bulls/bot.ts';
import { candidates } from '../../../../shared/games/bulls/candidates.ts';
import { advise } from '../../../../shared/games/bulls/coach.ts';
import { PRESETS } from '../../../../shared/games/bulls/options.ts';
import { rules, targetOf } from '../../../../shared/games/bulls/rules.ts';
import { schemas } from '../../../../shared/games/bulls/schemas.ts';
import { fits, score, scoreText, solves } from '../../../../shared/games/bulls/score.ts';
import { BOT_LEVELS } from '../../../../shared/games/game.ts';
import { seededRandom } from '../../../../shared/random.ts';
import { anySlipperyOptions } from './arbitraries.ts';

const start = (options, seed, solo = false) => rules.start({ options, solo, seed, opener: 0, botSeat: null });
const seenBy = (state, viewer, revealed = false) => rules.view(state, { viewer, revealed, tickInMs: null });
const guessing = (state, seat, code) => rules.act(state, seat, { type: 'guess', code }).value;
const rowsOf = (options, clues) => analyst.analyse(options, { secrets: [null], guesses: [clues] }).seats[0];
const faultsIn = (rows) =>
  rows.filter(({ guess, best, kind }) => best !== guess || /weak|mistake/.test(kind));

/** The sizes of the parts that the rule lets a guess leave, by score, worked out plainly. */
function allowedParts(secrets, guess) {
  const sizes = {};
  for (const secret of secrets.filter((each) => each !== guess)) {
    const text = scoreText(score(secret, guess));
    sizes[text] = (sizes[text] ?? 0) + 1;
  }
  const largest = Math.max(...Object.values(sizes));
  return Object.fromEntries(Object.entries(sizes).filter(([, size]) => 2 * size >= largest));
}

/** Matches of careful and careless guesses, stopped anywhere, as a resignation would. */
const anyMatch = fc
  .tuple(
    anySlipperyOptions,
    fc.string(),
    fc.boolean(),
    fc.array(fc.tuple(fc.boolean(), fc.nat()), { maxLength: 14, size: 'max' }),
  )
  .map(([options, seed, solo, choices]) =>
    choices.reduce(
      (state, [isCareful, number]) => {
        const seat = [number % 2, 1 - (number % 2)].find((each) => rules.toAct(state, each));
        if (seat === undefined) return state;
        const codes = candidates(options, isCareful ? state.guesses[seat] : []);
        return guessing(state, seat, codes[number % codes.length]) ?? state;
      },
      start(options, seed, solo),
    ),
  );

test('every score is true of the secret shown at the end, and until then nobody sees a secret or the seed', () => {
  fc.assert(
    fc.property(anyMatch, (state) => {
      const end = seenBy(state, null, true);
      expect(Object.keys(end)).toEqual(['secrets', 'guesses']);
      for (const [seat, clues] of end.guesses.entries()) {
        expect(candidates(state.options, [])).toContain(targetOf(end, seat));
        expect(clues.filter((clue) => !fits(targetOf(end, seat), clue))).toEqual([]);
      }
      for (const viewer of [0, 1, null])
        expect(seenBy(state, viewer)).toEqual({
          secrets: end.secrets.map(() => null),
          guesses: expect.any(Array),
        });
      expect(schemas.state.parse(JSON.parse(JSON.stringify(state)))).toEqual(state);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a score leaves at least half of the most that it could, and only the last secret is a win', () => {
  let wins = 0;
  fc.assert(
    fc.property(anyMatch, ({ options, guesses: [clues] }) => {
      for (const [index, clue] of clues.entries()) {
        const secrets = candidates(options, clues.slice(0, index));
        expect(solves(clue)).toBe(secrets.join() === clue.guess);
        if (solves(clue)) wins++;
        else expect(allowedParts(secrets, clue.guess)).toHaveProperty(scoreText(clue));
      }
    }),
    { seed: 2, numRuns: 60 },
  );
  expect(wins).toBeGreaterThan(2);
});

test('the seed draws among the allowed scores, each as often', () => {
  const counts = {};
  for (let seed = 0; seed < 1200; seed++) {
    const text = scoreText(guessing(start(PRESETS.slippery, `${seed}`), 0, '0123').guesses[0][0]);
    counts[text] = (counts[text] ?? 0) + 1;
  }
  // They leave 1,440, 1,260 and 720 secrets. A draw by size would give the last about 250.
  expect(Object.keys(counts).sort()).toEqual(['0A1B', '0A2B', '1A1B']);
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(350);
});

test('who guesses first in a round changes nothing', () => {
  const state = start(PRESETS.slippery, 'seed');
  expect(guessing(guessing(state, 1, '4567'), 0, '0123')).toEqual(
    guessing(guessing(state, 0, '0123'), 1, '4567'),
  );
});

test('a duel starts at turn 1, and takes no secret', () => {
  const state = start(PRESETS.slippery, 'seed');
  expect(rules.turn(state)).toBe(1);
  expect(rules.act(state, 0, { type: 'secret', code: '0123' }).error).toMatchObject({
    code: 'illegal_move',
    reason: 'secrets_set',
  });
});

test.each(BOT_LEVELS)('%s plays legally to the end, even with no time to think', (level) => {
  const bot = createBot();
  fc.assert(
    fc.property(anySlipperyOptions, fc.constantFrom(0, 50), (options, budgetMs) => {
      let [state, ms] = [start(options, 'seed'), 0];
      const turn = { level, options, matchSeed: '', random: seededRandom(level), budgetMs, now: () => ms++ };
      while (!rules.outcome(state, null)) {
        const seat = rules.toAct(state, 0) ? 0 : 1;
        const decision = rules.act(state, seat, bot.choose({ ...turn, seat, view: seenBy(state, seat) }));
        expect(decision).toMatchObject({ ok: true });
        state = decision.value;
      }
    }),
    { seed: 3, numRuns: 15 },
  );
});

describe('the analysis', () => {
  test('never faults the hard bot', () => {
    fc.assert(
      fc.property(
        fc.oneof(fc.constant(PRESETS.slippery), anySlipperyOptions),
        fc.string(),
        (options, seed) => {
          expect(faultsIn(rowsOf(options, hardBotClues(options, '', seed)))).toEqual([]);
        },
      ),
      { seed: 4, numRuns: 16 },
    );
  });

  test('never faults the coach', () => {
    fc.assert(
      fc.property(anySlipperyOptions, fc.string(), (options, seed) => {
        let state = start(options, seed, true);
        while (rules.toAct(state, 0)) state = guessing(state, 0, advise(options, state.guesses[0]).guess);
        expect(faultsIn(rowsOf(options, state.guesses[0]))).toEqual([]);
      }),
      { seed: 5, numRuns: 12 },
    );
  });

  test('averages over the scores that the secret may dodge to, and promises no win while it has room', () => {
    let offers = 0;
    fc.assert(
      fc.property(anyMatch, ({ options, guesses: [clues] }) => {
        for (const [index, row] of rowsOf(options, clues).entries()) {
          const secrets = candidates(options, clues.slice(0, index));
          const leftBy = (guess) =>
            Object.values(allowedParts(secrets, guess)).reduce(
              (mean, size, _, all) => mean + size / all.length,
              0,
            );
          expect(Math.abs(row.expected - leftBy(row.guess))).toBeLessThan(0.006);
          expect(Math.abs(row.bestExpected - leftBy(row.best))).toBeLessThan(0.006);
          if (row.best !== row.guess) offers++;
          if (index === options.tries - 1 && row.before > 1) expect(row.best).toBe(row.guess);
        }
      }),
      { seed: 6, numRuns: 25 },
    );
    expect(offers).toBeGreaterThan(5);
  });
});

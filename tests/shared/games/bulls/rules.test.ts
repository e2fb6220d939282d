import fc from 'fast-check';
import { PRESETS } from '../../../../shared/games/bulls/options.ts';
import { rules } from '../../../../shared/games/bulls/rules.ts';
import { schemas } from '../../../../shared/games/bulls/schemas.ts';
import { anyOptions, codeFor } from './arbitraries.ts';

const secret = (code) => ({ type: 'secret', code });
const guess = (code) => ({ type: 'guess', code });
const start = (options, solo = false, seed = 'seed') =>
  rules.start({ options, solo, seed, opener: 0, botSeat: null });
const seenBy = (state, viewer, revealed = false) => rules.view(state, { viewer, revealed, tickInMs: null });
const toAct = (state) => [rules.toAct(state, 0), rules.toAct(state, 1)];

function play(state, ...moves) {
  return moves.reduce((before, [seat, action]) => {
    const decision = rules.act(before, seat, action);
    expect(decision).toMatchObject({ ok: true });
    return decision.value;
  }, state);
}

/** Seat 0 looks for 5678, and seat 1 for 0123. */
const duel = (options = PRESETS.standard) => play(start(options), [0, secret('0123')], [1, secret('5678')]);
const round = (state, first, second) => play(state, [0, guess(first)], [1, guess(second)]);

describe('a duel', () => {
  test('turn 0 lasts until both secrets are set, in either order', () => {
    const half = play(start(PRESETS.standard), [1, secret('5678')]);
    expect([rules.turn(half), toAct(half)]).toEqual([0, [true, false]]);
    const both = play(half, [0, secret('０１２３')]);
    expect([rules.turn(both), toAct(both)]).toEqual([1, [true, true]]);
    expect(both).toEqual(duel());
  });

  test('a player sees their score at once, and the others when the round closes', () => {
    const pending = play(duel(), [1, guess('0132')]);
    const clue = { guess: '0132', a: 2, b: 2 };
    expect([rules.turn(pending), toAct(pending), rules.movesMade(pending, 1)]).toEqual([1, [true, false], 1]);
    expect(seenBy(pending, 1)).toEqual({ secrets: [null, '5678'], guesses: [[], [clue]] });
    expect(seenBy(pending, 0)).toEqual({ secrets: ['0123', null], guesses: [[], []] });
    expect(seenBy(pending, null)).toEqual({ secrets: [null, null], guesses: [[], []] });

    const closed = play(pending, [0, guess('1234')]);
    expect(rules.turn(closed)).toBe(2);
    expect(seenBy(closed, null).guesses).toEqual([[{ guess: '1234', a: 0, b: 0 }], [clue]]);
  });

  test('the end reveals both secrets and a pending guess', () => {
    expect(seenBy(play(duel(), [1, guess('4567')]), null, true)).toEqual({
      secrets: ['0123', '5678'],
      guesses: [[], [{ guess: '4567', a: 0, b: 0 }]],
    });
  });

  test.each([
    ['a guess before the secrets', start(PRESETS.standard), guess('1234'), 'illegal_move'],
    ['a second secret', play(start(PRESETS.standard), [0, secret('1234')]), secret('4321'), 'wrong_turn'],
    ['a secret in a round', duel(), secret('4321'), 'illegal_move'],
    ['a second guess in a round', play(duel(), [0, guess('1234')]), guess('x'), 'wrong_turn'],
    ['a guess after the end', round(duel(), '1234', '0123'), guess('5678'), 'wrong_turn'],
  ])('%s is refused', (_, state, action, code) => {
    expect(rules.act(state, 0, action)).toMatchObject({ ok: false, error: { code } });
  });

  test.each([
    [start(PRESETS.standard), secret('1123'), 'repeats'],
    [start(PRESETS.classic), secret('012'), 'leading_zero'],
    [duel(), guess('12345'), 'length'],
    [duel(), guess('12e4'), 'not_digits'],
    [round(duel(), '1234', '4567'), guess('１ ２ ３ ４'), 'already_guessed'],
  ])('the options bind secrets and guesses alike (%#)', (state, action, reason) => {
    expect(rules.act(state, 0, action)).toMatchObject({ ok: false, error: { code: 'invalid_code', reason } });
  });

  test('a player may guess their own secret, or what the opponent guessed', () => {
    const state = round(round(duel(), '0123', '4567'), '4567', '5678');
    expect(rules.turn(state)).toBe(3);
  });

  test('solving decides nothing until the round closes', () => {
    const pending = play(duel(), [0, guess('5678')]);
    expect([rules.outcome(pending, [1, 1]), toAct(pending)]).toEqual([null, [false, true]]);
  });

  test.each([
    ['5678', '4567', [9000, 1000], 0, 'solved'],
    ['1234', '0123', [1000, 9000], 1, 'solved'],
    ['5678', '0123', [5000, 6001], 0, 'faster'],
    ['5678', '0123', [6001, 5000], 1, 'faster'],
    ['5678', '0123', [5000, 6000], null, 'both_solved'],
    ['5678', '0123', null, null, 'both_solved'],
    ['1234', '4567', [1000, 9000], null, 'exhausted'],
  ])(
    'a last round of %s and %s with %j ms spent: winner %s, %s',
    (first, second, spentMs, winner, reason) => {
      const before = round(duel({ ...PRESETS.standard, tries: 2 }), '9876', '9876');
      expect(rules.outcome(before, spentMs)).toBeNull();
      const after = round(before, first, second);
      expect(rules.outcome(after, spentMs)).toEqual({ winner, reason });
      expect([rules.turn(after), toAct(after)]).toEqual([2, [false, false]]);
    },
  );
});

describe('solo play', () => {
  const begun = start({ ...PRESETS.standard, tries: 2 }, true);
  const [drawn] = seenBy(begun, 0, true).secrets;
  const misses = ['0123', '4567', '8901'].filter((code) => code !== drawn);

  test('starts at turn 1 with the secret hidden from its own player', () => {
    expect([rules.turn(begun), toAct(begun)]).toEqual([1, [true, false]]);
    expect(seenBy(begun, 0)).toEqual({ secrets: [null], guesses: [[]] });
  });

  test('solving wins, even on the last try', () => {
    const state = play(begun, [0, guess(misses[0])], [0, guess(drawn)]);
    expect(rules.outcome(state, null)).toEqual({ winner: 0, reason: 'solved' });
  });

  test('running out of tries has no winner', () => {
    const state = play(begun, [0, guess(misses[0])], [0, guess(misses[1])]);
    expect(rules.outcome(state, null)).toEqual({ winner: null, reason: 'exhausted' });
  });
});

describe('matches that differ only in what is hidden', () => {
  /** Everything that the engine passes on to a viewer. */
  const observed = (state, viewer) => [
    seenBy(state, viewer),
    rules.turn(state),
    toAct(state),
    rules.outcome(state, null),
  ];

  test('look the same, whatever the secrets and the pending guess', () => {
    const matches = anyOptions.chain((options) => {
      const code = codeFor(options);
      const world = fc.record({ secrets: fc.tuple(code, code), pending: code, solving: fc.boolean() });
      return fc.tuple(fc.constant(options), world, world, fc.constantFrom(0, 1));
    });
    fc.assert(
      fc.property(matches, ([options, one, other, mover]) => {
        const waiter = 1 - mover;
        const history = ({ secrets, pending, solving }) => {
          const first = play(start(options), [mover, secret(secrets[mover])]);
          const second = play(first, [waiter, secret(secrets[waiter])]);
          return [first, second, play(second, [mover, guess(solving ? secrets[waiter] : pending)])];
        };
        const sameAs = (world, viewer) => {
          const look = (states) => states.map((state) => observed(state, viewer));
          expect(look(history(world))).toEqual(look(history(one)));
        };
        sameAs(other, null);
        sameAs({ ...other, secrets: other.secrets.with(waiter, one.secrets[waiter]) }, waiter);
      }),
      { seed: 4 },
    );
  });

  test('look the same after any rounds that scored alike, refusals included', () => {
    // Swapping two digits that nobody has guessed changes the secret and none of its scores.
    const swap = (code) => code.replace(/[89]/g, (digit) => String(17 - Number(digit)));
    const guesses = fc.uniqueArray(
      fc.shuffledSubarray([...'01234567'], { minLength: 4, maxLength: 4 }).map((digits) => digits.join('')),
      { minLength: 1, maxLength: 6 },
    );
    const hidden = codeFor(PRESETS.standard).filter((code) => swap(code) !== code);
    fc.assert(
      fc.property(hidden, guesses, fc.string(), (code, tried, junk) => {
        const [one, other] = [code, swap(code)].map((set) => {
          const opened = play(start(PRESETS.standard), [0, secret('6789')], [1, secret(set)]);
          const state = tried.reduce((before, next) => round(before, next, next), opened);
          const refusals = [guess(`${junk}x`), guess(tried[0]), secret(code)].map((action) =>
            rules.act(state, 0, action),
          );
          return [observed(state, 0), observed(state, null), refusals];
        });
        expect(one).toEqual(other);
      }),
      { seed: 5 },
    );
  });

  test('look the same in solo play, whatever the seed', () => {
    fc.assert(
      fc.property(anyOptions, fc.string(), fc.constantFrom(0, null), (options, seed, viewer) => {
        expect(observed(start(options, true, seed), viewer)).toEqual(observed(start(options, true), viewer));
      }),
      { seed: 6 },
    );
  });
});

test('a state survives being stored, leading zeros and all', () => {
  const state = round(duel(), '0567', '0132');
  expect(schemas.state.parse(JSON.parse(JSON.stringify(state)))).toEqual(state);
});

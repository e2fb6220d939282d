import { frames, history } from '../../../../client/games/bulls/frames.ts';
import { spoilerFreeResult } from '../../../../client/games/bulls/share.ts';
import { PRESETS } from '../../../../shared/games/bulls/options.ts';
import { cluesFor } from '../../../shared/games/bulls/play.ts';

const state = {
  secrets: ['0123', '5678'],
  guesses: [cluesFor('5678', ['6578', '5678']), cluesFor('0123', ['4567', '3924'])],
};

test('a replay adds one guess a step, in the order that they were made', () => {
  const entry = (type) => (seat) => ({ seat, action: { type } });
  const log = [...[1, 0].map(entry('secret')), ...[1, 0, 0, 1].map(entry('guess'))];
  const steps = frames({ match: { state }, log });
  expect(steps.map(({ guesses }) => guesses.map((clues) => clues.length).join())).toEqual([
    '0,0',
    '0,1',
    '1,1',
    '2,1',
    '2,2',
  ]);
  expect(steps.at(-1)).toEqual(state);
});

test('a match that nobody joined has one empty step', () => {
  expect(frames({ match: { state: null }, log: [] })).toEqual([{ secrets: [null, null], guesses: [[], []] }]);
});

test('the shared result shows scores, but no digits or places', () => {
  expect(spoilerFreeResult(PRESETS.standard, state, ['Ada', '小明'])).toBe(
    'Ada 2/10\n🟢🟢🟨🟨\n🟢🟢🟢🟢\n\n小明 X/10\n⚪⚪⚪⚪\n🟢🟨⚪⚪',
  );
});

test("a live match's steps go round by round, and hide a player's own secret", () => {
  const live = { secrets: ['0123', null], guesses: [state.guesses[0], state.guesses[1].slice(0, 1)] };
  const steps = history(live, { status: 'playing' });
  expect(steps.map(({ guesses }) => guesses.map((clues) => clues.map(({ guess }) => guess)))).toEqual([
    [[], []],
    [['6578'], []],
    [['6578'], ['4567']],
    [['6578', '5678'], ['4567']],
  ]);
  expect(steps.flatMap(({ secrets }) => secrets)).not.toContain('0123');
});

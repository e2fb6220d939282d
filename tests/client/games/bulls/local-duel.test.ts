import fc from 'fast-check';
import {
  readDuel,
  seatToMove,
  startDuel,
  withCode,
  writeDuel,
} from '../../../../client/games/bulls/local-duel.ts';
import { PRESETS } from '../../../../shared/games/bulls/options.ts';
import { rules } from '../../../../shared/games/bulls/rules.ts';
import { anyOptions, anySlipperyOptions, codeFor } from '../../../shared/games/bulls/arbitraries.ts';

const playAll = (options, codes) =>
  codes.reduce((duel, code) => withCode(duel, code).value ?? duel, startDuel('id', options));

test('the second player gets their guess after the first has solved', () => {
  const duel = playAll(PRESETS.standard, ['0123', '4567', '4567']);
  expect([seatToMove(duel), rules.outcome(duel.state, null)]).toEqual([1, null]);
  expect(rules.outcome(withCode(duel, '0123').value.state, null)).toEqual({
    winner: null,
    reason: 'both_solved',
  });
});

test('a saved duel reads back as it was', () => {
  const duels = fc
    .oneof(anyOptions, anySlipperyOptions)
    .chain((options) => fc.array(codeFor(options)).map((codes) => playAll(options, codes)));
  fc.assert(
    fc.property(duels, (duel) => {
      expect(readDuel(writeDuel(duel))).toEqual(duel);
    }),
    { seed: 8 },
  );
});

test('a duel that 0.2.0 saved reads as it was', () => {
  expect(readDuel('id 4 10 false true 0123 4567 4561')).toEqual(
    playAll(PRESETS.standard, ['0123', '4567', '4561']),
  );
});

test.each([
  '',
  'id 4,3,false 10 false true',
  'id 4,x,false 10 true true',
  '{"id":1}',
  'id 9 10 false true',
  'id 4 0 false true',
  'id 4 10 false true 1123',
])('the damaged save %j is no duel', (saved) => {
  expect(readDuel(saved)).toBeNull();
});

import fc from 'fast-check';
import { linkedPage, meantHash, meantPath } from '../../../shared/protocol/links.ts';

test.each([
  ['join/abcd2345.', 'join/abcd2345'],
  ['join/abcd2345)', 'join/abcd2345'],
  ['join/abcd2345).', 'join/abcd2345'],
  [encodeURI('join/abcd2345，等你'), 'join/abcd2345'],
  [encodeURI('join/abcd2345等你'), 'join/abcd2345'],
  [encodeURI('join/abcd2345 see you there'), 'join/abcd2345'],
  [encodeURI('join/ＡＢＣＤ－２３４５'), 'join/ABCD-2345'],
  ['join/abcd%202345', 'join/abcd%202345'],
  ['m/abcd2345/replay!', 'm/abcd2345/replay'],
  ['player/bot-easy,', 'player/bot-easy'],
  ['about/', 'about'],
  [')', ''],
  ['icon.svg', undefined],
  ['.well-known/security.txt', undefined],
  ['m/.', undefined],
  ['join/.', 'join'],
  ['m/%E0', undefined],
])('the path %s means %s', (path, meant) => {
  expect(meantPath(path)).toBe(meant);
});

test('a path that is meant means itself', () => {
  fc.assert(
    fc.property(fc.constantFrom('', 'm/', 'join/abcd'), fc.string({ unit: 'binary' }), (start, rest) => {
      const meant = meantPath(start + rest);
      if (meant !== undefined) expect(meantPath(meant)).toBe(meant);
    }),
    { seed: 1 },
  );
});

test('a code after # keeps its own dashes, and loses what follows', () => {
  expect(['a-B_c-', 'a-B_c-.', 'a-B_c-%EF%BC%8C'].map(meantHash)).toEqual(['a-B_c-', 'a-B_c-', 'a-B_c-']);
});

test.each([
  ['Watch this: https://duel.example/games/m/abcd2345.', 'm/abcd2345'],
  ['192.168.1.4:3000/join/abcd2345，等你', 'join/abcd2345'],
  ['(http://duel.example/move#a-B_c)', 'move#a-B_c'],
  ['http://duel.example/m/abcd2345/replay?step=4 was the blunder', 'm/abcd2345/replay?step=4'],
  ['http://duel.example/', undefined],
  ['abcd', undefined],
])('the message %s leads to %s', (message, page) => {
  expect(linkedPage(message)).toBe(page);
});

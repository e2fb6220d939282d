import { headingOfKey, Swipe } from '../../../../client/games/snake/gestures.ts';

test.each([
  ['an arrow', 'ArrowLeft', 'ArrowLeft', 'left'],
  ['an arrow on the number pad', 'ArrowUp', 'Numpad8', 'up'],
  ['W with Caps Lock', 'W', 'KeyW', 'up'],
  ['S under an input method', 'Process', 'KeyS', 'down'],
  ['the A place on a French keyboard', 'q', 'KeyA', 'left'],
  ['another key', 'x', 'KeyX', undefined],
])('%s', (_, key, code, heading) => {
  expect(headingOfKey({ key, code })).toBe(heading);
});

test.each([
  [
    'a wobbly tap is no turn',
    [
      [4, -6],
      [-5, 8],
    ],
    [],
  ],
  [
    'a long stroke is one turn',
    [
      [0, 20],
      [3, 60],
      [5, 120],
    ],
    ['down'],
  ],
  [
    'a U drawn without lifting is three',
    [
      [0, 30],
      [30, 32],
      [32, 0],
    ],
    ['down', 'right', 'up'],
  ],
  [
    'a diagonal does not zigzag',
    [
      [20, 18],
      [38, 39],
      [60, 58],
      [78, 80],
    ],
    ['right'],
  ],
])('%s', (_, points, headings) => {
  const swipe = new Swipe(0, 0);
  expect(points.map(([x, y]) => swipe.moveTo(x, y)).filter(Boolean)).toEqual(headings);
});

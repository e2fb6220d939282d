import { layoutOf } from '../../../../shared/games/snake/layouts.ts';
import { start } from '../../../../shared/games/snake/rules.ts';
import { CLASSIC, walkable } from './positions.ts';

const STAGES = [2, 3, 4, 5, 6, 7, 8, 9];
const mirrored = (points) => points.map(([x, y]) => [14 - x, 14 - y]);
const around = ([x, y]) =>
  [
    [x + 1, y],
    [x - 1, y],
    [x, y + 1],
    [x, y - 1],
  ].map(String);

test('stage 1 is empty, each later one has more obstacles, and 2 to 9 repeat', () => {
  expect(layoutOf(1)).toEqual([]);
  for (const stage of STAGES) {
    expect(layoutOf(stage).length).toBeGreaterThan(layoutOf(stage - 1).length);
    expect(layoutOf(stage + 8)).toEqual(layoutOf(stage));
    expect(layoutOf(stage + 16)).toEqual(layoutOf(stage));
  }
});

describe.each(STAGES)('stage %i', (stage) => {
  const layout = layoutOf(stage);
  const open = walkable([[7, 7]], layout, false);

  test('leaves one field, with no dead end, even while only part of it has landed', () => {
    expect(open.size).toBe(225 - layout.length);
    const exits = (point) => around(point).filter((cell) => open.has(cell)).length;
    expect([...open].filter((cell) => exits(cell.split(',').map(Number)) < 2)).toEqual([]);
    expect(layout.filter((point) => exits(point) === 0)).toEqual([]);
  });

  test.each([false, true])(
    'starts whole and symmetric, with a clear run for each snake (wrap: %s)',
    (wrap) => {
      const { snakes, food, obstacles } = start({
        options: { ...CLASSIC, stage, wrap },
        solo: false,
        seed: 's',
      });
      expect(obstacles).toEqual(layout);
      expect(mirrored(obstacles).reverse()).toEqual(obstacles);
      expect(snakes[1].body).toEqual(mirrored(snakes[0].body));
      expect(snakes.map(({ body, heading }) => [body.length, heading])).toEqual([
        [3, 'right'],
        [3, 'left'],
      ]);
      expect(food.at).toEqual([7, 7]);
      expect(obstacles.filter(([, y]) => y === snakes[0].body[0][1])).toEqual([]);
    },
  );
});

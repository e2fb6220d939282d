// @ts-check

/** How many discs ahead each level looks. */
const DEPTHS = { easy: 1, medium: 3, hard: 8 };
const WIN = 100_000;
/** What a run of four places is worth with so many of one side's discs in it, and none of the other's. */
const WORTH = [0, 1, 4, 16, 0];

/**
 * For each place, the runs of four through it, by their numbers.
 * @param {number} width
 * @param {number} rows
 */
function runsThrough(width, rows) {
  /** @type {number[][]} */
  const through = Array.from({ length: width * rows }, () => []);
  let count = 0;
  for (let x = 0; x < width; x++)
    for (let y = 0; y < rows; y++)
      for (const step of [rows, 1, rows + 1, rows - 1]) {
        const [endX, endY] = [x + (step === 1 ? 0 : 3), y + (step === 1 ? 3 : 3 * (step - rows))];
        if (endX >= width || endY < 0 || endY >= rows) continue;
        for (let place = 0; place < 4; place++) through[x * rows + y + place * step].push(count);
        count++;
      }
  return { through, count };
}

/**
 * Negamax with alpha-beta pruning. It keeps each side's count of discs in every run, so a move is cheap to judge.
 * @param {import('./game.js').View} view
 * @param {number} seat
 * @param {keyof typeof DEPTHS} level
 */
export function bestColumn({ columns, rows }, seat, level) {
  const { through, count } = runsThrough(columns.length, rows);
  const discs = [new Int8Array(count), new Int8Array(count)];
  const heights = columns.map(() => 0);
  const middle = (columns.length - 1) / 2;
  const order = [...columns.keys()].sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));

  /** @type {(column: number, side: number) => number} What the disc gains that side. */
  function drop(column, side) {
    let gain = 0;
    for (const run of through[column * rows + heights[column]++]) {
      const [own, other] = [discs[side][run]++, discs[1 - side][run]];
      if (other === 0) gain += own === 3 ? WIN : WORTH[own + 1] - WORTH[own];
      else if (own === 0) gain += WORTH[other];
    }
    return gain;
  }

  /** @type {(column: number, side: number, depth: number, score: number, least: number, most: number) => number} */
  function valueOf(column, side, depth, score, least, most) {
    const gain = drop(column, side);
    const isWon = gain >= WIN;
    let value = isWon ? WIN + depth : score + gain;
    if (!isWon && depth > 1) {
      value = Infinity;
      for (const reply of order) {
        if (heights[reply] === rows || value <= least) continue;
        const answer = valueOf(reply, 1 - side, depth - 1, -score - gain, -Math.min(most, value), -least);
        value = Math.min(value, -answer);
      }
      if (value === Infinity) value = 0;
    }
    for (const run of through[column * rows + --heights[column]]) discs[side][run]--;
    return value;
  }

  columns.forEach((stack, column) => stack.forEach((side) => drop(column, side)));
  // A little chance, so that no two games are alike.
  const chance = level === 'easy' ? 20 : 3;
  const judged = order
    .filter((column) => heights[column] < rows)
    .map((column) => {
      const value = valueOf(column, seat, DEPTHS[level], 0, -Infinity, Infinity);
      return { column, value: value + (Math.abs(value) < WIN ? Math.random() * chance : 0) };
    });
  return judged.reduce((best, each) => (each.value > best.value ? each : best)).column;
}

// Fits the evaluation and the order of moves to games from self-play.ts, and prints the bot's weights.ts.
// Usage: npx tsx scripts/gomoku/fit.ts FILE... > weights.ts
import {
  COUNT_FEATURES,
  countFeature,
  NEAR_KINDS,
  nearness,
  PROMISE_UNIT,
  SCORE_UNIT,
  WORTH_UNIT,
} from '../../shared/games/gomoku/bot/evaluation.ts';
import { Grid } from '../../shared/games/gomoku/bot/grid.ts';
import { candidates } from '../../shared/games/gomoku/bot/moves.ts';
import { COMBINATION_OF } from '../../shared/games/gomoku/bot/patterns.ts';
import { PROVEN } from '../../shared/games/gomoku/bot/search.ts';
import { BUILD_UP, FOUR_THREE, UNSTOPPABLE } from '../../shared/games/gomoku/bot/threats.ts';
import { cellOf } from '../../shared/games/gomoku/cells.ts';
import { BOARD, readGames, type Game } from './games.ts';
import { Model } from './model.ts';

const BATCH = 256;
/** A position's target leans on what the searches after it found, by this much less for each move between. */
const FORESIGHT = 0.7;
/** One game in this many is kept out of the fit, to show whether it holds for others. */
const HELD_OUT = 16;

interface Position {
  /** Pairs of an input and how often it counts. */
  inputs: Int16Array;
  target: number;
}

/** Four inputs for each move, with the best move first. */
type Moves = Int16Array;

interface Samples {
  positions: Position[];
  moves: Moves[];
}

const sigmoid = (x: number): number => 1 / (1 + Math.exp(-x));
const combination = (grid: Grid, who: number, cell: number): number =>
  who * Model.SECOND + (COMBINATION_OF[grid.pattern(grid.side ^ who, cell)] ?? 0);

function positionInputs(grid: Grid): Int16Array {
  const counts = new Map<number, number>();
  const add = (input: number, times: number): unknown => counts.set(input, (counts.get(input) ?? 0) + times);
  for (const who of [0, 1]) {
    for (const cell of grid.cells) add(combination(grid, who, cell), 1 - 2 * who);
    for (let threat = BUILD_UP; threat <= FOUR_THREE; threat++)
      add(Model.EXTRA + countFeature(grid, who, threat), 1);
  }
  const inputs = new Int16Array(2 * counts.size);
  [...counts].forEach((pair, index) => inputs.set(pair, 2 * index));
  return inputs;
}

function moveInputs(grid: Grid, best: number): Moves {
  const cells = [best, ...candidates(grid).filter((cell) => cell !== best && !grid.isIdle(cell))];
  const inputs = new Int16Array(4 * cells.length);
  cells.forEach((cell, index) => {
    for (const who of [0, 1]) {
      inputs[4 * index + who] = combination(grid, who, cell);
      inputs[4 * index + 2 + who] = Model.EXTRA + who * NEAR_KINDS + nearness(cell, grid.stoneBack(1 + who));
    }
  });
  return inputs;
}

function collect({ moves, thoughts, winner }: Game, samples: Samples): void {
  const grid = new Grid(BOARD, moves);
  let blacksChance = winner === null ? 0.5 : 1 - winner;
  for (const { stones, best, score, strays } of thoughts.toReversed()) {
    while (grid.played.length > stones) grid.takeBack();
    const found = sigmoid((grid.side === 0 ? score : -score) / SCORE_UNIT);
    blacksChance = strays || Math.abs(score) >= PROVEN ? found : found + FORESIGHT * (blacksChance - found);
    if (score > -PROVEN) samples.moves.push(moveInputs(grid, cellOf(best)));
    if (grid.count(0, UNSTOPPABLE) + grid.count(1, UNSTOPPABLE) > 0) continue;
    samples.positions.push({
      inputs: positionInputs(grid),
      target: grid.side === 0 ? blacksChance : 1 - blacksChance,
    });
  }
}

/** Each gives a sample's loss, and adds its slopes to the model. */
function positionLoss({ values, slopes }: Model, { inputs, target }: Position): number {
  let sum = 0;
  for (let i = 0; i < inputs.length; i += 2) sum += (values[inputs[i] ?? 0] ?? 0) * (inputs[i + 1] ?? 0);
  const error = sigmoid(sum) - target;
  for (let i = 0; i < inputs.length; i += 2) {
    const input = inputs[i] ?? 0;
    slopes[input] = (slopes[input] ?? 0) + error * (inputs[i + 1] ?? 0);
  }
  return error ** 2;
}

const odds = new Float64Array(BOARD.size ** 2);

function movesLoss({ values, slopes }: Model, inputs: Moves): number {
  let total = 0;
  for (let i = 0; i < inputs.length; i += 4) {
    let sum = 0;
    for (let j = i; j < i + 4; j++) sum += values[inputs[j] ?? 0] ?? 0;
    total += odds[i >> 2] = Math.exp(sum);
  }
  for (let i = 0; i < inputs.length; i++) {
    const input = inputs[i] ?? 0;
    slopes[input] = (slopes[input] ?? 0) + (odds[i >> 2] ?? 0) / total - (i < 4 ? 1 : 0);
  }
  return -Math.log((odds[0] ?? 0) / total);
}

interface Fit<Sample> {
  name: string;
  model: Model;
  lossOf: (model: Model, sample: Sample) => number;
  steps: number;
  rate: number;
}

function fit<Sample>(
  { name, model, lossOf, steps, rate }: Fit<Sample>,
  samples: Sample[],
  others: Sample[],
): Model {
  // A large prime stride takes the samples in an order that has nothing to do with their games.
  for (let step = 0, at = 0; step < steps; step++) {
    for (let i = 0; i < BATCH; i++) {
      const sample = samples[(at = (at + 1_000_003) % samples.length)];
      if (sample) lossOf(model, sample);
    }
    model.step(BATCH, rate * (1 - step / steps));
  }
  const mean = (some: Sample[]): string =>
    (some.reduce((sum, sample) => sum + lossOf(model, sample), 0) / some.length).toFixed(4);
  console.error(`${name}: ${samples.length} samples, loss ${mean(samples)}, held out ${mean(others)}`);
  return model;
}

const games = process.argv.slice(2).flatMap(readGames);
if (games.length < HELD_OUT) {
  console.error(`Give files from self-play.ts, with at least ${HELD_OUT} games.`);
  process.exit(2);
}
const used: Samples = { positions: [], moves: [] };
const heldOut: Samples = { positions: [], moves: [] };
games.forEach((game, index) => collect(game, index % HELD_OUT === 0 ? heldOut : used));

// The more games there are, the less the weights need to be held near 0.
const [moving, waiting, counts] = fit(
  {
    name: 'Evaluation',
    model: new Model(COUNT_FEATURES, 100 / used.positions.length),
    lossOf: positionLoss,
    steps: 3000,
    rate: 0.002,
  },
  used.positions,
  heldOut.positions,
).rounded(WORTH_UNIT);
const [attack, block, near] = fit(
  {
    name: 'Moves',
    model: new Model(2 * NEAR_KINDS, 10 / used.moves.length),
    lossOf: movesLoss,
    steps: 1500,
    rate: 0.02,
  },
  used.moves,
  heldOut.moves,
).rounded(PROMISE_UNIT);

console.log(`// Made by scripts/gomoku/fit.ts from ${games.length} games of self-play.`);
console.log(`export const WEIGHTS = ${JSON.stringify({ moving, waiting, counts, attack, block, near })};`);

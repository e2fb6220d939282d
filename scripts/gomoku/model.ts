import { COMBINATIONS, FEATURES, featuresOf } from '../../shared/games/gomoku/bot/patterns.ts';

const FEATURES_OF = COMBINATIONS.map((shapes) => Int32Array.from(featuresOf(shapes)));

/**
 * Weights that are fitted with Adam. A sample names inputs: a combination in the first table of patterns, one in the
 * second, or one of the extra weights after them.
 */
export class Model {
  static readonly SECOND = COMBINATIONS.length;
  static readonly EXTRA = 2 * COMBINATIONS.length;

  /** By input: its value, and the slope of the loss that the samples of a batch have added. */
  readonly values: Float64Array;
  readonly slopes: Float64Array;
  private readonly weights: Float64Array;
  private readonly means: Float64Array;
  private readonly squares: Float64Array;
  private readonly inputs: Int32Array[];
  private steps = 0;

  constructor(
    extras: number,
    private readonly decay: number,
  ) {
    this.inputs = [
      ...FEATURES_OF,
      ...FEATURES_OF.map((features) => features.map((feature) => FEATURES + feature)),
      ...Array.from({ length: extras }, (_, index) => Int32Array.of(2 * FEATURES + index)),
    ];
    this.values = new Float64Array(this.inputs.length);
    this.slopes = new Float64Array(this.inputs.length);
    this.weights = new Float64Array(2 * FEATURES + extras);
    this.means = new Float64Array(this.weights.length);
    this.squares = new Float64Array(this.weights.length);
  }

  step(batch: number, rate: number): void {
    const { weights, means, squares, slopes, values } = this;
    const gradient = weights.map((weight) => this.decay * weight);
    this.inputs.forEach((features, input) => {
      const slope = (slopes[input] ?? 0) / batch;
      if (slope !== 0) for (const feature of features) gradient[feature] = (gradient[feature] ?? 0) + slope;
    });
    slopes.fill(0);
    this.steps++;
    const size = (rate * Math.sqrt(1 - 0.999 ** this.steps)) / (1 - 0.9 ** this.steps);
    gradient.forEach((slope, i) => {
      const mean = (means[i] = 0.9 * (means[i] ?? 0) + 0.1 * slope);
      const square = (squares[i] = 0.999 * (squares[i] ?? 0) + 0.001 * slope ** 2);
      weights[i] = (weights[i] ?? 0) - (size * mean) / (Math.sqrt(square) + 1e-8);
    });
    this.inputs.forEach((features, input) => {
      let value = 0;
      for (const feature of features) value += weights[feature] ?? 0;
      values[input] = value;
    });
  }

  /** The first table, the second and the extras, as whole numbers. */
  rounded(unit: number): [number[], number[], number[]] {
    const all = [...this.weights].map((weight) => Math.round(unit * weight));
    return [all.slice(0, FEATURES), all.slice(FEATURES, 2 * FEATURES), all.slice(2 * FEATURES)];
  }
}

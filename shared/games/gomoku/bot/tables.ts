import type { Rule } from '../options.ts';
import { COMBINATION_OF, COMBINATIONS, featuresOf } from './patterns.ts';
import { Shapes } from './shapes.ts';
import { mayBeFoul, restrictedThreatOf, threatOf } from './threats.ts';
import { WEIGHTS } from './weights.ts';

/** White's half of each table starts here, after black's. */
export const WHITE = 1 << 16;

/** All that a grid looks up under one rule. The tables are by colour and pattern. */
export interface Tables {
  shapes: Shapes;
  threats: Uint8Array;
  /** 1 where a stone needs Renju's full test. */
  doubts: Uint8Array;
  /** What the point is worth to black, with black to move; and, times 65,536, with white to move. */
  worths: Int32Array;
  /** How promising it is to play one's own such point, and to take the opponent's. */
  attacks: Int16Array;
  blocks: Int16Array;
}

type PointValues = Record<'threat' | 'doubt' | 'moving' | 'waiting' | 'attack' | 'block', number>;

function weigh(weights: readonly number[], features: readonly number[]): number {
  return features.reduce((sum, feature) => sum + (weights[feature] ?? 0), 0);
}

function tabulate(rule: Rule): Tables {
  const tables = {
    shapes: new Shapes(rule),
    threats: new Uint8Array(2 * WHITE),
    doubts: new Uint8Array(2 * WHITE),
    worths: new Int32Array(2 * WHITE),
    attacks: new Int16Array(2 * WHITE),
    blocks: new Int16Array(2 * WHITE),
  };
  const describe = (shapes: readonly number[], isRestricted: boolean): PointValues => {
    const isDoubtful = isRestricted && mayBeFoul(shapes);
    // The weights know no fouls, so a likely foul counts as a point with nothing on it.
    const usable = isDoubtful ? [] : featuresOf(shapes);
    return {
      threat: isRestricted ? restrictedThreatOf(shapes) : threatOf(shapes),
      doubt: Number(isDoubtful),
      moving: weigh(WEIGHTS.moving, usable),
      waiting: weigh(WEIGHTS.waiting, usable),
      attack: weigh(WEIGHTS.attack, usable),
      block: weigh(WEIGHTS.block, usable),
    };
  };
  const white = COMBINATIONS.map((shapes) => describe(shapes, false));
  const black = rule === 'renju' ? COMBINATIONS.map((shapes) => describe(shapes, true)) : white;
  for (let index = 0; index < 2 * WHITE; index++) {
    const point = (index < WHITE ? black : white)[COMBINATION_OF[index % WHITE] ?? 0];
    if (!point) continue;
    const { moving, waiting } = point;
    tables.threats[index] = point.threat;
    tables.doubts[index] = point.doubt;
    tables.worths[index] = index < WHITE ? moving + (waiting << 16) : -waiting - (moving << 16);
    tables.attacks[index] = point.attack;
    tables.blocks[index] = point.block;
  }
  return tables;
}

const made: Partial<Record<Rule, Tables>> = {};

export function tablesOf(rule: Rule): Tables {
  return (made[rule] ??= tabulate(rule));
}

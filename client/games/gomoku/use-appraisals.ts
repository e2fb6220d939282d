import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Point } from '../../../shared/games/gomoku/board.ts';
import type { Appraisal } from '../../../shared/games/gomoku/moments.ts';
import type { BoardRules } from '../../../shared/games/gomoku/notation/tree.ts';
import { Reviews } from './reviews.ts';

/** A worker that ends with its screen. */
export function useReviews(): Reviews {
  const reviews = useMemo(() => new Reviews(), []);
  useEffect(() => () => reviews.close(), []);
  return reviews;
}

export interface Appraisals {
  /** Those of the last positions so far. They come from the end, since a later proof helps an earlier one. */
  known: readonly Appraisal[];
  status: 'working' | 'done' | 'failed';
}

/** Appraises the positions of a game, from that after `first` stones to its end. */
export function useAppraisals(
  reviews: Reviews,
  rules: BoardRules,
  moves: readonly Point[],
  first = 0,
): Appraisals {
  const key = `${rules.size} ${rules.rule} ${first} ${moves.join(' ')}`;
  const [result, setResult] = useState<Appraisals & { key: string }>();

  useEffect(() => {
    let isWanted = true;
    async function appraiseFrom(count: number, later: readonly Appraisal[]): Promise<void> {
      const appraisal = await reviews.appraise(rules, moves.slice(0, count));
      if (!isWanted) return;
      const known = appraisal ? [appraisal, ...later] : later;
      const status = !appraisal ? 'failed' : count > first ? 'working' : 'done';
      setResult({ key, known, status });
      if (status === 'working') void appraiseFrom(count - 1, known);
    }
    // A held arrow key passes through many positions, and only the last is wanted.
    const timer = setTimeout(() => void appraiseFrom(moves.length, []), 80);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key]);

  return result?.key === key ? result : { known: [], status: 'working' };
}

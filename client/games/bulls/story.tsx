import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { secretsLeft, turningPoint, type TurningPoint } from '../../../shared/games/bulls/chase.ts';
import type { Options } from '../../../shared/games/bulls/options.ts';
import { cluesOf, type View } from '../../../shared/games/bulls/rules.ts';
import { otherSeat, type Pair, type Seat } from '../../../shared/seat.ts';
import { t } from '../../kit/i18n/text.ts';
import { inSentence } from './pegs.ts';
import { Sentence } from './symbol.tsx';

function describeMargin(left: number, loser: string | null): string {
  if (left === 1)
    return loser === null
      ? t('You were one guess behind.')
      : t('{name} was one guess behind.', { name: loser });
  return loser === null
    ? t('You still had {count, number} secrets to choose from.', { count: left })
    : t('{name} still had {count, number} secrets to choose from.', { name: loser, count: left });
}

function describeTurn({ round, guess, before, after, loserAfter }: TurningPoint, symbols: number): string {
  const code = inSentence(guess, symbols);
  if (after > 0)
    return t(
      'The turning point: in round {round}, {code} left {after, plural, one {# possible secret} other {# possible secrets}} against {others, number}.',
      { round, code, after, others: loserAfter },
    );
  return before > 1
    ? t('The turning point: in round {round}, {code} was a chance of 1 in {before, number}.', {
        round,
        code,
        before,
      })
    : t('The turning point: in round {round} both had the clues, and only {code} used them.', {
        round,
        code,
      });
}

interface StoryProps {
  options: Options;
  view: View;
  names: Pair<string>;
  you: Seat | null;
  winner: Seat;
}

/** How close a duel was, and where it turned, by the counts that the analysis shows. */
export function Story({ options, view, names, you, winner }: StoryProps): JSX.Element | null {
  const loser = otherSeat(winner);
  const { turn, left } = useMemo(
    () => ({ turn: turningPoint(options, view, winner), left: secretsLeft(options, cluesOf(view, loser)) }),
    [winner],
  );
  if (!turn) return null;
  return (
    <p class="bulls-story">
      <b>{describeMargin(left, loser === you ? null : names[loser])}</b>{' '}
      <span class="muted small">
        <Sentence text={describeTurn(turn, options.symbols)} />
      </span>
    </p>
  );
}

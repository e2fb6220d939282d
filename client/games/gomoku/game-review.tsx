import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { colourOfMove, type Point } from '../../../shared/games/gomoku/board.ts';
import { momentsOf, type Moment } from '../../../shared/games/gomoku/moments.ts';
import { pointName } from '../../../shared/games/gomoku/notation/names.ts';
import type { BoardRules } from '../../../shared/games/gomoku/notation/tree.ts';
import { t } from '../../kit/i18n/text.ts';
import { Graph } from './graph.tsx';
import { Lesson } from './lesson.tsx';
import { COLOUR_NAMES } from './messages.ts';
import type { Reviews } from './reviews.ts';
import { REVIEW } from './study-messages.ts';
import './study.css';
import { useAppraisals } from './use-appraisals.ts';

interface GameReviewProps {
  reviews: Reviews;
  rules: BoardRules;
  /** At least one. */
  moves: readonly Point[];
  /** How many of them the page's board shows. */
  shown: number;
  onShow: (stones: number) => void;
  children?: ComponentChildren;
}

/** The graph of a game, and its turning points. */
export function GameReview({ reviews, rules, moves, shown, onShow, children }: GameReviewProps): JSX.Element {
  const { known, status } = useAppraisals(reviews, rules, moves);
  const [lesson, setLesson] = useState<{ moment: Moment; isPuzzle: boolean } | null>(null);
  const moments = status === 'done' ? momentsOf(moves, known) : [];

  function describe({ kind, index }: Moment): string {
    const winner = colourOfMove(kind === 'missed' ? index : index + 1);
    return t(REVIEW[kind], {
      number: index + 1,
      colour: t(COLOUR_NAMES[winner]),
      point: pointName(rules.size, moves[index] ?? [0, 0]),
    });
  }

  return (
    <section class="card stack" aria-busy={status === 'working'}>
      <h2>{t('Review')}</h2>
      {children}
      <Graph length={moves.length} {...{ known, moments, shown, onShow }} />
      <p class="muted small">
        {t('The bot’s estimate, move by move: the more black, the better for Black. Dots mark forced wins.')}
      </p>
      {status === 'working' && (
        <p class="muted">
          {t('Looking at position {done} of {all}…', { done: known.length + 1, all: moves.length + 1 })}
        </p>
      )}
      {status === 'failed' && (
        <p class="error">{t('The review could not run. Reload the page to try again.')}</p>
      )}
      {status === 'done' && moments.length === 0 && (
        <p>{t('The review found no forced win that was missed or allowed.')}</p>
      )}
      <ul class="list gomoku-moments">
        {moments.map((moment) => (
          <li key={moment.index}>
            <p class="grow">
              <span class={moment.kind === 'missed' ? 'tag warning' : 'tag bad'}>
                {t(REVIEW[`${moment.kind}Tag`])}
              </span>{' '}
              {describe(moment)}
            </p>
            <div class="row">
              {[true, false].map((isPuzzle) => (
                <button
                  key={isPuzzle}
                  type="button"
                  class="button"
                  onClick={() => setLesson({ moment, isPuzzle })}
                >
                  {t(isPuzzle ? 'Try again from here' : 'Show the win')}
                </button>
              ))}
            </div>
          </li>
        ))}
      </ul>
      {lesson && (
        <Lesson
          {...{ reviews, rules, moves, ...lesson }}
          onReveal={() => setLesson({ ...lesson, isPuzzle: false })}
          onClose={() => setLesson(null)}
        />
      )}
    </section>
  );
}

import { Microscope } from 'lucide-preact';
import type { JSX } from 'preact';
import { treeOf } from '../../../shared/games/gomoku/notation/tree.ts';
import type { GomokuOptions } from '../../../shared/games/gomoku/options.ts';
import type { GomokuView } from '../../../shared/games/gomoku/state.ts';
import { t } from '../../kit/i18n/text.ts';
import type { ReviewProps } from '../../kit/game/screens.ts';
import { changesBetween } from './changes.ts';
import { GameReview } from './game-review.tsx';
import { addressOf } from './study-address.ts';
import { useReviews } from './use-appraisals.ts';
import { DownloadLink } from '../../kit/ui/download-link.tsx';
import { apiUrl } from '../../kit/ui/use-api.ts';

/** It reviews the stones that stayed, so a step of the replay counts as far as it shares them. */
export function MatchReview({
  match,
  frames,
  step,
  onStep,
}: ReviewProps<GomokuView, GomokuOptions>): JSX.Element | null {
  const reviews = useReviews();
  const { id, options } = match;
  const moves = match.state?.moves ?? [];
  if (moves.length === 0) return null;
  const shown = changesBetween(frames[step]?.moves ?? [], moves).kept;
  const show = (stones: number): void =>
    onStep(frames.map((frame) => frame.moves.length).lastIndexOf(stones));
  return (
    <GameReview {...{ reviews, moves, shown }} rules={options} onShow={show}>
      <div class="row">
        <a
          class="button"
          href={addressOf({ study: { ...options, tree: treeOf(moves) }, path: moves.slice(0, shown) })}
        >
          <Microscope />
          {t('Open on the analysis board')}
        </a>
        {['psq', 'sgf'].map((format) => (
          <DownloadLink
            key={format}
            look="quiet"
            url={apiUrl('matches/:id/record.:format', { id, format })}
            fileName={`gomoku-${id}.${format}`}
          >
            {t('Save as {format}', { format: format.toUpperCase() })}
          </DownloadLink>
        ))}
      </div>
    </GameReview>
  );
}

import { TrendingDown } from 'lucide-preact';
import type { JSX } from 'preact';
import type { RatingChange as Change } from '../../../shared/protocol/matches.ts';
import { t } from '../../kit/i18n/text.ts';

/** A gain is counted out. A loss shows only as the new rating, since a newcomer's first would read like a fine. */
export function RatingChange({ before, after }: Change): JSX.Element {
  const change = Math.round(after) - Math.round(before);
  return (
    <span class="rating-change">
      <span class="visually-hidden">{t('Rating')} </span>
      <span>{Math.round(after)}</span>{' '}
      {change < 0 ? (
        <TrendingDown role="img" aria-label={`−${-change}`} />
      ) : (
        <b class="rise">{`+${change}`}</b>
      )}
    </span>
  );
}

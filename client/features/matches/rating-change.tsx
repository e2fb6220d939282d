import type { JSX } from 'preact';
import type { RatingChange as Change } from '../../../shared/protocol/matches.ts';
import { t } from '../../kit/i18n/text.ts';

export function RatingChange({ before, after }: Change): JSX.Element {
  const change = Math.round(after) - Math.round(before);
  return (
    <span class="rating-change">
      <span class="visually-hidden">{t('Rating')} </span>
      <span>{Math.round(after)}</span>{' '}
      <b class={change < 0 ? 'fall' : 'rise'}>{`${change < 0 ? '−' : '+'}${Math.abs(change)}`}</b>
    </span>
  );
}

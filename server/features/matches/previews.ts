import { msg } from '../../../shared/i18n/message.ts';
import { ORIGIN_POLICIES } from '../../../shared/match/origins.ts';
import type { MatchSummary } from '../../../shared/protocol/matches.ts';
import type { Preview, Previews } from '../../core/http/pages.ts';
import { bilingual } from '../../core/i18n/languages.ts';
import type { MatchViews } from './match-views.ts';
import type { Matches } from './matches.ts';

function stateOf({ status, result, seats }: MatchSummary, names: readonly string[]): string {
  if (status === 'waiting')
    return bilingual(' · ', msg('Waiting for an opponent', { context: 'link preview' }));
  if (!result) return bilingual(' · ', msg('Live now: come and watch'));
  if (result.reason === 'aborted') return bilingual(' · ', msg('Aborted', { context: 'link preview' }));
  const winner = result.winner === null ? undefined : names[result.winner];
  if (winner) return bilingual(' · ', msg('{winner} won'), { winner });
  return result.winner === null && seats.length === 2
    ? bilingual(' · ', msg('Drawn', { context: 'link preview' }))
    : bilingual(' · ', msg('Finished'));
}

export function matchPreviews(matches: Matches, views: MatchViews): Previews {
  async function preview(id: string): Promise<Preview | undefined> {
    const found = await matches.read(id);
    if (!found.ok) return undefined;
    const summary = await views.summary(found.value);
    const { hasOwnNames } = ORIGIN_POLICIES[summary.origin];
    const names = hasOwnNames ? [] : summary.seats.map(({ player }) => player?.name ?? '');
    const parts = [names.filter(Boolean).join(' vs '), found.value.game.title];
    return { title: parts.filter(Boolean).join(' · '), description: stateOf(summary, names) };
  }
  const ofMatch = { who: 'match', make: preview } as const;
  return { 'm/:id': ofMatch, 'm/:id/replay': ofMatch };
}

import { ORIGIN_POLICIES } from '../../../shared/match/origins.ts';
import type { MatchSummary } from '../../../shared/protocol/matches.ts';
import type { Preview, Previews } from '../../core/http/pages.ts';
import type { MatchViews } from './match-views.ts';
import type { Matches } from './matches.ts';

function stateOf({ status, result, seats }: MatchSummary, names: readonly string[]): string {
  if (status === 'waiting') return 'Waiting for an opponent · 等待对手';
  if (!result) return 'Live now: come and watch · 正在进行，快来观战';
  if (result.reason === 'aborted') return 'Aborted · 已取消';
  const winner = result.winner === null ? undefined : names[result.winner];
  if (winner) return `${winner} won · ${winner} 获胜`;
  return result.winner === null && seats.length === 2 ? 'Drawn · 平局' : 'Finished · 已结束';
}

export function matchPreviews(matches: Matches, views: MatchViews): Previews {
  async function preview(id: string): Promise<Preview | undefined> {
    const found = await matches.readForPublic(id);
    if (!found.ok) return undefined;
    const summary = await views.summary(found.value);
    const { hasOwnNames } = ORIGIN_POLICIES[summary.origin];
    const names = hasOwnNames ? [] : summary.seats.map(({ player }) => player?.name ?? '');
    const parts = [names.filter(Boolean).join(' vs '), found.value.game.title];
    return { title: parts.filter(Boolean).join(' · '), description: stateOf(summary, names) };
  }
  return { 'm/:id': preview, 'm/:id/replay': preview };
}

import type { JSX } from 'preact';
import { text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { useApi } from '../../kit/ui/use-api.ts';

export const PAST_SEASONS = text('Past seasons', '往期赛季', '歷屆賽季');

/** Leads to a board's latest past season, if it has ever been cleared. `preset` is `null` for the leaderboard. */
export function SeasonsLink({ game, preset }: { game: string; preset: string | null }): JSX.Element | null {
  const t = useText();
  const answer = useApi('seasons/:game', { game });
  const latest = answer?.ok ? answer.value.seasons.find((season) => season.preset === preset) : undefined;
  if (!latest) return null;
  return (
    <a class="button quiet" href={`seasons/${game}?season=${latest.id}`}>
      {t(PAST_SEASONS)}
    </a>
  );
}

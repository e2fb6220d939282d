import type { JSX } from 'preact';
import { t } from '../../kit/i18n/text.ts';
import { useApi } from '../../kit/ui/use-api.ts';

/** Leads to a ranking's latest past season, if it has ever been cleared. `preset` is `null` for the leaderboard. */
export function SeasonsLink({ game, preset }: { game: string; preset: string | null }): JSX.Element | null {
  const answer = useApi('seasons/:game', { game });
  const latest = answer?.ok ? answer.value.seasons.find((season) => season.preset === preset) : undefined;
  if (!latest) return null;
  return (
    <a class="button quiet" href={`seasons/${game}?season=${latest.id}`}>
      {t('Past seasons')}
    </a>
  );
}

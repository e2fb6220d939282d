import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../kit/i18n/text.ts';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { useApi } from '../../kit/ui/use-api.ts';
import { MatchList } from '../matches/match-list.tsx';

const SHOWN = 5;
const MOST_SHOWN = 100;

export function RecentMatches(): JSX.Element | null {
  const [limit, setLimit] = useState(SHOWN);
  const answer = useApi('matches/recent', { limit });
  const matches = answer?.ok ? answer.value.matches : [];
  if (answer?.ok === false) return <ErrorNote error={answer.error} />;
  if (matches.length === 0) return null;
  return (
    <section class="card">
      <h2>{t('Recent')}</h2>
      <MatchList matches={matches} empty="" />
      {matches.length === limit && limit < MOST_SHOWN && (
        <button type="button" class="button quiet" onClick={() => setLimit(Math.min(MOST_SHOWN, limit * 5))}>
          {t('Show more')}
        </button>
      )}
    </section>
  );
}

import type { JSX } from 'preact';
import { t } from '../../kit/i18n/text.ts';
import { useShell } from '../../kit/shell/context.ts';
import { MatchList } from '../matches/match-list.tsx';

export function MyMatches(): JSX.Element {
  const { matches, duels, view } = useShell().inbox;
  return (
    <section class="card">
      <h2>{t('My matches')}</h2>
      <MatchList
        matches={[...new Set([...duels.value.map(({ match }) => match), ...matches.value])]}
        of={view.value?.player.id}
        empty=""
      />
    </section>
  );
}

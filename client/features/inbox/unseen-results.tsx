import type { JSX } from 'preact';
import { t } from '../../kit/i18n/text.ts';
import { useShell } from '../../kit/shell/context.ts';
import { MatchList } from '../matches/match-list.tsx';

export function UnseenResults(): JSX.Element {
  const { inbox } = useShell();
  const results = inbox.results.value;
  return (
    <section class="card">
      <h2>{t('While you were away')}</h2>
      <MatchList matches={results} of={inbox.view.value?.player.id} empty="" />
      <button
        type="button"
        class="button quiet"
        onClick={() => results.forEach(({ id }) => inbox.glanceAt(id))}
      >
        {t('Mark as seen')}
      </button>
    </section>
  );
}

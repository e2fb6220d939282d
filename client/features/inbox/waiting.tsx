import type { JSX } from 'preact';
import { t } from '../../kit/i18n/text.ts';
import { useShell } from '../../kit/shell/context.ts';

/** What waits for the viewer, each kind as a link to its most pressing. With nothing, it shows `otherwise`. */
export function Waiting({ otherwise }: { otherwise: JSX.Element }): JSX.Element {
  const { duels, challenges, results } = useShell().inbox;
  const turns = duels.value.filter(({ isMyTurn }) => isMyTurn).map(({ match }) => match);
  // Before any label, since the first plural has the browser load its rules for numbers.
  if (turns.length + challenges.value.length + results.value.length === 0) return otherwise;
  const kinds = [
    { matches: turns, label: t('Your move') },
    {
      matches: challenges.value,
      label: t('{count, plural, one {Challenge} other {Challenges}}', { count: challenges.value.length }),
    },
    {
      matches: results.value,
      label: t('{count, plural, one {New result} other {New results}}', { count: results.value.length }),
    },
  ].filter(({ matches }) => matches.length > 0);
  return (
    <nav class="waits" aria-label={t('Waiting for you')}>
      {kinds.map(({ matches, label }) => (
        <a key={label} class="pop" href={`m/${matches[0]?.id ?? ''}`}>
          <b>{matches.length}</b> {label}
        </a>
      ))}
    </nav>
  );
}

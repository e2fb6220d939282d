import type { JSX } from 'preact';
import type { QueueRequest } from '../../../shared/protocol/events.ts';
import { t } from '../../kit/i18n/text.ts';
import { gameLabel } from '../matches/labels.ts';
import { nameOf, PlayerLink } from '../../kit/shell/names.tsx';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useShell } from '../../kit/shell/context.ts';
import { ErrorNote } from '../../kit/ui/loaded.tsx';

/** One tap challenges to the game and preset that the home page has chosen. */
export function RecentOpponents({ game, preset }: QueueRequest): JSX.Element {
  const { inbox, openMatch } = useShell();
  const opponents = inbox.view.value?.opponents ?? [];
  const { send, error } = useRequest();
  const players = opponents.map(({ player }) => player);
  return (
    <section class="card">
      <h2>{t('Recent opponents')}</h2>
      <p class="muted small">
        {t('Challenge')} · {gameLabel({ game, preset })}
      </p>
      <ul class="list">
        {opponents.map(({ player, online }) => (
          <li key={player.id}>
            <span class="row grow">
              <PlayerLink player={player} among={players} />
              {online && <span class="tag good online">{t('Online')}</span>}
            </span>
            <button
              type="button"
              class="button"
              aria-label={t('Challenge {name}', { name: nameOf(player, players) })}
              onClick={() => send('match:create', { game, preset, challenge: player.id }, openMatch)}
            >
              {t('Challenge')}
            </button>
          </li>
        ))}
      </ul>
      <ErrorNote error={error} />
    </section>
  );
}

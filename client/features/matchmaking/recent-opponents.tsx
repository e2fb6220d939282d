import type { JSX } from 'preact';
import type { QueueRequest } from '../../../shared/protocol/events.ts';
import { text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { gameLabel } from '../matches/labels.ts';
import { nameOf, PlayerLink } from '../../kit/shell/names.tsx';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useShell } from '../../kit/shell/context.ts';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { HALL_WORDS } from '../matches/offer-words.ts';

const MESSAGES = {
  heading: text('Recent opponents', '最近的对手', '最近的對手'),
  online: text('Online', '在线', '在線上'),
};

/** One tap challenges to the game and preset that the home page has chosen. */
export function RecentOpponents({ game, preset }: QueueRequest): JSX.Element {
  const t = useText();
  const { inbox, openMatch } = useShell();
  const opponents = inbox.view.value?.opponents ?? [];
  const { send, error } = useRequest();
  const players = opponents.map(({ player }) => player);
  return (
    <section class="card">
      <h2>{t(MESSAGES.heading)}</h2>
      <p class="muted small">
        {t(HALL_WORDS.challenge)} · {gameLabel(t, { game, preset })}
      </p>
      <ul class="list">
        {opponents.map(({ player, online }) => (
          <li key={player.id}>
            <span class="row grow">
              <PlayerLink player={player} among={players} />
              {online && <span class="tag good online">{t(MESSAGES.online)}</span>}
            </span>
            <button
              type="button"
              class="button"
              aria-label={t(HALL_WORDS.challengeOf, nameOf(t, player, players))}
              onClick={() => send('match:create', { game, preset, challenge: player.id }, openMatch)}
            >
              {t(HALL_WORDS.challenge)}
            </button>
          </li>
        ))}
      </ul>
      <ErrorNote error={error} />
    </section>
  );
}

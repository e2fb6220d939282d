import { BookOpen, Medal, Microscope, Smartphone, User } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOT_LEVELS } from '../../../shared/games/game.ts';
import { useDevice } from '../../kit/device/device.ts';
import type { GameListing } from '../../kit/game/screens.ts';
import { msg, t } from '../../kit/i18n/text.ts';
import { LEVELS } from '../../kit/i18n/levels.ts';
import { CoachSwitch } from '../../kit/game/coach-switch.tsx';
import { useRequest } from '../../kit/shell/use-request.ts';
import { Avatar } from '../../kit/ui/avatar.tsx';
import { Segments } from '../../kit/ui/fields.tsx';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { useShell } from '../../kit/shell/context.ts';
const OPENERS = [
  { value: undefined, label: msg('Random', { context: 'who moves first' }) },
  { value: 0, label: msg('I open') },
  { value: 1, label: msg('Bot opens') },
] as const;

/** What needs nobody else online. */
export function OtherWays({ game, preset }: { game: GameListing; preset: string }): JSX.Element {
  const { send, error } = useRequest();
  const { openMatch } = useShell();
  const { local } = useDevice();
  const [chosen, choose] = useState(
    () => OPENERS.find(({ value }) => String(value) === local.get('opener'))?.value,
  );
  const opener = game.hasOpener ? chosen : undefined;
  const [wantsCoach, setWantsCoach] = useState(false);
  const coach = wantsCoach && game.hasCoach;
  const hasSolo = game.recordSorts !== undefined;
  const links = [
    { shows: true, page: 'help', Icon: BookOpen, label: msg('How to play') },
    { shows: game.extras?.loadLocal, page: 'local', Icon: Smartphone, label: msg('On one device') },
    { shows: game.extras?.loadAnalysis, page: 'analysis', Icon: Microscope, label: msg('Analysis board') },
    { shows: hasSolo, page: 'solo', Icon: User, label: msg('Solo') },
    { shows: hasSolo, page: 'records', Icon: Medal, label: msg('Records') },
  ];
  return (
    <section class="card stack">
      <h2>{t('Play a bot')}</h2>
      {game.hasOpener && (
        <Segments
          label={t('Who opens')}
          value={chosen}
          choices={OPENERS.map(({ value, label }) => ({ value, label: t(label) }))}
          onChange={(value) => {
            local.set('opener', String(value));
            choose(value);
          }}
        />
      )}
      <div class="even">
        {BOT_LEVELS.map((level) => (
          <button
            key={level}
            type="button"
            class="button tile"
            onClick={() =>
              send(
                'match:create',
                { game: game.id, preset, opponent: 'bot', level, opener, coach },
                openMatch,
              )
            }
          >
            <Avatar player={{ id: level, level }} size="medium" />
            {t(LEVELS[level])}
          </button>
        ))}
      </div>
      <CoachSwitch game={game} value={wantsCoach} onChange={setWantsCoach} />
      <ErrorNote error={error} />
      <div class="link-grid">
        {links
          .filter(({ shows }) => shows)
          .map(({ page, Icon, label }) => (
            <a key={page} class="button quiet start" href={`${page}/${game.id}`}>
              <Icon />
              {t(label)}
            </a>
          ))}
      </div>
    </section>
  );
}

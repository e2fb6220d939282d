import { BookOpen, Medal, Microscope, Smartphone, User } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOT_LEVELS } from '../../../shared/games/game.ts';
import { useDevice } from '../../kit/device/device.ts';
import type { GameListing } from '../../kit/game/screens.ts';
import { text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { LEVELS, WORDS } from '../../kit/i18n/words.ts';
import { CoachSwitch } from '../../kit/game/coach-switch.tsx';
import { useRequest } from '../../kit/shell/use-request.ts';
import { Avatar } from '../../kit/ui/avatar.tsx';
import { Segments } from '../../kit/ui/fields.tsx';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { useShell } from '../../kit/shell/context.ts';

const HEADING = text('Play a bot', '人机对战', '人機對戰');

const WHO_OPENS = text('Who opens', '谁先下', '誰先下');
const OPENERS = [
  { value: undefined, label: text('Random', '随机先手', '隨機先手') },
  { value: 0, label: text('I open', '我先下', '我先下') },
  { value: 1, label: text('Bot opens', '电脑先下', '電腦先下') },
] as const;

/** What needs nobody else online. */
export function OtherWays({ game, preset }: { game: GameListing; preset: string }): JSX.Element {
  const t = useText();
  const { send, error } = useRequest();
  const { openMatch } = useShell();
  const { local } = useDevice();
  const [chosen, choose] = useState(
    () => OPENERS.find(({ value }) => String(value) === local.get('opener'))?.value,
  );
  const opener = game.hasOpener ? chosen : undefined;
  const [wantsCoach, setWantsCoach] = useState(false);
  const coach = wantsCoach && game.hasCoach;
  const hasSolo = game.recordSorts.length > 0;
  const links = [
    { shows: true, page: 'help', Icon: BookOpen, label: WORDS.help },
    { shows: game.local, page: 'local', Icon: Smartphone, label: WORDS.local },
    { shows: game.loadAnalysis, page: 'analysis', Icon: Microscope, label: WORDS.analysisBoard },
    { shows: hasSolo, page: 'solo', Icon: User, label: WORDS.solo },
    { shows: hasSolo, page: 'records', Icon: Medal, label: WORDS.records },
  ];
  return (
    <section class="card stack">
      <h2>{t(HEADING)}</h2>
      {game.hasOpener && (
        <Segments
          label={t(WHO_OPENS)}
          value={chosen}
          choices={OPENERS.map(({ value, label }) => ({ value, label: t(label) }))}
          onChange={(value) => {
            local.set('opener', String(value));
            choose(value);
          }}
        />
      )}
      <div class="even bot-levels">
        {BOT_LEVELS.map((level) => (
          <button
            key={level}
            type="button"
            class="button"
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
            <a key={page} class="button quiet" href={`${page}/${game.id}`}>
              <Icon />
              {t(label)}
            </a>
          ))}
      </div>
    </section>
  );
}

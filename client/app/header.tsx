import { Languages, Trophy, Tv, Volume2, VolumeX } from 'lucide-preact';
import type { JSX } from 'preact';
import { useDevice } from '../kit/device/device.ts';
import { HEADLINE_GAME } from '../games/registry.ts';
import { t } from '../kit/i18n/text.ts';
import { LANGUAGES } from '../kit/i18n/languages.ts';
import { Avatar } from '../kit/ui/avatar.tsx';
import { useModule } from '../kit/ui/use-module.ts';
import { useShell } from '../kit/shell/context.ts';
import { isOffline } from '../kit/shell/offline.ts';

export function Header(): JSX.Element {
  const { language, muted, local } = useDevice();
  const { session, site } = useShell();
  const player = session.player.value;
  const name = player?.name ?? '';
  const { isPupil } = session;
  const PupilBar = useModule(
    isPupil ? async () => (await import('../features/groups/pupil/pupil-bar.tsx')).PupilBar : undefined,
    isPupil,
  );
  return (
    <header class={isPupil ? 'header stage of-pupil' : 'header stage'}>
      <nav>
        <a class="brand" href="./">
          <img src="icon.svg" alt="" width="28" height="28" />
          <span translate={false} dir="auto">
            {site.value.name}
          </span>
        </a>
        <div class="header-links">
          <a class="button quiet muted" href="wall">
            <Tv />
            {t('Live matches')}
          </a>
          <a class="button quiet muted" href={`leaderboard/${local.get('game') ?? HEADLINE_GAME.id}`}>
            <Trophy />
            {t('Leaderboard')}
          </a>
        </div>
        <button
          type="button"
          class="button quiet muted"
          aria-label={t('Sound')}
          aria-pressed={!muted.value}
          onClick={() => (muted.value = !muted.value)}
        >
          {muted.value ? <VolumeX /> : <Volume2 />}
        </button>
        <span class="button quiet muted language">
          <Languages />
          <select
            aria-label={t('Language', { context: 'header, which a reader of any language must find' })}
            value={language.value}
            disabled={isOffline.value}
            onChange={(event) => (language.value = event.currentTarget.value)}
          >
            {LANGUAGES.map(({ tag, name }) => (
              <option key={tag} value={tag} lang={tag}>
                {name}
              </option>
            ))}
          </select>
        </span>
        {isPupil ? (
          PupilBar && <PupilBar />
        ) : (
          <a class="button quiet muted me" href="me" aria-label={t('{name}: name and settings', { name })}>
            <Avatar player={player} />
            <bdi translate={false}>{name}</bdi>
          </a>
        )}
      </nav>
    </header>
  );
}

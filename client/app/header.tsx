import { Languages, Trophy, Tv, Volume2, VolumeX } from 'lucide-preact';
import type { JSX } from 'preact';
import { useDevice } from '../kit/device/device.ts';
import { HEADLINE_GAME } from '../games/registry.ts';
import { template, text } from '../kit/i18n/catalogue.ts';
import { asLanguage, LANGUAGE_NAMES, LANGUAGES } from '../kit/i18n/languages.ts';
import { useText } from '../kit/i18n/use-text.ts';
import { WORDS } from '../kit/i18n/words.ts';
import { Avatar } from '../kit/ui/avatar.tsx';
import { useShell } from '../kit/shell/context.ts';

const MESSAGES = {
  language: text('Language', '语言 Language', '語言 Language'),
  sound: text('Sound', '声音', '聲音'),
  me: template(
    (name: string) => `${name}: name and settings`,
    (name) => `${name}：名字与设置`,
    (name) => `${name}：名字與設定`,
  ),
};

export function Header(): JSX.Element {
  const t = useText();
  const { language, muted, local } = useDevice();
  const { session, site } = useShell();
  const player = session.player.value;
  const name = player?.name ?? '';
  return (
    <header class="header stage">
      <nav>
        <a class="brand" href="./">
          <img src="icon.svg" alt="" width="28" height="28" />
          <span translate={false} dir="auto">
            {site.value.name}
          </span>
        </a>
        <div class="header-links">
          <a class="button quiet" href="wall">
            <Tv />
            {t(WORDS.wall)}
          </a>
          <a class="button quiet" href={`leaderboard/${local.get('game') ?? HEADLINE_GAME.id}`}>
            <Trophy />
            {t(WORDS.leaderboard)}
          </a>
        </div>
        <button
          type="button"
          class="button quiet"
          aria-label={t(MESSAGES.sound)}
          aria-pressed={!muted.value}
          onClick={() => (muted.value = !muted.value)}
        >
          {muted.value ? <VolumeX /> : <Volume2 />}
        </button>
        <span class="button quiet language">
          <Languages />
          <select
            aria-label={t(MESSAGES.language)}
            value={language.value}
            onChange={(event) => (language.value = asLanguage(event.currentTarget.value) ?? 'en')}
          >
            {LANGUAGES.map((each) => (
              <option key={each} value={each} lang={each}>
                {LANGUAGE_NAMES[each]}
              </option>
            ))}
          </select>
        </span>
        <a class="button quiet me" href="me" aria-label={t(MESSAGES.me, name)}>
          <Avatar player={player} />
          <bdi translate={false}>{name}</bdi>
        </a>
      </nav>
    </header>
  );
}

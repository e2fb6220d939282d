import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Refusal } from '../../shared/protocol/errors.ts';
import { useDevice, type Theme } from '../device/device.ts';
import { BlockedPlayers } from '../hall/player-buttons.tsx';
import { text, type Translations } from '../i18n/catalogue.ts';
import { LANGUAGE_NAMES, LANGUAGES } from '../i18n/languages.ts';
import { useText } from '../i18n/use-text.ts';
import { NameForm } from '../parts/name-form.tsx';
import { SharedLink } from '../parts/shared-link.tsx';
import { useAttempt } from '../parts/use-request.ts';
import { useShell, useTitle } from '../shell/context.ts';
import { Segments } from '../ui/fields.tsx';
import { ErrorNote } from '../ui/loaded.tsx';

const MESSAGES = {
  title: text('Name and settings', '名字与设置', '名字與設定'),
  page: text('My ratings and matches', '我的等级分与对局', '我的等級分與對局'),
  look: text('Language and look', '语言与外观', '語言與外觀'),
  language: text('Language', '语言', '語言'),
  theme: text('Theme', '主题', '主題'),
  move: text('Play on another device', '在另一台设备上玩', '在另一台裝置上玩'),
  moveHow: text(
    'Open this link there. It works once, for 10 minutes. Whoever opens it becomes you, so show it to nobody else.',
    '在另一台设备上打开此链接。链接 10 分钟内有效，只能用一次。打开它的人就会成为你，请勿给别人看。',
    '在另一台裝置上開啟此連結。連結 10 分鐘內有效，只能用一次。開啟它的人就會成為你，請勿給別人看。',
  ),
  makeLink: text('Show a one-time link', '生成一次性链接', '產生一次性連結'),
  leaving: text('Leaving this device', '不再使用这台设备', '不再使用這台裝置'),
  switch: text('Switch player', '切换玩家', '切換玩家'),
  switchWarning: text(
    'Start afresh as a new guest? This browser will forget your player, and you cannot get their rating and matches back unless you have moved them to another device.',
    '要以新访客身份重新开始吗？浏览器将忘记当前玩家；除非已转移到另一台设备，否则无法找回等级分和对局。',
    '要以新訪客身分重新開始嗎？瀏覽器將忘記目前的玩家；除非已轉移到另一台裝置，否則無法找回等級分和對局。',
  ),
  delete: text('Delete my player', '注销我的玩家', '刪除我的玩家'),
  deleteWarning: text(
    'Delete your name, ratings and records for good, and resign your matches? This cannot be undone.',
    '要永久删除你的名字、等级分和纪录，并认输所有未完成的对局吗？此操作无法撤销。',
    '要永久刪除你的名字、等級分和紀錄，並認輸所有未完成的對局嗎？此操作無法復原。',
  ),
};

const THEMES: readonly [Theme, Translations][] = [
  ['auto', text('Automatic', '跟随系统', '跟隨系統')],
  ['light', text('Light', '浅色', '淺色')],
  ['dark', text('Dark', '深色', '深色')],
];

function Transfer(): JSX.Element {
  const t = useText();
  const { session } = useShell();
  const { run, error } = useAttempt();
  const [offer, setOffer] = useState<{ code: string; expiresInMs: number } | null>(null);

  useEffect(() => {
    const timer = offer ? setTimeout(() => setOffer(null), offer.expiresInMs) : undefined;
    return () => clearTimeout(timer);
  }, [offer]);

  async function ask(): Promise<Refusal | null> {
    const ack = await session.client.peek().request('player:transfer', {});
    if (ack.ok) setOffer(ack);
    return ack.ok ? null : ack.error;
  }

  return (
    <section class="card stack">
      <h2>{t(MESSAGES.move)}</h2>
      <button type="button" class="button" onClick={() => run(ask)}>
        {t(MESSAGES.makeLink)}
      </button>
      {offer && (
        <p class="notice" role="status">
          {t(MESSAGES.moveHow)}
        </p>
      )}
      {/* After the #, the code reaches no server's or proxy's log. */}
      {offer && <SharedLink path={`move#${offer.code}`} />}
      <ErrorNote error={error} />
    </section>
  );
}

function Leaving(): JSX.Element {
  const t = useText();
  const { confirm } = useDevice();
  const { session, go } = useShell();
  const { run, error } = useAttempt();

  async function leave(how: 'switch' | 'delete'): Promise<Refusal | null> {
    if (!(await confirm(t(MESSAGES[`${how}Warning`]), t(MESSAGES[how])))) return null;
    const ack = how === 'delete' ? await session.client.peek().request('player:delete', {}) : undefined;
    if (ack?.ok === false) return ack.error;
    session.startAfresh();
    go('./');
    return null;
  }

  return (
    <section class="card stack">
      <h2>{t(MESSAGES.leaving)}</h2>
      <div class="row fill">
        <button type="button" class="button" onClick={() => run(() => leave('switch'))}>
          {t(MESSAGES.switch)}
        </button>
        <button type="button" class="button danger" onClick={() => run(() => leave('delete'))}>
          {t(MESSAGES.delete)}
        </button>
      </div>
      <ErrorNote error={error} />
    </section>
  );
}

export function MePage(): JSX.Element {
  const t = useText();
  const { language, theme } = useDevice();
  const player = useShell().session.player.value;
  useTitle(t(MESSAGES.title));
  const languages = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));
  const themes = THEMES.map(([value, name]) => ({ value, label: t(name) }));
  return (
    <div class="narrow stack">
      <section class="card stack">
        <h1>{t(MESSAGES.title)}</h1>
        <NameForm />
        {player && (
          <a class="button outline" href={`player/${player.id}`}>
            {t(MESSAGES.page)}
          </a>
        )}
      </section>
      <section class="card stack">
        <h2>{t(MESSAGES.look)}</h2>
        <Segments
          label={t(MESSAGES.language)}
          value={language.value}
          choices={languages}
          onChange={(value) => (language.value = value)}
        />
        <Segments
          label={t(MESSAGES.theme)}
          value={theme.value}
          choices={themes}
          onChange={(value) => (theme.value = value)}
        />
      </section>
      <BlockedPlayers />
      <Transfer />
      <Leaving />
    </div>
  );
}

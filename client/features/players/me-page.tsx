import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import { useDevice, type Theme } from '../../kit/device/device.ts';
import { BlockedPlayers } from '../social/player-buttons.tsx';
import { text, type Translations } from '../../kit/i18n/catalogue.ts';
import { LANGUAGE_NAMES, LANGUAGES } from '../../kit/i18n/languages.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { WORDS } from '../../kit/i18n/words.ts';
import { Devices } from './devices.tsx';
import { RecoveryKey } from './recovery-key.tsx';
import { useAccount } from './use-account.ts';
import { NameForm } from './name-form.tsx';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useShell, useTitle } from '../../kit/shell/context.ts';
import { Segments } from '../../kit/ui/fields.tsx';
import { ErrorNote } from '../../kit/ui/loaded.tsx';

const MESSAGES = {
  title: text('Name and settings', '名字与设置', '名字與設定'),
  page: text('My ratings and matches', '我的等级分与对局', '我的等級分與對局'),
  look: text('Language and look', '语言与外观', '語言與外觀'),
  language: text('Language', '语言', '語言'),
  theme: text('Theme', '主题', '主題'),
  console: text('Admin console', '管理后台', '管理後台'),
  leaving: text('Leaving this device', '不再使用这台设备', '不再使用這台裝置'),
  switch: text('Switch player', '切换玩家', '切換玩家'),
  switchWarning: text(
    'Start afresh as a new guest? This browser will forget your player. Only a recovery key or another device can bring them back.',
    '要以新访客身份重新开始吗？浏览器将忘记当前玩家，之后只能通过恢复密钥或另一台设备找回。',
    '要以新訪客身分重新開始嗎？瀏覽器將忘記目前的玩家，之後只能透過復原金鑰或另一台裝置找回。',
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

function WaysBack(): JSX.Element | null {
  const t = useText();
  const { account, reload } = useAccount();
  // Signing the others out voids the key, so one that is on show is taken away.
  const [signOuts, setSignOuts] = useState(0);
  const onSignedOut = (): void => {
    setSignOuts(signOuts + 1);
    reload();
  };
  if (!account) return null;
  return (
    <>
      {account.admin && (
        <a class="button large" href="admin">
          {t(MESSAGES.console)}
        </a>
      )}
      <RecoveryKey key={signOuts} hasKey={account.hasKey} onMade={reload} />
      <Devices account={account} onSignedOut={onSignedOut} />
    </>
  );
}

function Leaving(): JSX.Element {
  const t = useText();
  const { confirm } = useDevice();
  const { session, go } = useShell();
  const { run, error } = useRequest();

  async function leave(how: 'switch' | 'delete'): Promise<Refusal | null> {
    const client = session.client.peek();
    // Another tab may change the player while the question is open, and the answer is not about the new one.
    if (!(await confirm(t(MESSAGES[`${how}Warning`]), t(MESSAGES[how]))) || client !== session.client.peek())
      return null;
    const refusal = await (how === 'delete' ? session.deletePlayer() : session.switchPlayer());
    if (!refusal) go('./');
    return refusal;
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
        <NameForm key={player?.id} />
        {player && (
          <a class="button outline" href={`player/${player.id}`}>
            {t(MESSAGES.page)}
          </a>
        )}
        <a class="button quiet" href="recover">
          {t(WORDS.recover)}
        </a>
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
      <WaysBack />
      <BlockedPlayers />
      <Leaving />
    </div>
  );
}

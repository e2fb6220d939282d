import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import { useDevice, type Theme } from '../../kit/device/device.ts';
import { BlockedPlayers } from '../social/player-buttons.tsx';
import { msg, t, type Message } from '../../kit/i18n/text.ts';
import { LANGUAGES } from '../../kit/i18n/languages.ts';
import { PushSettings } from '../push/push-settings.tsx';
import { Devices } from './devices.tsx';
import { RecoveryKey } from './recovery-key.tsx';
import { useAccount } from './use-account.ts';
import { NameForm } from './name-form.tsx';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useShell, useTitle } from '../../kit/shell/context.ts';
import { Segments } from '../../kit/ui/fields.tsx';
import { ErrorNote } from '../../kit/ui/loaded.tsx';

const MESSAGES = {
  switch: msg('Switch player'),
  switchWarning: msg(
    'Start afresh as a new guest? This browser will forget your player. Only a recovery key or another device can bring them back.',
  ),
  switchForGood: msg(
    'Start afresh as a new guest? You have no recovery key and no other device, so your player, with their ratings and matches, is lost for good.',
  ),
  delete: msg('Delete my player'),
  deleteWarning: msg(
    'Delete your name, ratings and records for good, and resign your matches? This cannot be undone.',
  ),
};

const THEMES: readonly [Theme, Message][] = [
  ['auto', msg('Automatic')],
  ['light', msg('Light')],
  ['dark', msg('Dark')],
];

function WaysBack(): JSX.Element | null {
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
          {t('Admin console')}
        </a>
      )}
      <RecoveryKey key={signOuts} hasKey={account.hasKey} onMade={reload} />
      <Devices account={account} onSignedOut={onSignedOut} />
    </>
  );
}

function Leaving(): JSX.Element {
  const { confirm } = useDevice();
  const { session, go } = useShell();
  const { run, error } = useRequest();
  const { account } = useAccount();
  const isLastWayIn = account?.hasKey === false && account.devices.length === 1;

  async function leave(how: 'switch' | 'delete'): Promise<Refusal | null> {
    const client = session.client.peek();
    const warning = how === 'switch' && isLastWayIn ? MESSAGES.switchForGood : MESSAGES[`${how}Warning`];
    // Another tab may change the player while the question is open, and the answer is not about the new one.
    if (!(await confirm(t(warning), t(MESSAGES[how]))) || client !== session.client.peek()) return null;
    const refusal = await (how === 'delete' ? session.deletePlayer() : session.switchPlayer());
    if (!refusal) go('./');
    return refusal;
  }

  return (
    <section class="card stack">
      <h2>{t('Leaving this device')}</h2>
      <div class="row fill">
        <button type="button" class="button" onClick={() => run(() => leave('switch'))}>
          {t('Switch player')}
        </button>
        <button type="button" class="button danger" onClick={() => run(() => leave('delete'))}>
          {t('Delete my player')}
        </button>
      </div>
      <ErrorNote error={error} />
    </section>
  );
}

export function MePage(): JSX.Element {
  const { language, theme } = useDevice();
  const { session } = useShell();
  const player = session.player.value;
  useTitle(t('Name and settings'));
  const languages = LANGUAGES.map(({ tag, name }) => ({ value: tag, label: name }));
  const themes = THEMES.map(([value, name]) => ({ value, label: t(name) }));
  return (
    <div class="narrow stack">
      <section class="card stack">
        <h1>{t('Name and settings')}</h1>
        {session.isPupil ? (
          <p>{t('Only your teacher can change your name.')}</p>
        ) : (
          <NameForm key={player?.id} />
        )}
        {player && (
          <a class="button outline" href={`player/${player.id}`}>
            {t('My ratings and matches')}
          </a>
        )}
        <a class="button quiet" href="recover" hidden={session.isPupil}>
          {t('I already have a player')}
        </a>
      </section>
      <section class="card stack">
        <h2>{t('Language and look')}</h2>
        <Segments
          label={t('Language')}
          value={language.value}
          choices={languages}
          onChange={(value) => (language.value = value)}
        />
        <Segments
          label={t('Theme')}
          value={theme.value}
          choices={themes}
          onChange={(value) => (theme.value = value)}
        />
      </section>
      <PushSettings />
      {!session.isPupil && <WaysBack />}
      <BlockedPlayers />
      {!session.isPupil && <Leaving />}
    </div>
  );
}

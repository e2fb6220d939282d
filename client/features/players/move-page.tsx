import './players.css';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import { meantHash } from '../../../shared/protocol/links.ts';
import { findKey } from '../../../shared/protocol/recovery-key.ts';
import { msg, t, type Message } from '../../kit/i18n/text.ts';
import { ERRORS } from '../../kit/i18n/errors.ts';
import { useAccount } from './use-account.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useShell, useTitle } from '../../kit/shell/context.ts';
import { ignoreComposingEnter } from '../../kit/ui/keys.ts';

const LINK_GONE = msg(
  'This link has expired or has been used. Make a new one on your other device, or ask the admin who sent it.',
);

function FormerPlayer(): JSX.Element | null {
  const { player, named } = useShell().session;
  const { account } = useAccount();
  const wouldBeLost = account?.hasSomethingToLose && !account.hasKey && account.devices.length === 1;
  // A guest who was made a moment ago, to show this page, is nobody's loss.
  if (!player.value || !(named.value || account?.hasSomethingToLose)) return null;
  return (
    <p class={wouldBeLost ? 'notice warning' : 'muted'}>
      {t('This browser will forget “{name}”, who plays here now.', { name: player.value.name })}{' '}
      {wouldBeLost && (
        <>
          {t('That player is on no other device and has no recovery key, so they would be lost for good.')}{' '}
          <a href="me">{t('Make them a key first')}</a>
        </>
      )}
    </p>
  );
}

/** Signs in by the link that opened the page or, without one, by a key or link that is typed. */
export function MovePage(): JSX.Element {
  const { session, place, go } = useShell();
  const { run, error, isBusy } = useRequest();
  const [typed, setTyped] = useState('');
  const [ifUnknown, setIfUnknown] = useState<Message>(LINK_GONE);
  const field = useId();
  const { hash, query } = place.value;
  useTitle(t('Bring your player to this device'));

  async function adopt(): Promise<Refusal | null> {
    const link = hash || /move#(\S+)/.exec(typed)?.[1];
    const recovery = findKey(typed);
    const auth = link ? { transfer: meantHash(link) } : recovery === null ? null : { recovery };
    setIfUnknown(
      link
        ? LINK_GONE
        : auth
          ? msg('No player here has that key. It may have been replaced, or be for another site.')
          : msg(
              'A character is wrong or missing. A key has 24 letters and digits, and never 0, 1, I, L or O.',
            ),
    );
    const refusal: Refusal | null = auth ? await session.adopt(auth) : { code: 'unknown_token', message: '' };
    if (!refusal) go(query.get('then') === 'address' ? 'address' : './', { replace: true });
    return refusal;
  }

  const explain = ({ code, retryAfterMs = 0 }: Refusal): string =>
    code === 'rate_limited'
      ? t('Too many tries have come from your network. Try again in {minutes} min.', {
          minutes: Math.max(1, Math.ceil(retryAfterMs / 60_000)),
        })
      : code === 'forbidden'
        ? t('That player is not a member here. They need an invitation from an admin.')
        : t(code === 'unknown_token' ? ifUnknown : ERRORS[code]);

  return (
    <form
      class="card narrow stack"
      onSubmit={(event) => {
        event.preventDefault();
        run(adopt);
      }}
    >
      <h1>{t('Bring your player to this device')}</h1>
      {hash === '' && (
        <div class="field">
          <label for={field}>{t('Recovery key')}</label>
          <input
            id={field}
            class="input key-field"
            placeholder="XXXX-XXXX-XXXX-XXXX-XXXX-XXXX"
            autocomplete="off"
            autocapitalize="characters"
            autocorrect="off"
            spellcheck={false}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onKeyDown={ignoreComposingEnter}
          />
        </div>
      )}
      <FormerPlayer />
      <button class="button primary" aria-disabled={isBusy}>
        {t('Continue as that player')}
      </button>
      {error && (
        <p class="error" role="alert">
          {explain(error)}
        </p>
      )}
      {hash === '' && (
        <p class="muted small">
          {t(
            'No key? On a device where you still play, tap your name and show a one-time link. Or ask an admin of this site for a recovery link.',
          )}
        </p>
      )}
    </form>
  );
}

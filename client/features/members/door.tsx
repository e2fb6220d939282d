import { LockKeyhole } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { v4 as uuid } from 'uuid';
import { cleanCode, CODE_LENGTH } from '../../../shared/protocol/codes.ts';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import { linkedPage } from '../../../shared/protocol/links.ts';
import { isLoopback } from '../../../shared/protocol/loopback.ts';
import { findKey } from '../../../shared/protocol/recovery-key.ts';
import { useDevice } from '../../kit/device/device.ts';
import { pass } from '../../kit/device/pass.ts';
import { onWaking } from '../../kit/device/waking.ts';
import { ERRORS } from '../../kit/i18n/errors.ts';
import { t } from '../../kit/i18n/text.ts';
import { useShell, useTitle } from '../../kit/shell/context.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { ignoreComposingEnter } from '../../kit/ui/keys.ts';
import { Loading } from '../../kit/ui/loaded.tsx';
import { useApi } from '../../kit/ui/use-api.ts';
import { useModule } from '../../kit/ui/use-module.ts';

/** All tabs share it until they are in, so that they become one guest and take one use of the invitation. */
const ADMISSION_ID_KEY = 'admission-id';
const LINK_PAGES = ['welcome', 'admin'];
const NO_CODE: Refusal = { code: 'forbidden', reason: 'unknown_admission', message: '' };

function explain({ code, reason, retryAfterMs = 0 }: Refusal): string {
  if (code === 'rate_limited')
    return t('Too many tries have come from your network. Try again in {minutes} min.', {
      minutes: Math.max(1, Math.ceil(retryAfterMs / 60_000)),
    });
  if (reason === 'spent_admission')
    return t('This invitation has expired, or has been used up or withdrawn. Ask for a new one.');
  if (reason === 'unknown_admission')
    return t(
      'That is not an invitation to this site. Check that you have the whole link, or ask for a new one.',
    );
  if (reason === 'members_only')
    return t('That player is not a member here. They need an invitation from an admin.');
  return code === 'unknown_token'
    ? t('No player here has that key. It may have been replaced, or be for another site.')
    : t(ERRORS[code]);
}

function Entrance(): JSX.Element {
  const { session, place, go } = useShell();
  const { local } = useDevice();
  const { run, error, isBusy } = useRequest();
  const [typed, setTyped] = useState('');
  /** A right key of a player who is no member. An invitation then admits that player. */
  const [heldKey, setHeldKey] = useState<string | null>(null);
  const field = useId();
  const { parts, hash } = place.value;
  const linked = LINK_PAGES.includes(parts[0] ?? '') ? hash : '';
  useTitle(t('This site is for its members'));

  async function enter(admission: string): Promise<Refusal | null> {
    const admissionId = local.get(ADMISSION_ID_KEY) ?? uuid();
    local.set(ADMISSION_ID_KEY, admissionId);
    const who = heldKey === null ? { token: pass.token.peek() } : { recovery: heldKey };
    const refusal = await session.adopt({ ...who, admission, admissionId });
    if (!refusal) local.set(ADMISSION_ID_KEY, null);
    return refusal;
  }

  async function signIn(recovery: string): Promise<Refusal | null> {
    const refusal = await session.adopt({ recovery });
    if (refusal?.reason === 'members_only') {
      setHeldKey(recovery);
      setTyped('');
    }
    return refusal;
  }

  async function submit(): Promise<Refusal | null> {
    const [page, code] = linkedPage(typed)?.split('#') ?? [];
    if (page === 'welcome' && code) return enter(code);
    const key = findKey(typed);
    if (key !== null) return signIn(key);
    const bare = cleanCode(typed);
    if (code && (page === 'admin' || page === 'move')) go(`${page}#${code}`);
    else if (page?.startsWith('join/') ?? /^[a-z\d]{8}$/.test(bare)) go(page ?? `join/${bare}`);
    else if (bare.length > CODE_LENGTH) return enter(typed);
    else return NO_CODE;
    return null;
  }

  useEffect(() => {
    if (linked !== '') run(() => enter(linked));
  }, [linked]);

  // Another tab may have been admitted as the same player, or the site opened again.
  useEffect(
    () =>
      onWaking(() => {
        const token = pass.token.peek();
        if (token !== undefined) void session.adopt({ token });
      }),
    [],
  );

  if (linked !== '' && !error && typed === '') return <Loading />;
  return (
    <form
      class="card narrow stack"
      onSubmit={(event) => {
        event.preventDefault();
        run(submit);
      }}
    >
      <h1 class="heading">
        <LockKeyhole />
        {t('This site is for its members')}
      </h1>
      <p>
        {pass.token.value === undefined
          ? t('Ask whoever runs it for an invitation, and open the link or paste it here.')
          : t(
              'Your player is not a member. Nothing has been deleted: with an invitation, you go on as the same player.',
            )}
      </p>
      {parts[0] === 'join' && (
        <p class="notice">
          {t('That code works only for members, or is wrong. Pupils: check your class’s code.')}
        </p>
      )}
      <div class="field">
        <label for={field}>{t('Invitation, recovery key or class code')}</label>
        <input
          id={field}
          class="input"
          autocomplete="off"
          autocapitalize="none"
          autocorrect="off"
          spellcheck={false}
          maxLength={1000}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={ignoreComposingEnter}
        />
      </div>
      <button class="button primary" aria-disabled={isBusy}>
        {t('Come in')}
      </button>
      {error && (
        <p class="error" role="alert">
          {explain(error)}
        </p>
      )}
      <p class="muted small">
        {t('Already a member on another device? There, tap your name and show a one-time link.')}
      </p>
      {isLoopback(location.hostname) && (
        <p class="muted small">
          {t('This browser is not signed in as the site’s admin.')}{' '}
          {t('With the download, double-click “sign-in-again” in its folder.')}
        </p>
      )}
    </form>
  );
}

/** What someone sees of a members' site until they are a member. It stands at any address, which then opens. */
export function Door(): JSX.Element {
  const [page, code] = useShell().place.value.parts;
  const asked = page === 'join' && code ? { code } : null;
  // The one thing that a stranger may look up is a class, for its pupils to sign in.
  const found = useApi('groups/code/:code', asked);
  const ClassDoor = useModule(
    found?.ok ? async () => (await import('../groups/door-page.tsx')).DoorPage : undefined,
    found?.ok,
  );
  if (!asked || found?.ok === false) return <Entrance />;
  return ClassDoor && found ? <ClassDoor code={asked.code} door={found.value} /> : <Loading />;
}

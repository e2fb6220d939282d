import type { JSX } from 'preact';
import { useDevice } from '../../../kit/device/device.ts';
import { t } from '../../../kit/i18n/text.ts';
import { useShell } from '../../../kit/shell/context.ts';
import { Avatar } from '../../../kit/ui/avatar.tsx';
import { useIdleEnd } from './use-idle-end.ts';
import { useLiveEvent } from './use-live-event.ts';
import './pupil-bar.css';

/** In the header of every page while a pupil is signed in. */
export function PupilBar(): JSX.Element {
  const { sitting } = useDevice();
  const { session } = useShell();
  const name = session.player.value?.name ?? sitting.get('name') ?? '';

  // It waits for no answer, so it works without a network too.
  function end(why: 'tap' | 'idle'): void {
    void session.client.peek().request('player:sign-out', {}, { retry: false });
    sitting.end(why);
  }
  useIdleEnd(() => end('idle'));
  useLiveEvent();

  return (
    <>
      <a
        class="button quiet muted me"
        href={`g/${sitting.get('group') ?? ''}`}
        aria-label={t('{name}: my class', { name })}
      >
        <Avatar player={{ id: name }} />
        <bdi translate={false}>{name}</bdi>
      </a>
      <button type="button" class="button noted sign-out" onClick={() => end('tap')}>
        {t('Not me')} <small>{t('Sign out')}</small>
      </button>
    </>
  );
}

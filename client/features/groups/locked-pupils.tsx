import { LockOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../kit/i18n/text.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import type { GroupProps } from './group-frame.tsx';

export function LockedPupils({ group: { id, members } }: GroupProps): JSX.Element | null {
  const { send, error } = useRequest();
  const names = members.filter(({ locked }) => locked).map(({ name }) => name);
  if (names.length === 0) return null;
  return (
    <div class="notice warning row" role="status">
      <p class="grow">{t('Locked out by wrong PINs: {names}', { names: names.join(' · ') })}</p>
      <button type="button" class="button light" onClick={() => send('group:unlock', { id })}>
        <LockOpen /> {t('Unlock')}
      </button>
      <ErrorNote error={error} />
    </div>
  );
}

import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../../kit/i18n/text.ts';
import { JoinForm } from '../../kit/shell/join-form.tsx';
import { useTitle } from '../../kit/shell/context.ts';

/** The address on the projector. It has only the code field, so that no pupil strays into a quick match. */
export function CodePage(): JSX.Element {
  const page = useRef<HTMLDivElement>(null);
  useTitle(t('Type the code'));
  useEffect(() => page.current?.querySelector('input')?.focus(), []);
  return (
    <div ref={page} class="narrow stack">
      <h1 class="card stage centred">{t('Type the code')}</h1>
      <JoinForm />
    </div>
  );
}

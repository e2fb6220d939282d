import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { JoinForm } from './join-form.tsx';
import { useTitle } from '../../kit/shell/context.ts';

const TITLE = text('Type the code', '输入加入码', '輸入加入碼');

/** The address on the projector. It has only the code field, so that no pupil strays into a quick match. */
export function CodePage(): JSX.Element {
  const t = useText();
  const page = useRef<HTMLDivElement>(null);
  useTitle(t(TITLE));
  useEffect(() => page.current?.querySelector('input')?.focus(), []);
  return (
    <div ref={page} class="narrow stack">
      <h1 class="card stage centred">{t(TITLE)}</h1>
      <JoinForm />
    </div>
  );
}

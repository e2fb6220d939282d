import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { text } from '../../kit/i18n/catalogue.ts';
import { formatDuration } from '../../kit/i18n/formats.ts';
import { useText } from '../../kit/i18n/use-text.ts';

const NEXT = text('Next puzzle in', '距下一题还有', '距下一題還有');

export function Countdown({ nextAt }: { nextAt: number }): JSX.Element {
  const t = useText();
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return (
    <p class="muted small centred">
      {t(NEXT)}{' '}
      <b role="timer" translate={false}>
        {nextAt === Infinity ? '…' : formatDuration(nextAt - Date.now())}
      </b>
    </p>
  );
}

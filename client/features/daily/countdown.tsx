import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../kit/i18n/text.ts';
import { formatDuration } from '../../kit/i18n/formats.ts';

export function Countdown({ nextAt }: { nextAt: number }): JSX.Element {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return (
    <p class="muted small centred">
      {t('Next puzzle in')}{' '}
      <b role="timer" translate={false}>
        {nextAt === Infinity ? '…' : formatDuration(nextAt - Date.now())}
      </b>
    </p>
  );
}

import { CalendarDays, Flame } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../kit/i18n/text.ts';
import { Countdown } from './countdown.tsx';
import { StartButton } from './start-button.tsx';
import { useDaily } from './use-daily.ts';
import { dailyPitch } from './pitch.ts';

/** For the home page. It has its full size before the server answers, so nothing under it moves. */
export function DailyCard(): JSX.Element {
  const { answer, nextAt } = useDaily({ limit: 1 });
  const report = answer?.ok ? answer.value : undefined;
  const streak = report?.own?.streak ?? 0;
  return (
    <section class="card stack">
      <div class="row spread">
        <h2 class="heading">
          <CalendarDays />
          <a href="daily">{t('Daily puzzle')}</a>
        </h2>
        {streak > 0 && (
          <span class="tag gold">
            <Flame />
            {t('{days}-day streak', { days: streak })}
          </span>
        )}
      </div>
      <p class="muted small">{dailyPitch(report?.game)}</p>
      <StartButton report={report} />
      <Countdown nextAt={nextAt} />
    </section>
  );
}

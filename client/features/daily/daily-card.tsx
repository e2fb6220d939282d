import { CalendarDays, Flame } from 'lucide-preact';
import type { JSX } from 'preact';
import { template } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { Countdown } from './countdown.tsx';
import { StartButton } from './start-button.tsx';
import { useDaily } from './use-daily.ts';
import { DAILY_WORDS } from './words.ts';

const MESSAGES = {
  streak: template(
    (days: number) => `${days}-day streak`,
    (days) => `连胜 ${days} 天`,
    (days) => `連勝 ${days} 天`,
  ),
};

/** For the home page. It has its full size before the server answers, so nothing under it moves. */
export function DailyCard(): JSX.Element {
  const t = useText();
  const { answer, nextAt } = useDaily({ limit: 1 });
  const report = answer?.ok ? answer.value : undefined;
  const streak = report?.own?.streak ?? 0;
  return (
    <section class="card stack">
      <div class="row spread">
        <h2 class="heading">
          <CalendarDays />
          <a href="daily">{t(DAILY_WORDS.daily)}</a>
        </h2>
        {streak > 0 && (
          <span class="tag gold">
            <Flame />
            {t(MESSAGES.streak, streak)}
          </span>
        )}
      </div>
      <p class="muted small">{t(DAILY_WORDS.pitch)}</p>
      <StartButton report={report} />
      <Countdown nextAt={nextAt} />
    </section>
  );
}

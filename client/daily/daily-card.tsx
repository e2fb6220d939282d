import { CalendarDays, Flame } from 'lucide-preact';
import type { JSX } from 'preact';
import { template, text } from '../i18n/catalogue.ts';
import { useText } from '../i18n/use-text.ts';
import { Loaded } from '../ui/loaded.tsx';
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
  first: text(
    'One 1A2B secret a day, the same for everyone. Be the first to crack it.',
    '每天一道 1A2B，所有人同一个谜底。来做第一个猜中的人吧。',
    '每天一道 1A2B，所有人同一個謎底。來做第一個猜中的人吧。',
  ),
  solved: template(
    (count: number) =>
      `One 1A2B secret a day, the same for everyone. ${count} ${count === 1 ? 'has' : 'have'} cracked it.`,
    (count) => `每天一道 1A2B，所有人同一个谜底。已有 ${count} 人猜中。`,
    (count) => `每天一道 1A2B，所有人同一個謎底。已有 ${count} 人猜中。`,
  ),
};

export function DailyPitch({ solved }: { solved: number }): JSX.Element {
  const t = useText();
  return <p>{solved > 0 ? t(MESSAGES.solved, solved) : t(MESSAGES.first)}</p>;
}

/** For the home page. */
export function DailyCard(): JSX.Element {
  const t = useText();
  const { answer, nextAt } = useDaily({ limit: 1 });
  const streak = answer?.ok ? (answer.value.own?.streak ?? 0) : 0;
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
      <Loaded answer={answer}>
        {(report) => (
          <>
            <DailyPitch solved={report.solved} />
            <StartButton report={report} />
            <Countdown nextAt={nextAt} />
          </>
        )}
      </Loaded>
    </section>
  );
}

import { CalendarDays } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../kit/i18n/text.ts';
import { useTitle } from '../../kit/shell/context.ts';
import { Loaded } from '../../kit/ui/loaded.tsx';
import { Countdown } from './countdown.tsx';
import { DailyFigures, Streaks } from './figures.tsx';
import { StartButton } from './start-button.tsx';
import { useDaily } from './use-daily.ts';
import { dailyPitch } from './pitch.ts';

const RANKING_ROWS = 50;

/** Where a shared result leads. Opening it does not start the visitor's clock. */
export function DailyPage(): JSX.Element {
  const { answer, nextAt } = useDaily({ limit: RANKING_ROWS });
  useTitle(t('Daily puzzle'));
  return (
    <div class="medium stack">
      <section class="card stage stack">
        <h1 class="heading">
          <CalendarDays />
          {t('Daily puzzle')}
        </h1>
        <Loaded answer={answer}>
          {(report) => (
            <>
              <p>{dailyPitch(report.game)}</p>
              {!!report.own?.played && <Streaks own={report.own} />}
              <StartButton report={report} primary />
              <a class="button quiet" href={`help/${report.game}`}>
                {t('How to play')}
              </a>
              <Countdown nextAt={nextAt} />
            </>
          )}
        </Loaded>
      </section>
      {answer?.ok && <DailyFigures report={answer.value} />}
    </div>
  );
}

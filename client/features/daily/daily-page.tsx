import { CalendarDays } from 'lucide-preact';
import type { JSX } from 'preact';
import { useText } from '../../kit/i18n/use-text.ts';
import { WORDS } from '../../kit/i18n/words.ts';
import { useTitle } from '../../kit/shell/context.ts';
import { Loaded } from '../../kit/ui/loaded.tsx';
import { Countdown } from './countdown.tsx';
import { DailyFigures, Streaks } from './figures.tsx';
import { StartButton } from './start-button.tsx';
import { useDaily } from './use-daily.ts';
import { DAILY_WORDS } from './words.ts';

const BOARD_ROWS = 50;

/** Where a shared result leads. Opening it does not start the visitor's clock. */
export function DailyPage(): JSX.Element {
  const t = useText();
  const { answer, nextAt } = useDaily({ limit: BOARD_ROWS });
  useTitle(t(DAILY_WORDS.daily));
  return (
    <div class="medium stack">
      <section class="card stage stack">
        <h1 class="heading">
          <CalendarDays />
          {t(DAILY_WORDS.daily)}
        </h1>
        <Loaded answer={answer}>
          {(report) => (
            <>
              <p>{t(DAILY_WORDS.pitch)}</p>
              {!!report.own?.played && <Streaks own={report.own} />}
              <StartButton report={report} primary />
              <a class="button quiet" href={`help/${report.game}`}>
                {t(WORDS.help)}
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

import { CalendarDays } from 'lucide-preact';
import type { JSX } from 'preact';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { t } from '../../kit/i18n/text.ts';
import { Loaded } from '../../kit/ui/loaded.tsx';
import { Countdown } from './countdown.tsx';
import { Streaks, DailyFigures } from './figures.tsx';
import { StartButton } from './start-button.tsx';
import { useDaily } from './use-daily.ts';

export function Banner({ match }: { match: MatchView }): JSX.Element {
  return (
    <p class="heading small">
      <CalendarDays />
      <b>{t('Daily puzzle')}</b> <time class="muted">{match.daily}</time>
    </p>
  );
}

/** After a daily puzzle: the streak, and the wait for the next one, or that one if its day has come. */
export function NextStep({ match }: { match: MatchView }): JSX.Element | null {
  const { answer, nextAt } = useDaily({ limit: 1 });
  if (!answer?.ok) return null;
  const report = answer.value;
  return (
    <div class="stack">
      {report.own && match.you !== null && <Streaks own={report.own} />}
      {report.day === match.daily ? <Countdown nextAt={nextAt} /> : <StartButton report={report} />}
    </div>
  );
}

export function Figures({ match }: { match: MatchView }): JSX.Element {
  const { answer } = useDaily({ day: match.daily });
  return <Loaded answer={answer}>{(report) => <DailyFigures report={report} />}</Loaded>;
}

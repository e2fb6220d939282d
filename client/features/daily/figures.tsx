import { ChartBar, Trophy, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import type { DailyReport, OwnDaily } from '../../../shared/protocol/daily.ts';
import { t } from '../../kit/i18n/text.ts';
import { formatDuration } from '../../kit/i18n/formats.ts';
import { RankingTable } from '../rankings/ranking-table.tsx';
import { BarChart } from '../../kit/ui/bar-chart.tsx';
import { Stats } from '../../kit/ui/stats.tsx';

export function Streaks({ own }: { own: OwnDaily }): JSX.Element {
  return (
    <Stats
      stats={[
        { label: t('Day streak'), value: own.streak },
        { label: t('Best streak'), value: own.bestStreak },
        { label: t('Days played'), value: own.played },
      ]}
    />
  );
}

function Tries({ label, counts, own }: { label: string; counts: number[]; own?: number }): JSX.Element {
  const bars = counts.map((value, index) => ({ label: String(index + 1), value, marked: index + 1 === own }));
  return <BarChart label={label} bars={bars} />;
}

function DayRanking({ report: { entries, own } }: { report: DailyReport }): JSX.Element {
  return (
    <RankingTable
      ranking={{ entries, own: own?.entry }}
      empty={t('Nobody has cracked it yet.')}
      headings={
        <>
          <th>{t('Player')}</th>
          <th class="number">{t('Tries')}</th>
          <th class="number">{t('Time')}</th>
        </>
      }
      cells={({ tries, ms }) => (
        <>
          <td class="number">
            <b>{tries}</b>
          </td>
          <td class="number">{formatDuration(ms)}</td>
        </>
      )}
    />
  );
}

/** The viewer's tries, everyone's on the day, and the day's ranking. */
export function DailyFigures({ report }: { report: DailyReport }): JSX.Element {
  const { own, played, solved } = report;
  const ownTries = own?.entry?.tries;
  return (
    <>
      {(played > 0 || !!own?.played) && (
        <div class="columns">
          {own?.tries.some((count) => count > 0) && (
            <section class="card stack">
              <h2 class="heading">
                <ChartBar />
                {t('Your tries, over all days')}
              </h2>
              <Tries label={t('Your tries, over all days')} counts={own.tries} own={ownTries} />
            </section>
          )}
          {played > 0 && (
            <section class="card stack">
              <h2 class="heading">
                <Users />
                {t('Everyone’s tries')}
              </h2>
              {solved > 0 && <Tries label={t('Everyone’s tries')} counts={report.tries} own={ownTries} />}
              <p class="muted small">{t('{solved} of {played} cracked it.', { solved, played })}</p>
            </section>
          )}
        </div>
      )}
      <section class="card stack">
        <h2 class="heading">
          <Trophy />
          {t('The board of {day}', { day: report.day })}
        </h2>
        <DayRanking report={report} />
      </section>
    </>
  );
}

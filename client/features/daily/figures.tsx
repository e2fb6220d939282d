import { ChartBar, Trophy, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import type { DailyReport, OwnDaily } from '../../../shared/protocol/daily.ts';
import { template, text } from '../../kit/i18n/catalogue.ts';
import { formatDuration } from '../../kit/i18n/formats.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { WORDS } from '../../kit/i18n/words.ts';
import { RankCell, RankHeading } from '../rankings/leaderboard-table.tsx';
import { PlayerLink } from '../../kit/shell/names.tsx';
import { RECORD_WORDS } from '../rankings/record-table.tsx';
import { BarChart } from '../../kit/ui/bar-chart.tsx';
import { Stats } from '../../kit/ui/stats.tsx';
import { DAILY_WORDS } from './words.ts';

const MESSAGES = {
  played: text('Days played', '参加天数', '參加天數'),
  yours: text('Your tries, over all days', '你历次用了几次', '你歷次用了幾次'),
  everyone: text('Everyone’s tries', '大家用了几次', '大家用了幾次'),
  solvedOf: template(
    (solved: number, played: number) => `${solved} of ${played} cracked it.`,
    (solved, played) => `${played} 人完成，${solved} 人猜中。`,
    (solved, played) => `${played} 人完成，${solved} 人猜中。`,
  ),
  board: template(
    (day: string) => `The board of ${day}`,
    (day) => `${day} 的榜单`,
    (day) => `${day} 的榜單`,
  ),
  empty: text('Nobody has cracked it yet.', '还没有人猜中。', '還沒有人猜中。'),
};

export function Streaks({ own }: { own: OwnDaily }): JSX.Element {
  const t = useText();
  return (
    <Stats
      stats={[
        { label: t(DAILY_WORDS.streak), value: own.streak },
        { label: t(DAILY_WORDS.bestStreak), value: own.bestStreak },
        { label: t(MESSAGES.played), value: own.played },
      ]}
    />
  );
}

function Tries({ label, counts, own }: { label: string; counts: number[]; own?: number }): JSX.Element {
  const bars = counts.map((value, index) => ({ label: String(index + 1), value, marked: index + 1 === own }));
  return <BarChart label={label} bars={bars} />;
}

function Board({ report: { entries, own } }: { report: DailyReport }): JSX.Element {
  const t = useText();
  const ownEntry = own?.entry;
  const shown =
    ownEntry && entries.every(({ player }) => player.id !== ownEntry.player.id)
      ? [...entries, ownEntry]
      : entries;
  const players = shown.map(({ player }) => player);
  if (shown.length === 0) return <p class="empty">{t(MESSAGES.empty)}</p>;
  return (
    <div class="scrolls board-frame">
      <table class="table board">
        <thead>
          <tr>
            <RankHeading />
            <th>{t(WORDS.player)}</th>
            <th class="number">{t(RECORD_WORDS.tries)}</th>
            <th class="number">{t(RECORD_WORDS.time)}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ rank, player, tries, ms }) => (
            <tr key={player.id} aria-current={player.id === ownEntry?.player.id}>
              <RankCell rank={rank} />
              <td class="who">
                <PlayerLink player={player} among={players} />
              </td>
              <td class="number">
                <b>{tries}</b>
              </td>
              <td class="number">{formatDuration(ms)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The viewer's tries, everyone's on the day, and the day's board. */
export function DailyFigures({ report }: { report: DailyReport }): JSX.Element {
  const t = useText();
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
                {t(MESSAGES.yours)}
              </h2>
              <Tries label={t(MESSAGES.yours)} counts={own.tries} own={ownTries} />
            </section>
          )}
          {played > 0 && (
            <section class="card stack">
              <h2 class="heading">
                <Users />
                {t(MESSAGES.everyone)}
              </h2>
              {solved > 0 && <Tries label={t(MESSAGES.everyone)} counts={report.tries} own={ownTries} />}
              <p class="muted small">{t(MESSAGES.solvedOf, solved, played)}</p>
            </section>
          )}
        </div>
      )}
      <section class="card stack">
        <h2 class="heading">
          <Trophy />
          {t(MESSAGES.board, report.day)}
        </h2>
        <Board report={report} />
      </section>
    </>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type {
  EntrantStatus,
  Format,
  StandingsRow,
  Tiebreak,
} from '../../../../shared/protocol/tournaments.ts';
import { TIEBREAKS } from '../../../../shared/tournament/formats.ts';
import { template, text, type Translations } from '../../../kit/i18n/catalogue.ts';
import { useText } from '../../../kit/i18n/use-text.ts';
import { WORDS } from '../../../kit/i18n/words.ts';
import { Name, nameOf } from '../../../kit/shell/names.tsx';
import { Pager } from '../../../kit/ui/pager.tsx';
import { Podium } from '../../../kit/shell/podium.tsx';
import { Loading } from '../../../kit/ui/loaded.tsx';
import { useApi } from '../../../kit/ui/use-api.ts';
import { pointsLabel, profileOf } from '../labels.ts';
import { useCalmVersion, type TournamentProps } from '../use-tournament.ts';
import { TOURNAMENT_WORDS } from '../words.ts';

export const PAGE_ROWS = 50;
const PODIUM_STEPS = 3;
const SHARERS_NAMED = 5;

export const STATUS_NAMES: Record<Exclude<EntrantStatus, 'active'>, Translations> = {
  paused: text('Paused', '已暂停', '已暫停'),
  removed: text('Removed', '已移出', '已移出'),
  unclaimed: text('Not here', '未到', '未到'),
};

const TIEBREAK_WORDS: Record<Tiebreak, Record<'short' | 'name' | 'meaning', Translations>> = {
  buchholz: {
    short: text('Buch', '对手分', '對手分'),
    name: text('Buchholz', '对手分', '對手分'),
    meaning: text(
      'The points of everyone you met, added up. Stronger opponents give more.',
      '你所有对手的积分之和。对手越强，分数越高。',
      '你所有對手的積分總和。對手越強，分數越高。',
    ),
  },
  sonnebornBerger: {
    short: text('SB', '索伯分', '索伯分'),
    name: text('Sonneborn-Berger', '索伯分', '索伯分'),
    meaning: text(
      'The points of those you beat, and half the points of those you drew with.',
      '你战胜的对手的积分，加上与你战平的对手积分的一半。',
      '你戰勝的對手的積分，加上與你戰和的對手積分的一半。',
    ),
  },
  wins: {
    short: text('Wins', '胜局', '勝局'),
    name: text('Wins', '胜局', '勝局'),
    meaning: text(
      'Matches won, without byes and forfeits.',
      '获胜的局数，不含轮空和对手弃权。',
      '獲勝的局數，不含輪空和對手棄權。',
    ),
  },
  played: {
    short: text('Played', '局数', '局數'),
    name: text('Played', '局数', '局數'),
    meaning: text(
      'The same points from fewer matches rank higher.',
      '积分相同时，局数少的排在前面。',
      '積分相同時，局數少的排在前面。',
    ),
  },
};

const SCORING: Record<Format, Translations> = {
  swiss: text(
    'A win or a bye is 1 point, and a draw ½.',
    '胜一局或轮空得 1 分，平局得 ½ 分。',
    '勝一局或輪空得 1 分，和局得 ½ 分。',
  ),
  round_robin: text(
    'A win is 1 point, and a draw ½.',
    '胜一局得 1 分，平局得 ½ 分。',
    '勝一局得 1 分，和局得 ½ 分。',
  ),
  arena: text(
    'A win is 2 points, and a draw 1.',
    '胜一局得 2 分，平局得 1 分。',
    '勝一局得 2 分，和局得 1 分。',
  ),
  knockout: text(
    'Entrants rank by the round that they reached. A draw is played again; after three, the higher seed goes on.',
    '按晋级到的轮次排名。平局重赛；三次平局后，种子排位高的晋级。',
    '依晉級到的輪次排名。和局重賽；三次和局後，種子排位高的晉級。',
  ),
};

const MESSAGES = {
  split: text(
    'Equal points were split by tie-breaks.',
    '积分相同的，按小分排定名次。',
    '積分相同的，依小分排定名次。',
  ),
  sharing: template(
    (rank: number, names: string) => `Also in place ${rank}: ${names}`,
    (rank, names) => `并列第 ${rank} 名：${names}`,
    (rank, names) => `並列第 ${rank} 名：${names}`,
  ),
  ties: text(
    'Equal points are split by these, in order. Those equal on all of them share a place.',
    '积分相同时，依次比较以下各项；全部相同则名次并列。',
    '積分相同時，依序比較以下各項；全部相同則名次並列。',
  ),
  unplayed: text(
    'A round that you did not play counts as one against someone with your own points. For your opponents, the rounds after you left count as draws.',
    '你没有下的轮次，按对手积分与你相同来计算。计算别人的对手分时，你退出后的轮次按平局算。',
    '你沒有下的輪次，以對手積分與你相同來計算。計算別人的對手分時，你退出後的輪次以和局算。',
  ),
};

/** Over a row's place, name and points. */
export function RowHeadings(): JSX.Element {
  const t = useText();
  return (
    <>
      <th class="rank">
        <span aria-hidden="true">#</span>
        <span class="visually-hidden">{t(WORDS.rank)}</span>
      </th>
      <th>{t(TOURNAMENT_WORDS.name)}</th>
      <th class="number">{t(TOURNAMENT_WORDS.points)}</th>
    </>
  );
}

export function RankCell({ row }: { row: StandingsRow }): JSX.Element {
  return <td class="rank">{row.status === 'unclaimed' && row.points === 0 ? '' : row.rank}</td>;
}

export function NameCell({ row }: { row: StandingsRow }): JSX.Element {
  const t = useText();
  return (
    <th scope="row" class="who">
      <Name player={profileOf(row)} />
      {row.status !== 'active' && <span class="tag">{t(STATUS_NAMES[row.status])}</span>}
    </th>
  );
}

function Explanation({ format }: { format: Format }): JSX.Element {
  const t = useText();
  const tiebreaks = TIEBREAKS[format];
  return (
    <div class="stack muted small tiebreaks">
      <p>
        {t(SCORING[format])} {tiebreaks.length > 0 && t(MESSAGES.ties)}
      </p>
      {tiebreaks.length > 0 && (
        <dl>
          {tiebreaks.map((tiebreak) => (
            <div key={tiebreak}>
              <dt>{t(TIEBREAK_WORDS[tiebreak].name)}</dt> <dd>{t(TIEBREAK_WORDS[tiebreak].meaning)}</dd>
            </div>
          ))}
        </dl>
      )}
      {format === 'swiss' && <p>{t(MESSAGES.unplayed)}</p>}
    </div>
  );
}

export function Standings({ tournament }: TournamentProps): JSX.Element {
  const t = useText();
  const { id, format, total, you } = tournament;
  const [page, setPage] = useState(0);
  const input = page === 0 ? null : { id, offset: page * PAGE_ROWS, limit: PAGE_ROWS };
  const later = useApi('tournaments/:id/standings', input, { on: useCalmVersion(tournament) });
  const rows = page === 0 ? tournament.standings : later?.ok ? later.value.entries : undefined;
  if (!rows) return <Loading />;
  const own = you && !rows.some(({ entrant }) => entrant === you.entrant) ? [you] : [];
  return (
    <>
      <div class="scrolls" tabIndex={0} role="group" aria-label={t(TOURNAMENT_WORDS.standings)}>
        <table class="table standings">
          <thead>
            <tr>
              <RowHeadings />
              {TIEBREAKS[format].map((tiebreak) => (
                <th key={tiebreak} class="number">
                  <abbr title={t(TIEBREAK_WORDS[tiebreak].name)}>{t(TIEBREAK_WORDS[tiebreak].short)}</abbr>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...rows, ...own].map((row) => (
              <tr key={row.entrant} class={row.entrant === you?.entrant ? 'own' : undefined}>
                <RankCell row={row} />
                <NameCell row={row} />
                <td class="number">
                  <b>{pointsLabel(row.points)}</b>
                </td>
                {TIEBREAKS[format].map((tiebreak) => (
                  <td key={tiebreak} class="number muted">
                    {pointsLabel(row.tiebreaks[tiebreak] ?? 0)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Pager page={page} hasMore={(page + 1) * PAGE_ROWS < total} onChange={setPage} />
      <Explanation format={format} />
    </>
  );
}

/** Only those who scored stand on the podium. Whoever shares a place on it, but has no step, is named under it. */
export function Winners({ tournament }: TournamentProps): JSX.Element | null {
  const t = useText();
  const scorers = tournament.standings.filter(({ points, status }) => points > 0 && status !== 'removed');
  const places = scorers.slice(0, PODIUM_STEPS).map((row) => ({
    rank: row.rank,
    player: profileOf(row),
    detail: tournament.format === 'knockout' ? '' : t(TOURNAMENT_WORDS.scored, pointsLabel(row.points)),
  }));
  const last = places[places.length - 1];
  if (!last) return null;
  const sharing = scorers.slice(PODIUM_STEPS).filter(({ rank }) => rank === last.rank);
  const isSplit = scorers
    .slice(1, PODIUM_STEPS + 1)
    .some(({ points, rank }, above) => points === scorers[above]?.points && rank !== scorers[above].rank);
  const names = sharing.slice(0, SHARERS_NAMED).map((row) => nameOf(t, profileOf(row)));
  return (
    <div class="stack winners">
      <Podium places={places} />
      {isSplit && <p class="centred muted">{t(MESSAGES.split)}</p>}
      {names.length > 0 && (
        <p class="centred">
          {t(MESSAGES.sharing, last.rank, names.join(' · ') + (sharing.length > names.length ? ' …' : ''))}
        </p>
      )}
    </div>
  );
}

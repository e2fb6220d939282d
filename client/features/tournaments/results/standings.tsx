import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type {
  EntrantStatus,
  Format,
  StandingsRow,
  Tiebreak,
} from '../../../../shared/protocol/tournaments.ts';
import { TIEBREAKS } from '../../../../shared/tournament/formats.ts';
import { msg, t, type Message } from '../../../kit/i18n/text.ts';
import { Name, nameOf } from '../../../kit/shell/names.tsx';
import { SwitchField } from '../../../kit/ui/fields.tsx';
import { Pager } from '../../../kit/ui/pager.tsx';
import { Podium } from '../../../kit/shell/podium.tsx';
import { Loading } from '../../../kit/ui/loaded.tsx';
import { useApi } from '../../../kit/ui/use-api.ts';
import { pointsLabel, profileOf } from '../labels.ts';
import { RaceCells, RaceHeadings } from '../race/columns.tsx';
import { soleRunLabel } from '../race/labels.ts';
import { useCalmVersion, type TournamentProps } from '../use-tournament.ts';

export const PAGE_ROWS = 50;
const PODIUM_STEPS = 3;
const SHARERS_NAMED = 5;

export const STATUS_NAMES: Record<Exclude<EntrantStatus, 'active'>, Message> = {
  paused: msg('Paused'),
  removed: msg('Removed'),
  unclaimed: msg('Not here'),
};

const TIEBREAK_WORDS: Record<Tiebreak, Record<'short' | 'name' | 'meaning', Message>> = {
  buchholz: {
    short: msg('Buch'),
    name: msg('Buchholz'),
    meaning: msg('The points of everyone you met, added up. Stronger opponents give more.'),
  },
  sonnebornBerger: {
    short: msg('SB'),
    name: msg('Sonneborn-Berger'),
    meaning: msg('The points of those you beat, and half the points of those you drew with.'),
  },
  wins: {
    short: msg('Wins'),
    name: msg('Wins'),
    meaning: msg('Matches won, without byes and forfeits.'),
  },
  played: {
    short: msg('Played'),
    name: msg('Played'),
    meaning: msg('The same points from fewer matches rank higher.'),
  },
  ms: {
    short: msg('Time'),
    name: msg('Time'),
    meaning: msg('The time spent on solved secrets. Less ranks higher.'),
  },
};

const SCORING: Record<Format, Message> = {
  swiss: msg('A win or a bye is 1 point, and a draw ½.'),
  round_robin: msg('A win is 1 point, and a draw ½.'),
  arena: msg('A win is 2 points, and a draw 1.'),
  race: msg('A solved secret is 1 point, and 1 more for each try left.'),
  knockout: msg(
    'Entrants rank by the round that they reached. A draw is played again; after three, the higher seed goes on.',
  ),
};

/** Over a row's place and name, and its points unless there are other `figures`. */
export function RowHeadings({ figures }: { figures?: JSX.Element }): JSX.Element {
  return (
    <>
      <th class="rank">
        <span aria-hidden="true">#</span>
        <span class="visually-hidden">{t('Rank')}</span>
      </th>
      <th>{t('Name')}</th>
      {figures ?? <th class="number">{t('Points', { context: 'standings' })}</th>}
    </>
  );
}

export function RankCell({ row }: { row: StandingsRow }): JSX.Element {
  return <td class="rank">{row.rank}</td>;
}

export function NameCell({
  row,
  unclaimed = STATUS_NAMES.unclaimed,
}: {
  row: StandingsRow;
  unclaimed?: Message;
}): JSX.Element {
  return (
    <th scope="row" class="who">
      <Name player={profileOf(row)} />
      {row.status !== 'active' && <span class="tag">{t({ ...STATUS_NAMES, unclaimed }[row.status])}</span>}
    </th>
  );
}

function Explanation({
  tournament: { format, fideRules, rounds },
  tiebreaks,
}: TournamentProps & { tiebreaks: readonly Tiebreak[] }): JSX.Element {
  return (
    <div class="stack muted small tiebreaks">
      <p>
        {t(format === 'race' && rounds === 1 ? msg('Fewer tries rank higher.') : SCORING[format])}{' '}
        {format === 'race' && t('In a tie, less time on solved secrets wins.')}
        {tiebreaks.length > 0 &&
          t('Equal points are split by these, in order. Those equal on all of them share a place.')}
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
      {format === 'swiss' && tiebreaks.length > 0 && (
        <p>
          {t(
            fideRules === 2023
              ? 'A round that you did not play counts as one against someone with your own points. For your opponents, the rounds after you left count as draws.'
              : 'A round that you did not play counts as one against someone with your own points, but at most half the rounds, or after a forfeit your opponent’s points. For your opponents, the rounds after you left count as draws.',
          )}
        </p>
      )}
    </div>
  );
}

export function Standings({ tournament }: TournamentProps): JSX.Element {
  const { id, format, total, you } = tournament;
  const [page, setPage] = useState(0);
  const [isDetailed, setDetailed] = useState(false);
  const isRace = format === 'race';
  const tiebreaks = isDetailed ? TIEBREAKS[format] : [];
  const input = page === 0 ? null : { id, offset: page * PAGE_ROWS, limit: PAGE_ROWS };
  const later = useApi('tournaments/:id/standings', input, { on: useCalmVersion(tournament) });
  const rows = page === 0 ? tournament.standings : later?.ok ? later.value.entries : undefined;
  if (!rows) return <Loading />;
  const own = you && !rows.some(({ entrant }) => entrant === you.entrant) ? [you] : [];
  return (
    <>
      <div class="scrolls" tabIndex={0} role="group" aria-label={t('Standings')}>
        <table class={isRace ? 'table standings of-race' : 'table standings'}>
          <thead>
            <tr>
              <RowHeadings figures={isRace ? <RaceHeadings tournament={tournament} /> : undefined} />
              {tiebreaks.map((tiebreak) => (
                <th key={tiebreak} class="number">
                  <abbr title={t(TIEBREAK_WORDS[tiebreak].name)}>{t(TIEBREAK_WORDS[tiebreak].short)}</abbr>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...rows, ...own].map((row) => (
              <tr key={row.entrant} class={row.entrant === you?.entrant ? 'own' : undefined}>
                <RankCell row={isRace && row.points === 0 ? { ...row, rank: null } : row} />
                <NameCell row={row} unclaimed={tournament.closesAt ? msg('Not started') : undefined} />
                {isRace ? (
                  <RaceCells tournament={tournament} row={row} />
                ) : (
                  <td class="number">
                    <b>{pointsLabel(row.points)}</b>
                  </td>
                )}
                {tiebreaks.map((tiebreak) => (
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
      {TIEBREAKS[format].length > 0 && !isRace && (
        <SwitchField label={t('Show how ties are broken')} value={isDetailed} onChange={setDetailed} />
      )}
      <Explanation {...{ tournament, tiebreaks }} />
    </>
  );
}

export function scorersOf(standings: readonly StandingsRow[]): (StandingsRow & { rank: number })[] {
  return standings.flatMap(({ rank, ...row }) => (rank !== null && row.points > 0 ? { ...row, rank } : []));
}

/** Only those who scored stand on the podium. Whoever shares a place on it, but has no step, is named under it. */
export function Winners({ tournament }: TournamentProps): JSX.Element | null {
  if (tournament.round === 0) return null;
  if (!tournament.hasWinner) {
    const reason =
      tournament.format === 'knockout'
        ? msg('Nobody won the final, so there is no champion.')
        : msg('It ended without a winner.');
    return <p class="notice">{t(reason)}</p>;
  }
  const scorers = scorersOf(tournament.standings);
  const places = scorers.slice(0, PODIUM_STEPS).map((row) => ({
    rank: row.rank,
    player: profileOf(row),
    detail:
      tournament.format === 'knockout'
        ? ''
        : (soleRunLabel(tournament, row) ??
          t('{count, plural, one {{points} point} other {{points} points}}', {
            count: row.points === 0.5 ? 1 : row.points,
            points: pointsLabel(row.points),
          })),
  }));
  const last = places[places.length - 1];
  if (!last) return null;
  const sharing = scorers.slice(PODIUM_STEPS).filter(({ rank }) => rank === last.rank);
  const isSplit = scorers
    .slice(1, PODIUM_STEPS + 1)
    .some(({ points, rank }, above) => points === scorers[above]?.points && rank !== scorers[above].rank);
  const names = sharing.slice(0, SHARERS_NAMED).map((row) => nameOf(profileOf(row)));
  return (
    <div class="stack winners">
      <Podium places={places} />
      {isSplit && (
        <p class="centred muted">
          {t(
            tournament.format === 'race'
              ? 'Ties were split by time.'
              : 'Equal points were split by tie-breaks.',
          )}
        </p>
      )}
      {names.length > 0 && (
        <p class="centred">
          {t('Also in place {rank}: {names}', {
            rank: last.rank,
            names: names.join(' · ') + (sharing.length > names.length ? ' …' : ''),
          })}
        </p>
      )}
    </div>
  );
}

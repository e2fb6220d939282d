import { stringify } from 'csv-stringify/sync';
import { msg } from '../../../shared/i18n/message.ts';
import type { Translator } from '../../../shared/i18n/translator.ts';
import { TIEBREAKS } from '../../../shared/tournament/formats.ts';
import type { Overview } from '../../../shared/tournament/overview.ts';
import { inChunks } from '../../core/base/chunks.ts';

const ROWS_PER_PART = 1000;

const WORDS = {
  rank: msg('rank', { context: 'CSV' }),
  name: msg('name', { context: 'CSV' }),
  points: msg('points', { context: 'CSV' }),
  buchholz: msg('Buchholz', { context: 'CSV' }),
  sonnebornBerger: msg('Sonneborn-Berger', { context: 'CSV' }),
  wins: msg('wins', { context: 'CSV' }),
  played: msg('played', { context: 'CSV' }),
  status: msg('status', { context: 'CSV' }),
  active: msg('active', { context: 'CSV' }),
  paused: msg('paused', { context: 'CSV' }),
  removed: msg('removed', { context: 'CSV' }),
  unclaimed: msg('not here', { context: 'CSV' }),
  round: msg('round', { context: 'CSV' }),
  board: msg('board', { context: 'CSV' }),
  first: msg('first', { context: 'CSV' }),
  second: msg('second', { context: 'CSV' }),
  firstPoints: msg('points of first', { context: 'CSV' }),
  secondPoints: msg('points of second', { context: 'CSV' }),
  kind: msg('result', { context: 'CSV' }),
  forfeit: msg('forfeit', { context: 'CSV' }),
  decided: msg('decided', { context: 'CSV' }),
  bye: msg('bye', { context: 'CSV' }),
  aborted: msg('aborted', { context: 'CSV' }),
  match: msg('match', { context: 'CSV' }),
};

type Word = keyof typeof WORDS;
type Cell = string | number | null | undefined;

/** The byte-order mark is how Excel knows UTF-8. */
async function csvOf<T>(
  header: readonly string[],
  items: readonly T[],
  cells: (item: T) => Cell[],
): Promise<string> {
  const options = { escape_formulas: true, record_delimiter: 'windows' } as const;
  const parts = await inChunks(items, ROWS_PER_PART, (some) => [stringify(some.map(cells), options)]);
  return stringify([header], { ...options, bom: true }) + parts.join('');
}

export function standingsCsv({ tournament, standings }: Overview, t: Translator): Promise<string> {
  const names = TIEBREAKS[tournament.header.format];
  const columns: Word[] = ['rank', 'name', 'points', ...names, 'status'];
  return csvOf(
    columns.map((word) => t(WORDS[word])),
    standings,
    ({ rank, name, points, tiebreaks, status }) => [
      rank,
      name,
      points,
      ...names.map((each) => tiebreaks[each]),
      t(WORDS[status]),
    ],
  );
}

/** A row for each board. A knock-out's board may have had several matches. */
export function matchesCsv(overview: Overview, t: Translator): Promise<string> {
  const columns: Word[] = [
    'round',
    'board',
    'first',
    'second',
    'firstPoints',
    'secondPoints',
    'kind',
    'match',
  ];
  return csvOf(
    columns.map((word) => t(WORDS[word])),
    overview.tournament.rounds.flat(),
    (stored) => {
      const { board, names, points } = overview.boardView(stored);
      const result = overview.counted.resultOf(stored);
      const kind = result && t(WORDS[result.kind]);
      const secondPoints = names[1] === null ? null : points?.[1];
      return [stored.round, board, ...names, points?.[0], secondPoints, kind, stored.matches.join(' ')];
    },
  );
}

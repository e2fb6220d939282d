import { stringify } from 'csv-stringify/sync';
import type { CsvLanguage } from '../../../shared/protocol/tournaments.ts';
import { TIEBREAKS } from '../../../shared/tournament/formats.ts';
import type { Overview } from '../../../shared/tournament/overview.ts';
import { inChunks } from '../../core/base/chunks.ts';

const ROWS_PER_PART = 1000;

/** In Simplified and Traditional Chinese. In English a word stands for itself. */
const WORDS = {
  rank: ['名次', '名次'],
  name: ['姓名', '姓名'],
  points: ['积分', '積分'],
  buchholz: ['对手分', '對手分'],
  sonnebornBerger: ['索伯分', '索伯分'],
  wins: ['胜局', '勝局'],
  played: ['已赛', '已賽'],
  status: ['状态', '狀態'],
  active: ['参赛', '參賽'],
  paused: ['暂停', '暫停'],
  removed: ['已移除', '已移除'],
  unclaimed: ['未到', '未到'],
  round: ['轮次', '輪次'],
  board: ['台号', '桌號'],
  first: ['先手', '先手'],
  second: ['后手', '後手'],
  firstPoints: ['先手得分', '先手得分'],
  secondPoints: ['后手得分', '後手得分'],
  kind: ['结果', '結果'],
  forfeit: ['弃权', '棄權'],
  decided: ['裁定', '裁定'],
  bye: ['轮空', '輪空'],
  aborted: ['已中止', '已中止'],
  match: ['对局', '對局'],
} as const;

type Word = keyof typeof WORDS;
type Cell = string | number | null | undefined;

const say = (word: Word, language: CsvLanguage): string =>
  language === 'en' ? word : WORDS[word][language === 'zh-Hans' ? 0 : 1];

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

export function standingsCsv({ tournament, standings }: Overview, language: CsvLanguage): Promise<string> {
  const names = TIEBREAKS[tournament.header.format];
  const columns: Word[] = ['rank', 'name', 'points', ...names, 'status'];
  return csvOf(
    columns.map((word) => say(word, language)),
    standings,
    ({ rank, name, points, tiebreaks, status }) => [
      rank,
      name,
      points,
      ...names.map((each) => tiebreaks[each]),
      say(status, language),
    ],
  );
}

/** A row for each board. A knock-out's board may have had several matches. */
export function matchesCsv(overview: Overview, language: CsvLanguage): Promise<string> {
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
    columns.map((word) => say(word, language)),
    overview.tournament.rounds.flat(),
    (stored) => {
      const { board, names, points } = overview.boardView(stored);
      const kind = stored.result && say(stored.result.kind, language);
      const secondPoints = names[1] === null ? null : points?.[1];
      return [stored.round, board, ...names, points?.[0], secondPoints, kind, stored.matches.join(' ')];
    },
  );
}

import { msg } from '../../../shared/i18n/message.ts';
import type { Translator } from '../../../shared/i18n/translator.ts';
import { ENTRANT_STATUSES } from '../../../shared/protocol/tournaments.ts';
import { TIEBREAKS } from '../../../shared/tournament/formats.ts';
import type { Ledger } from '../../../shared/tournament/ledger.ts';
import { countedResult, type Counted } from '../../../shared/tournament/scores.ts';
import type { Header } from '../../../shared/tournament/tournament.ts';
import type { Cell, Part, Table } from '../../core/http/csv-files.ts';
import { readInChunks, RECORDS_PER_READ } from '../../core/store/lists.ts';
import type { DataStore } from '../../core/store/store.ts';
import { PAIRING, pairingKeysOf } from './records.ts';

const WORDS = {
  rank: msg('rank', { context: 'CSV' }),
  name: msg('name', { context: 'CSV' }),
  points: msg('points', { context: 'CSV' }),
  buchholz: msg('Buchholz', { context: 'CSV' }),
  sonnebornBerger: msg('Sonneborn-Berger', { context: 'CSV' }),
  wins: msg('wins', { context: 'CSV' }),
  played: msg('played', { context: 'CSV' }),
  ms: msg('milliseconds', { context: 'CSV' }),
  finished: msg('rounds finished', { context: 'CSV' }),
  solved: msg('solved', { context: 'CSV' }),
  tries: msg('tries', { context: 'CSV' }),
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
/** A caller may take a file slowly, so its parts hold on to names and numbers, and never to a ledger. */
function* pairingParts(
  store: DataStore,
  header: Header,
  names: ReadonlyMap<string, string>,
  counted: Counted,
  t: Translator,
): Generator<Part> {
  for (const keys of pairingKeysOf(header)) {
    yield async () => {
      const pairings = await readInChunks(store, PAIRING, keys);
      if (pairings.length === 0) throw new Error('The tournament has been deleted.');
      return pairings.map((pairing) => {
        const { round, board, entrants, matches } = pairing;
        const result = countedResult(counted, pairing);
        const points = result?.kind === 'aborted' ? undefined : result?.points;
        const ending = [result && t(WORDS[result.kind]), matches.join(' ')];
        if (header.race) {
          const run = points && pairing.run;
          return [
            round,
            names.get(entrants[0]),
            points?.[0],
            run && Number(run.solved),
            run?.tries,
            run?.ms,
            ...ending,
          ];
        }
        return [
          round,
          board,
          ...entrants.map((id) => id && names.get(id)),
          ...entrants.map((id, seat) => id && points?.[seat]),
          ...ending,
        ];
      });
    };
  }
}

function* partsOf(rows: Cell[][]): Generator<Part> {
  while (rows.length > 0) yield () => rows.splice(0, RECORDS_PER_READ);
}

const tableOf = (columns: Word[], parts: Iterable<Part>): Table => ({
  headings: columns.map((word) => WORDS[word]),
  parts,
});

export function standingsTable({ header, standings }: Ledger, t: Translator): Table {
  const names = TIEBREAKS[header.format];
  const runColumns = header.race ? (['finished', 'solved', 'tries'] as const) : [];
  const statuses = Object.fromEntries(ENTRANT_STATUSES.map((status) => [status, t(WORDS[status])]));
  const rows = standings
    .page()
    .map(({ rank, name, points, tiebreaks, status, race }) => [
      rank,
      name,
      points,
      ...names.map((each) => tiebreaks[each]),
      ...runColumns.map((each) => race?.[each]),
      statuses[status],
    ]);
  return tableOf(['rank', 'name', 'points', ...names, ...runColumns, 'status'], partsOf(rows));
}

/** A row for each pairing. A knock-out's may have had several matches. */
export function matchesTable(store: DataStore, { header, entrants, scores }: Ledger, t: Translator): Table {
  const names = new Map<string, string>();
  const losingByes = new Set<string>();
  for (const { id, name } of entrants.values()) {
    names.set(id, name);
    if (scores.losesByes(id)) losingByes.add(id);
  }
  const counted = { countedRounds: scores.countedRounds, losesByes: (id: string) => losingByes.has(id) };
  const columns: Word[] = header.race
    ? ['round', 'name', 'points', 'solved', 'tries', 'ms', 'kind', 'match']
    : ['round', 'board', 'first', 'second', 'firstPoints', 'secondPoints', 'kind', 'match'];
  return tableOf(columns, pairingParts(store, header, names, counted, t));
}

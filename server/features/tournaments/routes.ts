import { msg, type Message } from '../../../shared/i18n/message.ts';
import { cleanCode } from '../../../shared/protocol/codes.ts';
import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import type { RoutePath } from '../../../shared/protocol/routes.ts';
import type { TournamentView } from '../../../shared/protocol/tournaments.ts';
import type { Ledger } from '../../../shared/tournament/ledger.ts';
import { crossTableRow, pairingView, viewOf } from '../../../shared/tournament/overview.ts';
import type { Asker } from '../../core/access.ts';
import { inChunks } from '../../core/base/chunks.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { RouteHandlers } from '../../core/http/api.ts';
import type { CsvFiles } from '../../core/http/csv-files.ts';
import type { Preview, Previews } from '../../core/http/pages.ts';
import { bilingual } from '../../core/i18n/languages.ts';
import { readInChunks } from '../../core/store/lists.ts';
import { findByAlias, readRecord } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
import { NO_SUCH_TOURNAMENT } from './changes.ts';
import { matchesTable, standingsTable } from './csv.ts';
import { listedTournaments } from './lists.ts';
import { codeAlias, PAIRING, pairingKeysIn, TOURNAMENT } from './records.ts';
import type { Reports } from './reports.ts';
import type { TournamentRights } from './rights.ts';
import type { Ledgers } from './ledgers.ts';

export type TournamentRoutes = RouteHandlers<Extract<RoutePath, `tournaments${string}`>>;

const ROWS_PER_TURN = 10;

interface Parts {
  store: DataStore;
  time: MatchTime;
  reports: Reports;
  csvFiles: CsvFiles;
  ledgers: Ledgers;
  rights: TournamentRights;
}

export function tournamentRoutes({
  store,
  time,
  ledgers,
  rights,
  reports,
  csvFiles,
}: Parts): TournamentRoutes {
  async function viewFor(ledger: Ledger, { playerId }: Asker): Promise<TournamentView> {
    const hasPowers = await rights.hasPowers(ledger.header, playerId);
    const viewer = playerId === null ? undefined : { playerId, hasPowers };
    return viewOf(ledger, { now: time.now(), date: time.wall() }, viewer);
  }

  async function about<T>(
    id: string | null,
    answer: (ledger: Ledger) => Decision<T> | Promise<Decision<T>>,
  ): Promise<Decision<T>> {
    const ledger = id === null ? null : await ledgers.load(id);
    return ledger ? answer(ledger) : NO_SUCH_TOURNAMENT;
  }

  return {
    tournaments: async (_, page) => accept({ tournaments: await listedTournaments(store, page) }),
    'tournaments/code/:code': async ({ code }, _query, asker) =>
      about(await findByAlias(store, codeAlias(cleanCode(code))), async (ledger) => {
        const { header, entrants } = ledger;
        const roster = [...entrants.values()]
          .filter(({ isFree, name }) => header.hasRoster || (isFree && name !== ''))
          .sort((left, right) => left.added - right.added)
          .map(({ id, name, isFree }) => ({ entrant: id, name, taken: !isFree }));
        return accept({ tournament: await viewFor(ledger, asker), roster });
      }),
    'tournaments/:id': ({ id }, _query, asker) =>
      about(id, async (ledger) => accept({ tournament: await viewFor(ledger, asker) })),
    'tournaments/:id/standings': ({ id }, { offset, limit }) =>
      about(id, ({ standings }) =>
        accept({ total: standings.total, entries: standings.page(offset, limit) }),
      ),
    'tournaments/:id/crosstable': ({ id }, { offset, limit }) =>
      about(id, async (ledger) => {
        const { standings } = ledger;
        const entries = await inChunks(standings.page(offset, limit), ROWS_PER_TURN, (rows) =>
          rows.map((row) => crossTableRow(ledger, row)),
        );
        return accept({ total: standings.total, entries });
      }),
    'tournaments/:id/rounds/:round': ({ id, round }, { offset, limit }) =>
      about(id, async (ledger) => {
        const total = ledger.header.boardCounts[Number(round) - 1];
        if (total === undefined) return refuse('not_found', 'That round has not begun.');
        const keys = pairingKeysIn(id, Number(round), offset, Math.min(total, offset + limit));
        const pairings = await readInChunks(store, PAIRING, keys);
        return accept({ total, boards: pairings.map((pairing) => pairingView(ledger, pairing)) });
      }),
    'tournaments/:id/report': ({ id }, { offset, limit }) =>
      about(id, async (ledger) => {
        const report = await reports.of(ledger);
        if (!report.ok) return report;
        return accept({ ...report.value, entrants: report.value.entrants.slice(offset, offset + limit) });
      }),
    'tournaments/:id/standings.csv': ({ id }, { lang }) =>
      about(id, (ledger) =>
        csvFiles.download(`${ledger.header.name} standings`, lang, (t) => standingsTable(ledger, t)),
      ),
    'tournaments/:id/matches.csv': ({ id }, { lang }) =>
      about(id, (ledger) =>
        csvFiles.download(`${ledger.header.name} matches`, lang, (t) => matchesTable(store, ledger, t)),
      ),
  };
}

/** Only the tournament's own name: an entrant's is never in a preview. */
export function tournamentPreviews(store: DataStore): Previews {
  async function previewOf(id: string | null, words: Message, invites = false): Promise<Preview | undefined> {
    const header = id === null ? null : await readRecord(store, TOURNAMENT, id);
    if (!header) return undefined;
    if (header.format !== 'race' || header.status === 'over' || !invites)
      return { title: `${header.name} · ${bilingual(' ', words)}` };
    return {
      title: `${header.name} · ${bilingual(' ', msg('Can you crack it?'))}`,
      description: bilingual(' ', msg('Give your name and start guessing. The fewest tries win.')),
    };
  }

  const byId = { who: 'tournament', make: (id: string) => previewOf(id, msg('Tournament')) } as const;
  return {
    't/:id': byId,
    't/:id/screen': byId,
    'join/:id': {
      who: 'anyone',
      make: async (code) =>
        previewOf(await findByAlias(store, codeAlias(code)), msg('Enter the tournament'), true),
    },
  };
}

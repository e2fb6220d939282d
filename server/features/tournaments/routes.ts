import type { Games } from '../../../shared/games/game.ts';
import { msg, type Message } from '../../../shared/i18n/message.ts';
import type { Translator } from '../../../shared/i18n/translator.ts';
import { cleanCode } from '../../../shared/protocol/codes.ts';
import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import type { RoutePath } from '../../../shared/protocol/routes.ts';
import type { Download } from '../../../shared/protocol/rows.ts';
import type { TournamentView } from '../../../shared/protocol/tournaments.ts';
import type { Overview } from '../../../shared/tournament/overview.ts';
import type { Asker } from '../../core/access.ts';
import type { Hints } from '../../core/cluster/hints.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { Presence } from '../../core/cluster/presence.ts';
import type { RouteHandlers } from '../../core/http/api.ts';
import type { Preview, Previews } from '../../core/http/pages.ts';
import { bilingual, LANGUAGE_TAGS, translatorFor } from '../../core/i18n/languages.ts';
import { findByAlias, readRecord } from '../../core/store/records.ts';
import type { DataStore, Page } from '../../core/store/store.ts';
import { NO_SUCH_TOURNAMENT } from './changes.ts';
import { matchesCsv, standingsCsv } from './csv.ts';
import { findOffline } from './feed.ts';
import { listedTournaments } from './lists.ts';
import { codeAlias, TOURNAMENT } from './records.ts';
import { Reports } from './reports.ts';
import type { TournamentRights } from './rights.ts';
import type { Snapshots } from './snapshots.ts';

export type TournamentRoutes = RouteHandlers<Extract<RoutePath, `tournaments${string}`>>;

const pageOf = <T>(items: readonly T[], { offset, limit }: Page): T[] => items.slice(offset, offset + limit);

async function csvFile(
  overview: Overview,
  file: string,
  language: string,
  write: (overview: Overview, t: Translator) => Promise<string>,
): Promise<Decision<Download>> {
  if (!LANGUAGE_TAGS.includes(language))
    return refuse('bad_request', `lang: one of ${LANGUAGE_TAGS.join(', ')}.`);
  const body = await write(overview, translatorFor(language));
  return accept({ name: `${overview.tournament.header.name} ${file}`, type: 'text/csv', body });
}

interface Parts {
  store: DataStore;
  games: Games;
  time: MatchTime;
  hints: Hints;
  presence: Presence;
  snapshots: Snapshots;
  rights: TournamentRights;
}

export function tournamentRoutes({
  store,
  games,
  time,
  hints,
  presence,
  snapshots,
  rights,
}: Parts): TournamentRoutes {
  const reports = new Reports({ store, games }, hints);

  async function viewFor(overview: Overview, { playerId }: Asker): Promise<TournamentView> {
    const hasPowers = await rights.hasPowers(overview.tournament.header, playerId);
    const offline = hasPowers ? await findOffline(presence, overview) : undefined;
    const viewer = playerId === null ? undefined : { playerId, offline };
    return overview.view({ now: time.now(), date: time.wall() }, viewer);
  }

  async function about<T>(
    id: string | null,
    answer: (overview: Overview) => Decision<T> | Promise<Decision<T>>,
  ): Promise<Decision<T>> {
    const overview = id === null ? null : await snapshots.overview(id);
    return overview ? answer(overview) : NO_SUCH_TOURNAMENT;
  }

  return {
    tournaments: async (_, page) => accept({ tournaments: await listedTournaments(store, page) }),
    'tournaments/code/:code': async ({ code }, _query, asker) =>
      about(await findByAlias(store, codeAlias(cleanCode(code))), async (overview) => {
        const { header, entrants } = overview.tournament;
        const roster = [...entrants.values()]
          .filter(({ isFree, name }) => header.hasRoster || (isFree && name !== ''))
          .sort((left, right) => left.added - right.added)
          .map(({ id, name, isFree }) => ({ entrant: id, name, taken: !isFree }));
        return accept({ tournament: await viewFor(overview, asker), roster });
      }),
    'tournaments/:id': ({ id }, _query, asker) =>
      about(id, async (overview) => accept({ tournament: await viewFor(overview, asker) })),
    'tournaments/:id/standings': ({ id }, page) =>
      about(id, ({ standings }) => accept({ total: standings.length, entries: pageOf(standings, page) })),
    'tournaments/:id/crosstable': ({ id }, page) =>
      about(id, (overview) =>
        accept({
          total: overview.standings.length,
          entries: overview.crossTable(pageOf(overview.standings, page)),
        }),
      ),
    'tournaments/:id/rounds/:round': ({ id, round }, page) =>
      about(id, (overview) => {
        const boards = overview.tournament.rounds[Number(round) - 1];
        if (!boards) return refuse('not_found', 'That round has not begun.');
        return accept({
          total: boards.length,
          boards: pageOf(boards, page).map((board) => overview.boardView(board)),
        });
      }),
    'tournaments/:id/report': ({ id }) => about(id, (overview) => reports.of(overview)),
    'tournaments/:id/standings.csv': ({ id }, { lang }) =>
      about(id, (overview) => csvFile(overview, 'standings.csv', lang, standingsCsv)),
    'tournaments/:id/matches.csv': ({ id }, { lang }) =>
      about(id, (overview) => csvFile(overview, 'matches.csv', lang, matchesCsv)),
  };
}

/** Only the tournament's own name: an entrant's is never in a preview. */
export function tournamentPreviews(store: DataStore): Previews {
  async function previewOf(id: string | null, words: Message): Promise<Preview | undefined> {
    const header = id === null ? null : await readRecord(store, TOURNAMENT, id);
    return header ? { title: `${header.name} · ${bilingual(' ', words)}` } : undefined;
  }

  const byId = { who: 'tournament', make: (id: string) => previewOf(id, msg('Tournament')) } as const;
  return {
    't/:id': byId,
    't/:id/screen': byId,
    'join/:id': {
      who: 'anyone',
      make: async (code) => previewOf(await findByAlias(store, codeAlias(code)), msg('Enter the tournament')),
    },
  };
}

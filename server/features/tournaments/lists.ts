import type { OwnTournament, TournamentSummary } from '../../../shared/protocol/tournaments.ts';
import { summaryOf } from '../../../shared/tournament/overview.ts';
import { ownMatch } from '../../../shared/tournament/tournament.ts';
import { idsOn, readInChunks } from '../../core/store/lists.ts';
import type { DataStore, Page } from '../../core/store/store.ts';
import { ENTRANT, TOURNAMENT, TOURNAMENT_LISTS } from './records.ts';
import type { TournamentRights } from './rights.ts';
import type { Ledgers } from './ledgers.ts';

const OWN_SHOWN = 50;
const IN_LOBBY = 20;

export async function listedTournaments(store: DataStore, page: Page): Promise<TournamentSummary[]> {
  return (await readInChunks(store, TOURNAMENT, await idsOn(store, TOURNAMENT_LISTS.listed, page))).map(
    summaryOf,
  );
}

export async function lobbyTournaments(store: DataStore): Promise<TournamentSummary[]> {
  return (await listedTournaments(store, { offset: 0, limit: IN_LOBBY })).filter(
    ({ status }) => status !== 'over',
  );
}

/** The latest that a player organised or entered, unfinished ones first. */
export async function ownTournaments(
  store: DataStore,
  ledgers: Ledgers,
  rights: TournamentRights,
  playerId: string,
): Promise<OwnTournament[]> {
  const latest = (list: string): Promise<string[]> =>
    idsOn(store, list, { offset: 0, limit: OWN_SHOWN, reverse: true });
  const [organising, organised, entries] = await Promise.all([
    latest(TOURNAMENT_LISTS.organising(playerId)),
    latest(TOURNAMENT_LISTS.organised(playerId)),
    latest(TOURNAMENT_LISTS.entries(playerId)).then((keys) => readInChunks(store, ENTRANT, keys)),
  ]);
  const ids = new Set([...organising, ...organised, ...entries.map(({ tournament }) => tournament)]);
  const stored = await readInChunks(store, TOURNAMENT, [...ids]);
  // The player may have left the group, or handed it over.
  const areShown = await Promise.all(
    stored.map(async (header) => !header.group || rights.maySee(header, { playerId })),
  );
  const headers = stored
    .filter((_, index) => areShown[index])
    .sort(
      (left, right) => Number(!!left.ended) - Number(!!right.ended) || right.createdDate - left.createdDate,
    );
  return Promise.all(
    headers.slice(0, OWN_SHOWN).map(async (header) => {
      const entrant = entries.find(({ tournament }) => tournament === header.id);
      const pairing =
        entrant && header.status === 'running' && (await ledgers.load(header.id))?.latest.get(entrant.id);
      return {
        ...summaryOf(header),
        organiser: header.organiser === playerId,
        entry: entrant?.status ?? null,
        match: pairing ? ownMatch(pairing, entrant) : null,
      };
    }),
  );
}

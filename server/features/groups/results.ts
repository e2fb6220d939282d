import { DONE } from '../../../shared/tournament/entries.ts';
import type { Ledger } from '../../../shared/tournament/ledger.ts';
import { meanTriesOf } from '../../../shared/tournament/report.ts';
import type { Draft } from '../../core/store/draft.ts';
import type { Ledgers } from '../tournaments/ledgers.ts';
import { TOURNAMENT } from '../tournaments/records.ts';
import type { Reports } from '../tournaments/reports.ts';
import type { GroupChanges } from './changes.ts';
import { EVENT, NEW_SEASON, putGroup, SEASON, seasonKey } from './records.ts';
import type { Group, GroupEventRecord, Result } from './records.ts';
import { recount, withTablePoints } from './table.ts';

export interface ResultParts {
  ledgers: Ledgers;
  reports: Reports;
  groupChanges: GroupChanges;
}

type Play = Pick<Result, 'tried' | 'solved' | 'meanTries' | 'contradictions'>;

/** The table changes in the same commit as the event's results, so it is always their sum. */
export async function countInTable(
  draft: Draft,
  group: Group,
  { season, outcome }: GroupEventRecord,
  results: readonly Result[],
): Promise<void> {
  if (season === null) return;
  const key = seasonKey(group.id, season);
  draft.put(
    SEASON,
    key,
    recount((await draft.get(SEASON, key)) ?? NEW_SEASON, outcome?.results ?? [], results),
  );
  putGroup(draft, group, { progressVersion: group.progressVersion + 1 });
}

/** A race's pairings keep these, so they are right even if its first matches have gone for their age before it closes. */
function raceFigures({ scores }: Ledger, entrant: string): Omit<Play, 'contradictions'> {
  const runs = scores.meetingsOf(entrant).flatMap(({ run }) => (run && run.tries > 0 ? run : []));
  const solved = runs.filter((run) => run.solved);
  return { tried: runs.length, solved: solved.length, meanTries: meanTriesOf(solved) };
}

/** Those who came and were not removed, best first. A race seats even those who never come back, so there it takes a guess. */
function playersOf(ledger: Ledger): Pick<Result, 'member' | 'rank' | 'points'>[] {
  const { header, standings, scores } = ledger;
  const hasPlayed = (entrant: string): boolean =>
    scores.takesPart(entrant) && (!header.race || raceFigures(ledger, entrant).tried !== 0);
  return standings
    .page()
    .flatMap(({ entrant, rank, points }) =>
      rank !== null && hasPlayed(entrant) ? { member: entrant, rank, points } : [],
    );
}

/** Works out a finished event's results. If it changes meanwhile, they stay stale and its timer brings this again. */
export async function tally(
  { ledgers, reports, groupChanges }: ResultParts,
  known: GroupEventRecord,
): Promise<void> {
  const ledger = await ledgers.load(known.id);
  const header = ledger?.header;
  const players = ledger ? playersOf(ledger) : [];
  // A correction changes no match, and by then the matches may have gone.
  const plays = new Map<string, Play>(known.outcome?.results.map((result) => [result.member, result]));
  const isNew = players.some(({ member }) => !plays.has(member));
  if (ledger && isNew)
    for (const row of await reports.rowsOf(ledger))
      if (!plays.has(row.entrant))
        plays.set(row.entrant, {
          ...row,
          ...(header?.race ? raceFigures(ledger, row.entrant) : { tried: row.matches }),
        });

  await groupChanges.apply(known.group, async (draft, { group, members }) => {
    const event = await draft.getIfReadable(EVENT, known.id);
    const current = await draft.getUnchanged(TOURNAMENT, known.id);
    if (!event?.isStale || current?.revision !== header?.revision) return DONE;
    if (!header?.ended) {
      draft.put(EVENT, event.id, { ...event, isStale: false });
      return DONE;
    }
    const results = withTablePoints(players.filter(({ member }) => members.has(member))).map((player) => {
      const {
        tried = null,
        solved = null,
        meanTries = null,
        contradictions = null,
      } = plays.get(player.member) ?? {};
      return { ...player, tried, solved, meanTries, contradictions };
    });
    await countInTable(draft, group, event, results);
    const { name, format, game, preset, ended } = header;
    const outcome = { name, format, game, preset, endedDate: ended.date, results };
    draft.put(EVENT, event.id, { ...event, isStale: false, outcome });
    return DONE;
  });
}

import type { GroupName, GroupView, MemberView, PastSeason } from '../../../shared/protocol/groups.ts';
import type { TournamentSummary } from '../../../shared/protocol/tournaments.ts';
import { summaryOf } from '../../../shared/tournament/overview.ts';
import { idsOn, readInChunks } from '../../core/store/lists.ts';
import type { DataStore } from '../../core/store/store.ts';
import { TOURNAMENT, TOURNAMENT_LISTS } from '../tournaments/records.ts';
import { NEW_SEASON, type Group, type Member } from './records.ts';
import type { Roll } from './rolls.ts';
import { tableFor, tableOf } from './table.ts';

const PODIUM = 3;
/** Each of a group's 20 may be a weekly event that has just made its next. */
const UNFINISHED_SHOWN = { offset: 0, limit: 40 };
const FINISHED_SHOWN = { offset: 0, limit: 10 };

export const nameOf = ({ id, name, kind }: Group): GroupName => ({ id, name, kind });
export const memberView = ({ id, name }: Member): MemberView => ({ member: id, name });

function leadersMemberView(member: Member): MemberView {
  const { pin, isLocked } = member;
  return { ...memberView(member), ...(pin !== null && { pin }), ...(isLocked && { locked: true }) };
}

export async function readEvents(store: DataStore, id: string): Promise<TournamentSummary[]> {
  // In this order, one that finishes between the reads is not missed.
  const unfinished = await idsOn(store, TOURNAMENT_LISTS.unfinishedIn(id), UNFINISHED_SHOWN);
  const finished = await idsOn(store, TOURNAMENT_LISTS.finishedIn(id), FINISHED_SHOWN);
  return (await readInChunks(store, TOURNAMENT, [...new Set([...unfinished, ...finished])])).map(summaryOf);
}

type CommonView = Pick<GroupView, 'members' | 'table' | 'seasons'>;

/** Worked out once for any number of viewers. */
const commonViews = new WeakMap<Roll, CommonView>();

function commonViewOf(roll: Roll): CommonView {
  const known = commonViews.get(roll);
  if (known) return known;
  const [current = NEW_SEASON, ...past] = roll.seasons;
  const seasons = past.map((season, back): PastSeason => ({
    season: roll.group.season - 1 - back,
    endedAt: new Date(season.endedDate ?? 0).toISOString(),
    podium: tableOf(season, roll.members).slice(0, PODIUM),
  }));
  const view = {
    members: [...roll.members.values()].map(memberView),
    table: tableOf(current, roll.members),
    seasons,
  };
  commonViews.set(roll, view);
  return view;
}

/** For someone who has just left the group, or handed it over. It tells them nothing new. */
export function farewellView({ group }: Roll): GroupView {
  const { season, progressVersion } = group;
  const nothing = { members: [], events: [], table: [], seasons: [] };
  return { ...nameOf(group), leader: false, you: null, ...nothing, season, progressVersion };
}

/** For the leader, a member or an admin. It never gives a player's id. */
export function viewOf(roll: Roll, events: TournamentSummary[], playerId: string): GroupView {
  const { group } = roll;
  const own = roll.byPlayer.get(playerId);
  const common = commonViewOf(roll);
  const view = {
    ...farewellView(roll),
    ...common,
    you: own?.id ?? null,
    events,
    table: tableFor(common.table, own),
  };
  if (group.leader !== playerId) return view;
  return {
    ...view,
    leader: true,
    code: group.code,
    members: [...roll.members.values()].map(leadersMemberView),
  };
}

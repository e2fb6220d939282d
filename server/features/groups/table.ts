import type { TableRow } from '../../../shared/protocol/groups.ts';
import type { Member, Result, Season } from './records.ts';

const ROWS_FOR_PUPILS = 5;

/** Each who played gets a point, and one more for each who is ranked below them. They come best first. */
export function withTablePoints<T extends { rank: number }>(
  players: readonly T[],
): (T & { tablePoints: number })[] {
  const lastWithRank = new Map(players.map(({ rank }, index) => [rank, index]));
  return players.map((each) => ({
    ...each,
    tablePoints: players.length - (lastWithRank.get(each.rank) ?? 0),
  }));
}

/** Takes an event's old results out of a season, and puts its new ones in. */
export function recount(season: Season, before: readonly Result[], after: readonly Result[]): Season {
  const totals = new Map(season.totals.map((total) => [total.member, total]));
  const count = ({ member, tablePoints }: Result, sign: 1 | -1): void => {
    const { points = 0, played = 0 } = totals.get(member) ?? {};
    totals.set(member, { member, points: points + sign * tablePoints, played: played + sign });
  };
  for (const result of before) count(result, -1);
  for (const result of after) count(result, 1);
  return { ...season, totals: [...totals.values()].filter(({ played }) => played > 0) };
}

/** Those who have left have no row. Equal points share a rank. */
export function tableOf({ totals }: Season, members: ReadonlyMap<string, Member>): TableRow[] {
  const sorted = totals
    .flatMap((total) => {
      const member = members.get(total.member);
      return member ? { total, member } : [];
    })
    .sort((left, right) => right.total.points - left.total.points || left.member.added - right.member.added);
  let rank = 0;
  return sorted.map(({ total: { points, played }, member }, index) => {
    if (points !== sorted[index - 1]?.total.points) rank = index + 1;
    return { member: member.id, name: member.name, rank, points, played };
  });
}

/** No pupil learns who is last. */
export function tableFor(table: TableRow[], viewer: Member | undefined): TableRow[] {
  if (!viewer?.pin) return table;
  return table.filter(({ member }, index) => index < ROWS_FOR_PUPILS || member === viewer.id);
}

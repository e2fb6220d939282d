import { msg } from '../../../shared/i18n/message.ts';
import type { EventResults, Progress } from '../../../shared/protocol/groups.ts';
import { inChunks } from '../../core/base/chunks.ts';
import { dayOf } from '../../core/base/days.ts';
import type { Part, Table } from '../../core/http/csv-files.ts';
import { idsOn } from '../../core/store/lists.ts';
import { readRecord } from '../../core/store/records.ts';
import type { DataStore, Page } from '../../core/store/store.ts';
import { EVENT, GROUP_LISTS, type Member } from './records.ts';
import type { Roll } from './rolls.ts';
import { memberView } from './views.ts';

const HEADINGS = [
  msg('date', { context: 'CSV' }),
  msg('season', { context: 'CSV' }),
  msg('event', { context: 'CSV' }),
  msg('name', { context: 'CSV' }),
  msg('rank', { context: 'CSV' }),
  msg('points', { context: 'CSV' }),
  msg('points in the table', { context: 'CSV' }),
  msg('secrets solved', { context: 'CSV' }),
  msg('mean tries', { context: 'CSV' }),
  msg('guesses already ruled out', { context: 'CSV' }),
];

async function readResults(store: DataStore, id: string): Promise<EventResults | undefined> {
  const { outcome, season } = (await readRecord(store, EVENT, id)) ?? {};
  if (!outcome || !season) return undefined;
  const { name, format, game, preset, endedDate, results } = outcome;
  const endedAt = new Date(endedDate).toISOString();
  return { id, name, format, game, preset, endedAt, season, players: results.length, results };
}

/** Of every member, or of `only` one. A large group's results are read one event in a turn of the event loop. */
export async function readProgress(
  store: DataStore,
  roll: Roll,
  only: Member | undefined,
  page: Page,
): Promise<Progress> {
  const list = GROUP_LISTS.results(roll.group.id);
  const [total, ids] = await Promise.all([
    store.countRows(list),
    idsOn(store, list, { ...page, reverse: true }),
  ]);
  const members = only ? new Map([[only.id, only]]) : roll.members;
  const events = await inChunks(ids, 1, async ([id = '']) => {
    const event = await readResults(store, id);
    return event ? [{ ...event, results: event.results.filter(({ member }) => members.has(member)) }] : [];
  });
  return { members: [...members.values()].map(memberView), total, events };
}

/** A row for each event and member, oldest event first. One who did not play has empty cells. */
export async function progressTable(store: DataStore, { group, members }: Roll): Promise<Table> {
  const partFor =
    (id: string): Part =>
    async () => {
      const event = await readResults(store, id);
      if (!event) return [];
      const about = [dayOf(Date.parse(event.endedAt)), event.season, event.name];
      const results = new Map(event.results.map((result) => [result.member, result]));
      return [...members.values()].map(({ id: member, name }) => {
        const { rank, points, tablePoints, solved, meanTries, contradictions } = results.get(member) ?? {};
        return [...about, name, rank, points, tablePoints, solved, meanTries, contradictions];
      });
    };
  const ids = await idsOn(store, GROUP_LISTS.results(group.id));
  return { headings: HEADINGS, parts: ids.map(partFor) };
}

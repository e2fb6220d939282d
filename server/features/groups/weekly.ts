import type { Games } from '../../../shared/games/game.ts';
import { SHAPES } from '../../../shared/protocol/shapes.ts';
import { TOURNAMENT_REQUESTS } from '../../../shared/protocol/tournaments.ts';
import { DAY_MS } from '../../../shared/time.ts';
import { createTournament } from '../../../shared/tournament/create.ts';
import { DONE } from '../../../shared/tournament/entries.ts';
import { finish, lapsesAt } from '../../../shared/tournament/progress.ts';
import type { Log } from '../../core/base/log.ts';
import { randomCode } from '../../core/base/random.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import { transact } from '../../core/store/draft.ts';
import type { DataStore } from '../../core/store/store.ts';
import type { Changes } from '../tournaments/changes.ts';
import { putTournament } from '../tournaments/creation.ts';
import type { Eraser } from '../tournaments/erasure.ts';
import { TOURNAMENT } from '../tournaments/records.ts';
import { putNewEvent, type GroupEventListener } from './host.ts';
import { EVENT, GROUP } from './records.ts';
import { nextWeeklyDate } from './weekly-time.ts';

/** A weekly event that is left alone for this long makes way, so that they never pile up. */
const LEFT_ALONE_MS = DAY_MS;

const requestSchema = TOURNAMENT_REQUESTS['tournament:create'].schema(SHAPES);

export interface WeeklyParts {
  store: DataStore;
  games: Games;
  time: MatchTime;
  log: Log;
  changes: Changes;
  eraser: Eraser;
  onEvent: readonly GroupEventListener[];
  isAdmin: (playerId: string) => Promise<boolean>;
}

/** Makes the next event in the commit that notes that it has been made, so there is one however many servers try. */
export function makeNext(parts: WeeklyParts, id: string): Promise<void> {
  const { store, games, time, log, isAdmin } = parts;
  return transact(store, async (draft) => {
    const event = await draft.getIfReadable(EVENT, id);
    if (!event?.weekly) return;
    const { weekly } = event;
    const when = { now: time.now(), date: time.wall() };
    const header = await draft.getIfReadable(TOURNAMENT, id);
    const since = Math.max(weekly.dueDate, header?.createdDate ?? 0);
    draft.put(EVENT, id, {
      ...event,
      weekly: null,
      lapseDate: event.season === null ? since + LEFT_ALONE_MS : null,
    });

    // Its time has come, and it may be waiting for entrants. The next one is no news yet.
    if (header?.status === 'open')
      for (const listener of parts.onEvent) await listener(draft, event.group, id);

    const group = await draft.getUnchanged(GROUP, event.group);
    const { data: first } = requestSchema.safeParse(weekly.request);
    if (!group || first?.timeZone === undefined) return;
    const dueDate = nextWeeklyDate(weekly, first.timeZone, when.date);
    // Whoever leads can undo a loss, so the ratings are at stake only under an admin.
    const rated = first.rated && (await isAdmin(group.leader));
    const request = { ...first, rated, startsAt: new Date(dueDate).toISOString() };
    const edit = createTournament(games, request, group.leader, when, randomCode);
    if (!edit.ok)
      return log.warn({ tournament: id, cause: edit.error.message }, 'A weekly event cannot be repeated');
    if (header?.announce && (await isAdmin(weekly.madeBy ?? header.organiser)))
      edit.value.setHeader({ announce: header.announce });
    await putTournament(draft, edit.value);
    putNewEvent(draft, edit.value.header.id, group.id, { ...weekly, dueDate });
  });
}

/** One that never started is deleted. One that waits between rounds is finished, and one in play gets another day. */
export async function makeWay({ store, time, changes, eraser }: WeeklyParts, id: string): Promise<void> {
  await changes.applyAlone(id, (edit) => {
    const { header, base, when } = edit;
    const isLeftAlone = lapsesAt(base, when) !== null && when.now - header.changedAt >= LEFT_ALONE_MS;
    return header.status === 'running' && isLeftAlone ? finish(edit) : DONE;
  });
  await transact(store, async (draft) => {
    const header = await draft.getIfReadable(TOURNAMENT, id);
    if (header?.status === 'open') return eraser.removeIn(draft, header);
    const lapseDate = header?.status === 'running' ? time.wall() + LEFT_ALONE_MS : null;
    await draft.update(EVENT, id, (event) => ({ ...event, lapseDate }));
  });
}

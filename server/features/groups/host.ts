import { accept, refuse, type Decision, type Refused } from '../../../shared/protocol/errors.ts';
import type { TournamentRequest } from '../../../shared/protocol/tournaments.ts';
import type { Edit } from '../../../shared/tournament/edit.ts';
import type { Header } from '../../../shared/tournament/tournament.ts';
import type { Access } from '../../core/access.ts';
import { findTimeZone } from '../../core/base/time-zone.ts';
import { tooMany, type Limits } from '../../core/limits/limits.ts';
import type { Draft } from '../../core/store/draft.ts';
import { readRecord } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
import type { EventHost, Role } from '../tournaments/hosting.ts';
import { EVENT, GROUP, GROUP_LISTS, groupHint, isMember, MEMBER, memberAlias } from './records.ts';
import type { GroupEventRecord } from './records.ts';
import { countInTable } from './results.ts';
import { NO_SUCH_GROUP } from './rights.ts';

const UNFINISHED = 20;

/** Adds to the commit in which an event is made by its leader, comes due or begins. */
export type GroupEventListener = (draft: Draft, group: string, tournament: string) => Promise<void>;

interface Parts {
  onEvent: readonly GroupEventListener[];
  store: DataStore;
  access: Access;
  limits: Limits;
}

function checkWeekly(request: TournamentRequest): Decision<TournamentRequest> {
  const { repeat, startsAt, timeZone: typed, secrets, closesAt } = request;
  if (!repeat) return accept({ ...request, timeZone: undefined });
  if (startsAt === undefined || typed === undefined)
    return refuse('bad_request', 'A weekly event needs startsAt and a timeZone, such as Asia/Taipei.');
  if (secrets !== undefined || closesAt !== undefined)
    return refuse(
      'bad_request',
      'A weekly event takes neither secrets nor closesAt, which would not suit the next.',
    );
  const timeZone = findTimeZone(typed.trim());
  return timeZone === undefined
    ? refuse('bad_request', `timeZone: ${JSON.stringify(typed)} is no IANA time zone, such as Asia/Taipei.`)
    : accept({ ...request, timeZone });
}

/** Whether the edit may change who came where in a finished event. Erasing a player, and their name, is no correction. */
function changesResults({
  baseHeader,
  header,
  changedPairings,
  changedEntrants,
  replacedEntrants,
}: Edit): boolean {
  if (header.status !== 'over' || header.isAborting) return false;
  if (baseHeader.status !== 'over' || baseHeader.isAborting || changedPairings.length > 0) return true;
  return [...changedEntrants.values()].some(
    ({ id, name, status }) => name !== '' && status !== replacedEntrants.get(id)?.status,
  );
}

/** Stores what a group keeps of a new event, and tells its members. */
export function putNewEvent(
  draft: Draft,
  id: string,
  group: string,
  weekly: GroupEventRecord['weekly'],
): void {
  draft.put(EVENT, id, { group, id, season: null, isStale: false, outcome: null, weekly, lapseDate: null });
  draft.hints.push(groupHint(group), { kind: 'group-events', id: group });
}

/** A group's side of its tournaments. */
export class GroupHost implements EventHost {
  constructor(private readonly parts: Parts) {}

  async roleOf(id: string, playerId: string): Promise<Role | null> {
    const { store } = this.parts;
    const [group, belongs] = await Promise.all([readRecord(store, GROUP, id), isMember(store, id, playerId)]);
    if (group?.leader === playerId) return 'leader';
    return group && belongs ? 'member' : null;
  }

  async memberOf(draft: Draft, id: string, playerId: string): Promise<{ id: string; name: string } | null> {
    const key = await draft.find(memberAlias(id, playerId));
    return key === null ? null : draft.getUnchanged(MEMBER, key);
  }

  async admit(
    draft: Draft,
    id: string,
    playerId: string,
    request: TournamentRequest,
  ): Promise<Decision<TournamentRequest>> {
    const refused = await this.parts.access.refusal('leader', { playerId }, id);
    if (refused) return refused;
    const group = await draft.getUnchanged(GROUP, id);
    if (!group) return NO_SUCH_GROUP;
    if (request.announce && group.kind === 'class')
      return refuse('bad_request', 'A class is private, so its events cannot be announced.');
    if (request.roster !== undefined || request.listed)
      return refuse(
        'bad_request',
        'A group’s event is for its members, so it has no roster and is not listed.',
      );
    return (await this.roomIn(id)) ?? checkWeekly(request);
  }

  async onMade(
    draft: Draft,
    { id, name, startDate, organiser }: Header,
    group: string,
    sent: TournamentRequest,
  ): Promise<void> {
    const request = { ...sent, name, actionId: undefined };
    const weekly =
      request.repeat && startDate !== null
        ? { dueDate: startDate, firstDate: startDate, request, madeBy: organiser }
        : null;
    putNewEvent(draft, id, group, weekly);
    for (const listener of this.parts.onEvent) await listener(draft, group, id);
  }

  async onChange(draft: Draft, edit: Edit, id: string): Promise<void> {
    const { baseHeader, header, changedEntrants } = edit;
    draft.hints.push(groupHint(id));
    if (header.status !== baseHeader.status) draft.hints.push({ kind: 'group-events', id });
    if (header.status === 'running' && baseHeader.status === 'open')
      for (const listener of this.parts.onEvent) await listener(draft, id, header.id);
    for (const { player } of changedEntrants.values())
      if (player) draft.hints.push({ kind: 'own-events', id: player.id });

    const isStale = changesResults(edit);
    const hasJustEnded = header.status === 'over' && baseHeader.status !== 'over';
    const event = isStale || hasJustEnded ? await draft.getIfReadable(EVENT, header.id) : null;
    if (!event) return;
    const season = event.season ?? (await draft.getUnchanged(GROUP, id))?.season ?? null;
    draft.put(EVENT, header.id, { ...event, season, isStale, lapseDate: null });
  }

  async onRemove(draft: Draft, header: Header, id: string): Promise<void> {
    const [event, group] = await Promise.all([
      draft.getIfReadable(EVENT, header.id),
      draft.getIfReadable(GROUP, id),
    ]);
    if (group && event?.outcome) await countInTable(draft, group, event, []);
    await draft.remove(EVENT, header.id);
    draft.hints.push(groupHint(id), { kind: 'group-events', id });
  }

  private async roomIn(id: string): Promise<Refused | undefined> {
    const { store, limits } = this.parts;
    return limits.isOn && (await store.countRows(GROUP_LISTS.pending(id))) >= UNFINISHED
      ? tooMany(`A group may have ${UNFINISHED} unfinished events. Finish one.`, 1000)
      : undefined;
  }
}

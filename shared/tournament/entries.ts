import { accept, refuse, type Decision, type Refused } from '../protocol/errors.ts';
import { parseName, sameNameKey } from '../protocol/names.ts';
import type { EntryRequest, SwapRequest } from '../protocol/tournaments.ts';
import { isFreed } from './attendance.ts';
import type { Edit } from './edit.ts';
import { DEFAULT_PAUSE_MS, MAX_ENTRANTS } from './formats.ts';
import { newNames } from './name-list.ts';
import { hasClosed, type Entrant, type Pairing } from './tournament.ts';

/** Removed entrants keep their rows but make room for others, this many times. */
const SPARE_ROWS = 200;
const SWAPS_REMEMBERED = 20;

export const DONE = accept(null);
export const OVER = refuse('match_over', 'The tournament is over.', { reason: 'over' });
export const REMOVED = refuse('forbidden', 'The organiser has removed you from this tournament.', {
  reason: 'removed',
});
const CLOSED = refuse('match_over', 'This tournament takes nobody after its start.', { reason: 'closed' });
const NO_SUCH_ENTRANT = refuse('not_found', 'There is no such entrant in this tournament.');
const PLACE_TAKEN = refuse('seat_taken', 'Someone has taken that name. The organiser can free it.');
export const GROUP_OWNS_PLACES = refuse(
  'bad_request',
  'In a group’s event each place is its member’s. Change the group instead.',
  { reason: 'group' },
);

/** Who a player is in the group whose event it is. */
export interface GroupMember {
  id: string;
  name: string;
}

const nameTaken = (name: string): Refused =>
  refuse('invalid_name', `The name ${JSON.stringify(name)} looks like another in this tournament.`, {
    reason: 'taken',
  });

function roomFor(edit: Edit, places: number, rows = places): Refused | undefined {
  const most = MAX_ENTRANTS[edit.header.format];
  if (edit.held + places <= most && edit.header.total + rows <= most + SPARE_ROWS) return undefined;
  return refuse('match_over', `This tournament holds ${most} entrants at most.`, { reason: 'full' });
}

function chooseByName(edit: Edit, typed: string | undefined): Decision<Entrant> {
  const { header } = edit;
  if (typed === undefined)
    return refuse(
      'bad_request',
      header.hasRoster ? 'Give the entrant that you pick from the roster.' : 'Give a name.',
    );
  const name = parseName(typed);
  if (!name.ok) return name;
  const [alike] = edit.namedLike(name.value);
  if (header.hasRoster)
    return alike
      ? accept(alike)
      : refuse('invalid_name', 'Pick a name from the roster.', { reason: 'not_on_roster' });
  if (alike?.isFree) return accept(alike);
  if (edit.base.isShutOut()) return CLOSED;
  if (alike) return nameTaken(name.value);
  return roomFor(edit, 1) ?? accept(edit.addEntrant(name.value));
}

function choosePlace(edit: Edit, { name, entrant }: EntryRequest): Decision<Entrant> {
  if (entrant === undefined) return chooseByName(edit, name);
  const place = edit.entrants.get(entrant);
  return place ? accept(place) : NO_SUCH_ENTRANT;
}

/** The group has seen to it that names differ. */
function placeOfMember(edit: Edit, { id, name }: GroupMember): Decision<Entrant> {
  return edit.base.isShutOut() ? CLOSED : (roomFor(edit, 1) ?? accept(edit.addEntrant(name, id)));
}

function namedPlace(edit: Edit, { name = '', entrant }: EntryRequest): Entrant | undefined {
  if (entrant !== undefined) return edit.entrants.get(entrant);
  const parsed = parseName(name);
  return parsed.ok ? edit.namedLike(parsed.value)[0] : undefined;
}

/** A freed place can be taken even after the end, since a roster's has no rank until then. `request.code`, if there is one, has been checked. */
export function enter(
  edit: Edit,
  player: { id: string; bot: boolean },
  request: EntryRequest,
  member?: GroupMember,
): Decision<null> {
  const { header } = edit;
  const held = edit.entrantOf(player.id);
  // Whoever left a club and joined again is a new member. They get a new place, but no second go at what they have played.
  const former = member && held?.id !== member.id && !edit.base.scores.meetingsOf(held?.id ?? '')[0] && held;
  const own = former ? undefined : held;
  if (own?.status === 'removed') return REMOVED;
  if (header.race?.areOwn && player.id === header.organiser)
    return refuse('forbidden', 'You set the secrets of this race, so you cannot enter it.', {
      reason: 'own_secrets',
    });
  if (own?.status === 'active') {
    edit.setEntrant(own, { isFree: false });
    return DONE;
  }
  if (!own && !member && request.code === undefined && !header.listed && player.id !== header.organiser)
    return refuse('forbidden', 'Entering this tournament takes its code.', { reason: 'needs_code' });
  if (header.status === 'over' && !isFreed(own ?? namedPlace(edit, request))) return OVER;
  if (header.status !== 'over' && hasClosed(header, edit.when.date)) return OVER;
  if (header.admits === (player.bot ? 'people' : 'bots'))
    return refuse('forbidden', `This tournament is for ${header.admits} only.`, { reason: 'not_admitted' });

  const chosen = own ? accept(own) : member ? placeOfMember(edit, member) : choosePlace(edit, request);
  if (!chosen.ok) return chosen;
  const place = chosen.value;
  if (!own && !place.isFree) return PLACE_TAKEN;
  if (edit.base.isShutOut(place.id) && !isFreed(place)) return CLOSED;
  if (former) edit.setEntrant(former, { status: 'removed', pausedBy: null, player: null });
  edit.setEntrant(place, {
    player: { id: player.id, bot: player.bot },
    namedBy: header.hasRoster && place.namedBy === null ? null : player.id,
    status: 'active',
    pausedBy: null,
    isFree: false,
    entered: place.entered ?? edit.nextInSequence(),
    enteredDate: edit.when.date,
  });
  return DONE;
}

export function leave(edit: Edit, playerId: string): Decision<null> {
  const own = edit.entrantOf(playerId);
  if (own?.status === 'active' && edit.header.status !== 'over')
    edit.setEntrant(own, { status: 'paused', pausedBy: 'leaving' });
  return DONE;
}

/** Whoever was expected at a pairing that is now forfeited is not paired again until they are back. */
export function pauseNoShows(edit: Edit, { entrants, result }: Pairing): void {
  for (const [seat, id] of entrants.entries()) {
    const entrant = edit.entrants.get(id ?? '');
    if (result?.kind === 'forfeit' && result.points[seat] === 0 && entrant?.status === 'active')
      edit.setEntrant(entrant, { status: 'paused', pausedBy: 'forfeit' });
  }
}

/** The organiser's way to end a pause. */
export function resume(edit: Edit, id: string): Decision<null> {
  const entrant = edit.entrants.get(id);
  if (!entrant) return NO_SUCH_ENTRANT;
  if (entrant.status === 'active') return DONE;
  if (edit.header.status === 'over') return OVER;
  if (entrant.status !== 'paused' || entrant.isFree)
    return refuse(
      'bad_request',
      'Nobody has that place, so it cannot be paired. Someone must take it first.',
    );
  if (edit.base.isShutOut(id)) return CLOSED;
  edit.setEntrant(entrant, { status: 'active', pausedBy: null, isFree: false });
  return DONE;
}

/** Look-alikes are kept out so that nobody can pose as another. A teacher's list has Tom and Torn in good faith. */
const namesakes = (edit: Edit, name: string): Entrant[] =>
  edit.namedLike(name).filter((other) => sameNameKey(other.name) === sameNameKey(name));

/** Adds all the names or none. `repeats` says what becomes of one that is there already. `pay` may refuse the new ones. */
export function enrol(
  edit: Edit,
  typed: readonly string[],
  repeats: 'skip' | 'refuse',
  pay?: (places: number) => Refused | undefined,
): Decision<null> {
  const { header } = edit;
  if (header.group !== undefined) return GROUP_OWNS_PLACES;
  if (header.listed) return refuse('bad_request', 'A tournament with a roster cannot be listed.');
  const isTaken = (name: string): boolean => namesakes(edit, name).length > 0;
  const listed = newNames(typed, isTaken, repeats === 'refuse' ? nameTaken : undefined);
  if (!listed.ok) return listed;
  const names = listed.value;
  if (names.length === 0 && header.hasRoster) return DONE;
  if (header.status === 'over') return OVER;
  const refused = edit.base.isShutOut() ? CLOSED : (roomFor(edit, names.length) ?? pay?.(names.length));
  if (refused) return refused;
  edit.setHeader({ hasRoster: true });
  for (const name of names) edit.addEntrant(name);
  return DONE;
}

export function rename(edit: Edit, id: string, typed: string): Decision<null> {
  const entrant = edit.entrants.get(id);
  if (!entrant) return NO_SUCH_ENTRANT;
  const name = parseName(typed);
  if (!name.ok) return name;
  const others = edit.header.hasRoster ? namesakes(edit, name.value) : edit.namedLike(name.value);
  if (others.some((other) => other !== entrant)) return nameTaken(name.value);
  edit.setEntrant(entrant, { name: name.value });
  return DONE;
}

/** Each name takes its position on the roster along. Players, boards and results stay where they are. */
export function swap(edit: Edit, { entrant, other, actionId }: SwapRequest): Decision<null> {
  if (edit.header.group !== undefined) return GROUP_OWNS_PLACES;
  const [first, second] = [edit.entrants.get(entrant), edit.entrants.get(other)];
  if (!first || !second) return NO_SUCH_ENTRANT;
  if (first === second) return refuse('bad_request', 'entrant and other must be two different places.');
  const { swaps } = edit.header;
  if (actionId !== undefined && swaps.includes(actionId)) return DONE;
  if (first.name === '' || second.name === '')
    return refuse('bad_request', 'One of those names was erased. Rename the place instead.');
  edit.setEntrant(first, { name: second.name, namedBy: second.namedBy, added: second.added });
  edit.setEntrant(second, { name: first.name, namedBy: first.namedBy, added: first.added });
  if (actionId !== undefined) edit.setHeader({ swaps: [...swaps, actionId].slice(-SWAPS_REMEMBERED) });
  return DONE;
}

/** Their match in play is forfeited afterwards, in its own commit. */
export function remove(edit: Edit, id: string): Decision<null> {
  const entrant = edit.entrants.get(id);
  if (!entrant) return NO_SUCH_ENTRANT;
  edit.setEntrant(entrant, { status: 'removed', pausedBy: null, isFree: false });
  return DONE;
}

/** Without a roster there is no list to pick from, so the place stays with its player until another takes it. */
export function release(edit: Edit, id: string): Decision<null> {
  const entrant = edit.entrants.get(id);
  if (!entrant) return NO_SUCH_ENTRANT;
  const refused = entrant.status === 'removed' && roomFor(edit, 1, 0);
  if (refused) return refused;
  edit.setEntrant(
    entrant,
    edit.header.hasRoster
      ? { status: 'unclaimed', pausedBy: null, isFree: true, player: null }
      : { status: 'paused', pausedBy: 'organiser', isFree: true },
  );
  return DONE;
}

/** In a group's event a place is never free, so releasing it only lets its member return. `member` is who its player now is. */
export function readmit(edit: Edit, id: string, member: GroupMember | null): Decision<null> {
  const entrant = edit.entrants.get(id);
  if (!entrant) return NO_SUCH_ENTRANT;
  if (entrant.status !== 'removed') return entrant.pausedBy === 'organiser' ? DONE : GROUP_OWNS_PLACES;
  if (member?.id !== id)
    return refuse('bad_request', 'That place’s member has left the group.', { reason: 'not_member' });
  const refused = roomFor(edit, 1, 0);
  if (refused) return refused;
  edit.setEntrant(entrant, { status: 'paused', pausedBy: 'organiser', name: member.name });
  return DONE;
}

/** After a ban or a deletion. A roster's names are the organiser's, so they outlive the player. */
export function evict(edit: Edit, playerId: string, isDeleted: boolean): Decision<null> {
  const { header } = edit;
  const own = edit.entrantOf(playerId);
  if (own) {
    const erased = { player: isDeleted ? null : own.player, name: header.hasRoster ? own.name : '' };
    edit.setEntrant(own, { status: 'removed', pausedBy: null, isFree: false, ...erased });
  }
  if (header.organiser === playerId && header.pauseMs === null && header.status !== 'over')
    edit.setHeader({ pauseMs: DEFAULT_PAUSE_MS });
  return DONE;
}

import type { MatchView } from './matches.ts';

/** The changes between two JSON values. docs/protocol/patches.md gives the format. */
export type Patch = string | number | boolean | null | unknown[] | { [key: string]: Patch | undefined };

/** The match's id, the `version` of the view that it changes, and the changes. */
export type MatchPatch = [id: string, version: number, patch: Changes];

type Changes = Record<string, Patch | undefined>;
type Fields = Record<string, unknown>;

const UNCHANGED: Patch = {};

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isList = (value: unknown): value is unknown[] => Array.isArray(value);
const isFields = (value: unknown): value is Fields => isObject(value) && !isList(value);

function replacement(value: unknown): Patch {
  if (isList(value)) return [0, ...value];
  if (isObject(value)) return [value];
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? value : null;
}

const unchanged = (item: unknown): Patch => (isObject(item) ? UNCHANGED : replacement(item));

/** Whether `count` items of `after`, from `start` on, are the first of `before`. */
function keeps(before: unknown[], after: unknown[], start: number, count: number): boolean {
  for (let index = 0; index < count; index++) {
    const item = after[start + index];
    if (item !== before[index] && diff(before[index], item) !== undefined) return false;
  }
  return true;
}

function diffLists(before: unknown[], after: unknown[]): Patch | undefined {
  // A list that moves along, as a snake does. Only the very same items count, which keeps the test cheap.
  const moved = isObject(before[0]) ? after.indexOf(before[0]) : -1;
  const rest = after.length - moved;
  if (moved > 0 && rest <= before.length && keeps(before, after, moved, rest))
    return [-rest, ...after.slice(0, moved)];

  if (after.length !== before.length) {
    const shared = Math.min(before.length, after.length);
    return keeps(before, after, 0, shared) ? [shared, ...after.slice(shared)] : replacement(after);
  }
  let changes: Patch[] | undefined;
  for (let index = 0; index < after.length; index++) {
    const change = diff(before[index], after[index] ?? null);
    if (change !== undefined) (changes ??= after.map(unchanged))[index] = change;
  }
  return changes && [changes];
}

function diffFields(before: Fields, after: Fields): Changes | undefined {
  let changes: Changes | undefined;
  let kept = 0;
  for (const key in after) {
    const old = before[key];
    const value = after[key];
    if (value === undefined) continue;
    if (old !== undefined) kept++;
    if (old === value) continue;
    const change = diff(old, value);
    if (change !== undefined) (changes ??= {})[key] = change;
  }
  for (const key in before) if (before[key] !== undefined) kept--;
  if (kept < 0)
    for (const key in before)
      if (before[key] !== undefined && after[key] === undefined) (changes ??= {})[key] = [];
  return changes;
}

/** `undefined` if the two are equal as JSON. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (!isObject(after) || !isObject(before)) return replacement(after);
  if (isList(before) && isList(after)) return diffLists(before, after);
  return isFields(before) && isFields(after) ? diffFields(before, after) : replacement(after);
}

function applyList(before: unknown, [first, ...items]: unknown[]): unknown {
  const list = isList(before) ? before : [];
  if (isList(first)) return first.map((change, index) => applyPatch(list[index], change));
  if (typeof first !== 'number') return first;
  const kept = list.slice(0, Math.abs(first));
  return first < 0 ? [...items, ...kept] : [...kept, ...items];
}

/** Leaves `before` as it is, and shares with it what has not changed. */
export function applyPatch(before: unknown, patch: unknown): unknown {
  if (isList(patch)) return applyList(before, patch);
  if (!isFields(patch)) return patch;
  if (!isFields(before)) return before;
  const fields = { ...before };
  for (const key in patch) {
    const value = applyPatch(fields[key], patch[key]);
    if (value === undefined) Reflect.deleteProperty(fields, key);
    else fields[key] = value;
  }
  return fields;
}

/** Nearly every patch raises `version` by one, so that goes without saying. */
export function diffViews(before: MatchView, after: MatchView): MatchPatch {
  const changes = (isFields(before) && isFields(after) && diffFields(before, after)) || {};
  changes.version = after.version === before.version + 1 ? undefined : after.version;
  return [after.id, before.version, changes];
}

export function patchView(before: MatchView, changes: Changes): MatchView {
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- the server made the patch from two views.
  return applyPatch(before, { version: before.version + 1, ...changes }) as MatchView;
}

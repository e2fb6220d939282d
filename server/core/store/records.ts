import type { ZodType } from 'zod';
import { nullIfUnreadable, Unreadable } from '../base/errors.ts';
import { rowFor } from './rows.ts';
import { STORE_FORMAT, type DataStore, type Row } from './store.ts';

/** Another key under which a record is found, such as the hash of a player's token. It stores the record's key. */
export interface Alias {
  kind: string;
  key: string;
}

export interface Retention<T> {
  /** From when, by the wall clock, the record counts as old. `null` keeps it. */
  since(value: T): number | null;
  /** `matches` is as long as finished matches are kept. */
  days: number | 'matches';
  /** Removes the records that belong to this one. It comes first, so that a crash leaves none behind. */
  removeParts?(store: DataStore, value: T): Promise<void>;
}

/**
 * All that the server needs to know of one kind of record. Rows, aliases and the timer follow from the value, and
 * are written in the same commit. List the kind in its feature's `kinds`, and export, import, migration and
 * retention take care of it.
 */
export interface RecordKind<T = unknown> {
  /** Part of the stored key and of export files, so it never changes. */
  name: string;
  schema: ZodType<T>;
  /** For a record whose absence would be unsafe: what an export holds in place of one that cannot be read. */
  inPlaceOfUnreadable?: T;
  /** False for what is short-lived. Such a record is not migrated either, only upgraded as it is read. */
  exported: boolean;
  /** Gives the value of format 2 from the text that format 1 stored. */
  fromFormat1?(stored: string): unknown;
  /** Gives the value of format 3 from that of format 2. */
  fromFormat2?(stored: unknown): unknown;
  rows?(value: T, key: string): Row[];
  aliases?(value: T): Alias[];
  /** When its feature's handler for this kind is to be called, in match time. */
  timer?(value: T): number | null;
  /** The store forgets the record this long after it was last written. */
  keepMs?: number;
  retention?: Retention<T>;
  /** It is stored under the key of a record of that kind, and is erased with it. */
  owner?: RecordKind;
  /** For a record that is stored under a player: what is left of it once a match of theirs has been removed. */
  withoutMatch?(value: T, matchId: string): T | null;
}

/** Format 1 has no mark. Its servers cannot parse a record that has one, and so never write one back without its new fields. */
const FORMAT_MARK = /^(\d+):/;

export function formatOf(stored: string): number {
  return Number(FORMAT_MARK.exec(stored)?.[1] ?? 1);
}

export function encodeRecord(value: unknown): string {
  return `${STORE_FORMAT}:${JSON.stringify(value)}`;
}

/** Today's value from the text of any format so far, whether a store or an export held it. */
export function parseRecord<T>(kind: RecordKind<T>, text: string, format: number): T {
  const value: unknown = format < 2 && kind.fromFormat1 ? kind.fromFormat1(text) : JSON.parse(text);
  return kind.schema.parse(format < 3 && kind.fromFormat2 ? kind.fromFormat2(value) : value);
}

/** Throws `Unreadable`. */
export function decodeRecord<T>(kind: RecordKind<T>, key: string, stored: string): T {
  const format = formatOf(stored);
  if (format > STORE_FORMAT) throw new Unreadable(kind.name, key, 'newer');
  const text = stored.replace(FORMAT_MARK, '');
  try {
    return parseRecord(kind, text, format);
  } catch {
    throw new Unreadable(kind.name, key, 'corrupt');
  }
}

export function decodeIfReadable<T>(kind: RecordKind<T>, key: string, stored: string | null): T | null {
  try {
    return stored === null ? null : decodeRecord(kind, key, stored);
  } catch (error) {
    return nullIfUnreadable(error);
  }
}

/** For showing records. One that cannot be read is `null`, like one that does not exist. */
export async function readRecords<T>(
  store: DataStore,
  kind: RecordKind<T>,
  keys: readonly string[],
): Promise<(T | null)[]> {
  const stored = await store.read(kind.name, keys);
  return keys.map((key, index) => decodeIfReadable(kind, key, stored[index] ?? null));
}

export async function readRecord<T>(store: DataStore, kind: RecordKind<T>, key: string): Promise<T | null> {
  return (await readRecords(store, kind, [key]))[0] ?? null;
}

/** The key of the record, or the id of the match, that has this alias. */
export async function findByAlias(store: DataStore, { kind, key }: Alias): Promise<string | null> {
  return (await store.read(kind, [key]))[0] ?? null;
}

/** The records of a kind that retention may remove, oldest first. */
export function retentionList({ name }: RecordKind): string {
  return `retention:${name}`;
}

export function rowsOfRecord<T>(kind: RecordKind<T>, key: string, value: T): Row[] {
  const rows = kind.rows?.(value, key) ?? [];
  const since = kind.retention?.since(value) ?? null;
  return since === null ? rows : [...rows, { list: retentionList(kind), row: rowFor([since], key) }];
}

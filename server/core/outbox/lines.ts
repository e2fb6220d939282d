import { z, type ZodType } from 'zod';
import { randomSecret } from '../base/random.ts';
import type { Draft } from '../store/draft.ts';
import type { RecordKind } from '../store/records.ts';

/** Times are in match time, so an outage uses up none of a letter's tries. */
export interface NewLetter<Item> {
  item: Item;
  dueAt: number;
  /** From then on it is given up. */
  expiresAt: number;
}

/** Its `id` is the same on every try. */
export type Letter<Item> = NewLetter<Item> & { id: string };

/** Letters that go out one after another. */
export interface Line<Item> {
  letters: Letter<Item>[];
  /** How often the first has failed, and when its pause ends. A server that starts ends the pause. */
  failures: number;
  pausedUntil: number;
  /** A server is sending. */
  heldUntil: number;
}

export type LineKind<Item> = RecordKind<Line<Item>>;

export const pausedList = (kind: string): string => `outbox:paused:${kind}`;

export function nextTryAt({ letters, pausedUntil, heldUntil }: Line<unknown>): number {
  return Math.max(letters[0]?.dueAt ?? 0, pausedUntil, heldUntil);
}

export function lineKind<Item>(name: string, item: ZodType<Item>): LineKind<Item> {
  return {
    name,
    schema: z.object({
      letters: z.array(z.object({ id: z.string(), item, dueAt: z.number(), expiresAt: z.number() })),
      failures: z.number(),
      pausedUntil: z.number(),
      heldUntil: z.number(),
    }),
    exported: true,
    rows: ({ pausedUntil }, key) => (pausedUntil > 0 ? [{ list: pausedList(name), row: key }] : []),
    timer: nextTryAt,
  };
}

/** `null` for a line with nothing left in it. A new first letter starts without the failures of the last. */
export function withLetters<Item>(line: Line<Item> | null, letters: Letter<Item>[]): Line<Item> | null {
  if (letters.length === 0) return null;
  if (line && line.letters[0]?.id === letters[0]?.id) return { ...line, letters };
  return { letters, failures: 0, pausedUntil: 0, heldUntil: line?.heldUntil ?? 0 };
}

/** Adds letters to a line, in the commit of their cause. Of those that wait there, only the ones that it `keeps` stay. */
export async function post<Item>(
  draft: Draft,
  kind: LineKind<Item>,
  key: string,
  letters: readonly NewLetter<Item>[],
  keeps: (waiting: Item) => boolean,
): Promise<void> {
  const line = await draft.getIfReadable(kind, key);
  const kept = line?.letters.filter(({ item }) => keeps(item)) ?? [];
  const added = letters.map((letter) => ({ ...letter, id: randomSecret(128) }));
  if (line || added.length > 0) draft.put(kind, key, withLetters(line, [...kept, ...added]));
}

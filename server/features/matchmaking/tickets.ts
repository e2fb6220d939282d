import { z } from 'zod';
import { transact, type Draft } from '../../core/store/draft.ts';
import { decodeIfReadable, encodeRecord, type RecordKind } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
import { lastMeetingSchema } from './ladder.ts';
import type { Ticket } from './pairing.ts';

const QUEUE = 'tickets';
/** Anyone fits after 10 s, so the queue is only ever as long as a burst of arrivals. */
const TICKETS_PER_READ = 5000;
/** After longer without a connection, a person no longer expects to be paired. */
const RESUMABLE_MS = 10 * 60_000;

/** Stored under its player. Its row in the queue is the whole ticket, so that one read gives the queue. */
export const TICKET: RecordKind<Ticket> = {
  name: 'queue-ticket',
  schema: z.object({
    since: z.number(),
    playerId: z.string(),
    game: z.string(),
    preset: z.string(),
    bot: z.boolean(),
    rating: z.number(),
    heldUntil: z.number(),
    droppedAt: z.number().nullable(),
    ladder: lastMeetingSchema.optional(),
    class: z.string().optional(),
  }),
  exported: false,
  rows: (ticket) =>
    ticket.droppedAt === null ? [{ list: QUEUE, row: encodeRecord(TICKET.schema.parse(ticket)) }] : [],
  timer: ({ droppedAt }) => (droppedAt === null ? null : droppedAt + RESUMABLE_MS),
};

export async function readQueue(store: DataStore): Promise<Ticket[]> {
  const rows = await store.rows(QUEUE, { offset: 0, limit: TICKETS_PER_READ });
  return rows.flatMap((row) => decodeIfReadable(TICKET, '', row) ?? []);
}

/** Takes a player out of the queue for good, and has each of their connections told. */
export async function cancelTicket(draft: Draft, id: string, reason: 'cancelled' | 'duel'): Promise<void> {
  const ticket = await draft.getIfReadable(TICKET, id);
  await draft.remove(TICKET, id);
  if (ticket) draft.hints.push({ kind: 'left-queue', id, reason }, { kind: 'inbox', id });
}

/** The handler of a ticket's timer. */
export function forgetDroppedTicket(store: DataStore, id: string, now: number): Promise<void> {
  return transact(store, async (draft) => {
    const ticket = await draft.getIfReadable(TICKET, id);
    if (!ticket) draft.setTimer({ kind: TICKET.name, id, at: null });
    else draft.put(TICKET, id, (ticket.droppedAt ?? Infinity) + RESUMABLE_MS <= now ? null : ticket);
  });
}

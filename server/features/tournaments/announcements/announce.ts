import { z } from 'zod';
import { ANNOUNCED_EVENTS, type AnnouncedEvent } from '../../../../shared/protocol/tournaments.ts';
import { DAY_MS } from '../../../../shared/time.ts';
import { summaryOf } from '../../../../shared/tournament/overview.ts';
import type { Header } from '../../../../shared/tournament/tournament.ts';
import { lineKind, post } from '../../../core/outbox/lines.ts';
import type { Draft } from '../../../core/store/draft.ts';

const announcementSchema = z.object({
  event: z.enum(ANNOUNCED_EVENTS),
  /** Its summary at that moment. */
  tournament: z.looseObject({ id: z.string(), name: z.string(), startsAt: z.string().nullable() }),
});

export type Announcement = z.infer<typeof announcementSchema>;

/** A line for each tournament, which keeps its posts in order. */
export const ANNOUNCEMENTS = lineKind('announcements', announcementSchema);

function eventsIn({ status }: Header, before: Header | null): AnnouncedEvent[] {
  const events: AnnouncedEvent[] = before ? [] : ['tournament.created'];
  if (status !== 'open' && status !== before?.status)
    events.push(status === 'running' ? 'tournament.started' : 'tournament.finished');
  return events;
}

/** Goes into the commit that makes or changes a header. `before` is `null` for a new tournament. */
export async function announce(draft: Draft, header: Header, before: Header | null): Promise<void> {
  const letters = (header.announce ? eventsIn(header, before) : []).map((event) => ({
    item: { event, tournament: { ...summaryOf(header) } },
    dueAt: header.changedAt,
    expiresAt: header.changedAt + DAY_MS,
  }));
  if (letters.length > 0) await post(draft, ANNOUNCEMENTS, header.id, letters, () => true);
}

import { z } from 'zod';
import { DAY_MS } from '../../../shared/time.ts';
import type { Draft } from '../../core/store/draft.ts';
import type { RecordKind } from '../../core/store/records.ts';
import type { LastMeeting } from './pairing.ts';

export const lastMeetingSchema = z.object({ opponent: z.string(), times: z.int() });

/** Whom a bot last met on the ladder, and how many times running. */
export const LAST_MEETING: RecordKind<LastMeeting> = {
  name: 'ladder-meeting',
  schema: lastMeetingSchema,
  exported: false,
  keepMs: DAY_MS,
};

export async function lastMeetingOf(draft: Draft, botId: string): Promise<LastMeeting> {
  return (await draft.getIfReadable(LAST_MEETING, botId)) ?? { opponent: '', times: 0 };
}

export async function noteMeeting(draft: Draft, botId: string, opponent: string): Promise<void> {
  const last = await lastMeetingOf(draft, botId);
  draft.put(LAST_MEETING, botId, { opponent, times: last.opponent === opponent ? last.times + 1 : 1 });
}

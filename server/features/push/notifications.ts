import { z } from 'zod';
import { lineKind, post, type NewLetter } from '../../core/outbox/lines.ts';
import type { Draft } from '../../core/store/draft.ts';
import { SUBSCRIBERS } from '../players/subscriptions.ts';

const notificationSchema = z.object({
  player: z.string(),
  device: z.string(),
  kind: z.enum(['challenge', 'rematch', 'started', 'result', 'your_move', 'low_time', 'event']),
  /** The id of a match, or for an event, of a tournament. */
  about: z.string(),
});

/** It holds no words and no names. Those are found as it is sent, along with whether it is still true. */
export type Notification = z.infer<typeof notificationSchema>;
export type Addressee = Pick<Notification, 'player' | 'device'>;
export type Planned = NewLetter<Notification['kind']>;

/** A line for each device and each match or event, so that one service's trouble holds up no other. */
export const NOTIFICATIONS = lineKind('notifications', notificationSchema);

export const lineKey = ({ device, about }: Pick<Notification, 'device' | 'about'>): string =>
  `${device}:${about}`;

/** They replace what waits on the same subject, but for the kind that is `kept`. */
export function notifyDevice(
  draft: Draft,
  to: Addressee,
  about: string,
  planned: readonly Planned[],
  kept?: Notification['kind'],
): Promise<void> {
  const letters = planned.map(({ item: kind, ...times }) => ({ ...times, item: { ...to, kind, about } }));
  return post(draft, NOTIFICATIONS, lineKey({ ...to, about }), letters, ({ kind }) => kind === kept);
}

/** For a player who has not asked for notifications, this is one read and no write. */
export async function notify(
  draft: Draft,
  player: string,
  about: string,
  planned: readonly Planned[],
  kept?: Notification['kind'],
): Promise<void> {
  const subscribers = (await draft.getIfReadable(SUBSCRIBERS, player)) ?? [];
  await Promise.all(
    subscribers.map(({ device }) => notifyDevice(draft, { player, device }, about, planned, kept)),
  );
}

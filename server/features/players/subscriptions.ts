import { z } from 'zod';
import type { Draft } from '../../core/store/draft.ts';
import type { RecordKind } from '../../core/store/records.ts';
import { PLAYER } from './player-record.ts';

const subscriberSchema = z.object({
  /** The hash of its token. */
  device: z.string(),
  endpoint: z.string(),
  keys: z.object({ p256dh: z.string(), auth: z.string() }),
  language: z.string(),
  siteUrl: z.string(),
});

export type Subscriber = z.infer<typeof subscriberSchema>;

/** Under each player, their devices that take notifications. It is here so that one ends in the commit that signs it out. */
export const SUBSCRIBERS: RecordKind<Subscriber[]> = {
  name: 'push-subscribers',
  schema: z.array(subscriberSchema),
  exported: true,
  owner: PLAYER,
};

/** Ends the notifications of the player's devices that `fit`, or of them all. */
export async function unsubscribe(
  draft: Draft,
  playerId: string,
  fits: (subscriber: Subscriber) => boolean = () => true,
): Promise<void> {
  const held = (await draft.getIfReadable(SUBSCRIBERS, playerId)) ?? [];
  const kept = held.filter((subscriber) => !fits(subscriber));
  if (kept.length < held.length) draft.put(SUBSCRIBERS, playerId, kept.length > 0 ? kept : null);
}

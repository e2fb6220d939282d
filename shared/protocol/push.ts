import { emptySchema, request } from './rows.ts';

/** As a browser's `PushSubscription.toJSON()` gives it. */
export interface Subscription {
  endpoint: string;
  keys: { p256dh: string; auth: string };
}

/** What a notification holds, once it is decrypted. Those with the same `url` replace each other. */
export interface PushMessage {
  kind: 'your_move' | 'low_time' | 'challenge' | 'result' | 'event';
  title: string;
  body: string;
  url: string;
  /** How many duels wait for the player's move, for the app's icon. */
  badge: number;
}

export const PUSH_REQUESTS = {
  'push:subscribe': request<{ subscription: Subscription; language?: string }>({
    who: 'non_pupil',
    budget: 'notes',
    isMetered: true,
    schema: ({ z }) =>
      z.object({
        subscription: z.object({
          endpoint: z.string(),
          keys: z.object({ p256dh: z.string(), auth: z.string() }),
        }),
        language: z.string().optional(),
      }),
    subject: 'push',
  }),
  'push:unsubscribe': request<object>({
    who: 'anyone',
    budget: 'none',
    schema: emptySchema,
    subject: 'push',
  }),
  'push:visible': request<{ visible: boolean }>({
    who: 'anyone',
    budget: 'none',
    schema: ({ z }) => z.object({ visible: z.boolean() }),
  }),
};

export type PushRequestName = keyof typeof PUSH_REQUESTS;

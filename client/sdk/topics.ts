import type { EventName, EventPayload } from '../../shared/protocol/events.ts';
import type { MatchView } from '../../shared/protocol/matches.ts';

/**
 * What a client can follow besides matches. A topic `X` has the requests `X:watch` and `X:unwatch`, both with the
 * subject `X`, and the event `X:update`. An ack that holds `X` has the connection follow it. If there are many of a
 * kind, its views have an `id`.
 */
export const TOPIC_NAMES = ['lobby', 'inbox', 'site', 'tournament', 'group'] as const;

/** Server events that the client hands on as they are, by the names that it gives them. */
export const RELAYED_EVENTS = {
  reaction: 'match:reaction',
  left: 'queue:left',
  account: 'account:changed',
} as const satisfies Record<string, EventName>;

export type TopicName = (typeof TOPIC_NAMES)[number];
export type TopicViews = { [Name in TopicName]: EventPayload<`${Name}:update`> };
/** What `Client.follow` takes, and the views of each. */
export type FollowedViews = TopicViews & { match: MatchView };
export type RelayedEvents = {
  [Name in keyof typeof RELAYED_EVENTS]: EventPayload<(typeof RELAYED_EVENTS)[Name]>;
};

export interface Followed<Name = TopicName> {
  name: Name;
  subject: string;
  /** The payload that watches it again. */
  payload: { id?: string };
}

export function followedBy<Name extends keyof FollowedViews>(name: Name, view: object): Followed<Name> {
  if ('id' in view && typeof view.id === 'string')
    return { name, payload: { id: view.id }, subject: `${name}:${view.id}` };
  return { name, payload: {}, subject: name };
}

export const isRelayedName = (name: string): name is keyof RelayedEvents => name in RELAYED_EVENTS;

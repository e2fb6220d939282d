import type { Refusal } from '../../shared/protocol/errors.ts';
import type { EventPayload, Welcome } from '../../shared/protocol/events.ts';
import type { MatchView } from '../../shared/protocol/matches.ts';
import type { RelayedEvents, TopicViews } from './topics.ts';

/** Besides these, each new view of a followed `lobby`, `inbox`, `tournament` or `group`, and `reaction` and `left`. */
export interface ClientEvents extends TopicViews, RelayedEvents {
  /** On every connection. Keep its `token` to be the same player next time. */
  welcome: Welcome;
  /** Each new view of a followed match, from acks and updates alike. */
  match: MatchView;
  /** Quick match has found an opponent. The client follows that match by itself. */
  matched: { id: string };
  /**
   * A tournament has seated the player in the match `id`, which the client follows by itself. It comes once for each
   * match, and for one made while the connection was down if the client follows that tournament.
   */
  paired: EventPayload<'tournament:paired'>;
  /** A followed match is no longer in the store. */
  gone: { id: string };
  /** After reconnecting, the player could not be put back in the queue. */
  unqueued: Refusal;
  /** The connection dropped or could not be made, and the client is trying again. */
  reconnecting: undefined;
  /** The server will not have this player. The client has stopped. */
  refused: Refusal;
}

type Listeners<Names extends keyof ClientEvents = keyof ClientEvents> = {
  [Name in Names]?: Set<(event: ClientEvents[Name]) => void>;
};

export class Emitter {
  private readonly listeners: Listeners = {};

  /** Gives a function that stops listening. */
  on<Name extends keyof ClientEvents>(name: Name, listener: (event: ClientEvents[Name]) => void): () => void {
    const listeners: Listeners<Name> = this.listeners;
    (listeners[name] ??= new Set()).add(listener);
    return () => void listeners[name]?.delete(listener);
  }

  emit<Name extends keyof ClientEvents>(name: Name, event: ClientEvents[Name]): void {
    for (const listener of [...(this.listeners[name] ?? [])]) listener(event);
  }
}

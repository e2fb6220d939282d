import { resign } from '../../shared/match/ending.ts';
import type { Match } from '../../shared/match/match.ts';
import { refuse, type Decision } from '../../shared/protocol/errors.ts';
import type { Ack, Payload, RequestName } from '../../shared/protocol/events.ts';
import { isRequestName, parseShape, REQUEST_SCHEMAS } from '../../shared/protocol/requests.ts';
import type { Lobby } from '../matchmaking/invitations.ts';
import type { QuickMatch } from '../matchmaking/quick-match.ts';
import type { Matches } from '../matches/matches.ts';
import { moveOperation, seatOperation } from '../../shared/match/operations.ts';
import type { Accounts } from '../players/accounts.ts';
import { setStatus } from '../admin/moderation.ts';
import type { Store } from '../store/store.ts';
import type { Audiences } from '../topics/audiences.ts';
import type { Connection } from './connection.ts';

export interface HandlerParts {
  store: Store;
  matches: Matches;
  lobby: Lobby;
  quickMatch: QuickMatch;
  accounts: Accounts;
  audiences: Audiences;
  /** The players here who are waiting for `queue:matched`. */
  queued: Set<string>;
}

type Handlers = {
  [Name in RequestName]: (connection: Connection, payload: Payload<Name>) => Promise<Ack<Name>>;
};

export type Answer = Ack<RequestName>;
export type Handle = (connection: Connection, name: unknown, payload: unknown) => Promise<Answer>;

/** These go straight into their match's queue, which keeps their order. Any other makes later requests wait for it. */
export function keepsOrderItself(name: unknown): boolean {
  return name === 'match:act' || name === 'match:watch' || name === 'match:resign';
}

export function createHandler({
  store,
  matches,
  lobby,
  quickMatch,
  accounts,
  audiences,
  queued,
}: HandlerParts): Handle {
  async function withView(
    connection: Connection,
    deciding: Promise<Decision<Match>>,
  ): Promise<Ack<'match:watch'>> {
    const decision = await deciding;
    return decision.ok ? { ok: true, match: await audiences.follow(connection, decision.value) } : decision;
  }

  const handlers: Handlers = {
    'match:create': (from, request) => withView(from, lobby.create(from.player, request)),
    'match:join': (from, { invite }) => withView(from, lobby.join(from.player, invite)),
    'match:watch': (from, { id }) => withView(from, matches.read(id)),
    'match:act': (from, move) => withView(from, matches.apply(move.id, moveOperation(from.player.id, move))),
    'match:claim': (from, { id }) => withView(from, lobby.claim(from.player.id, id)),
    'match:rematch': (from, { id }) => withView(from, lobby.rematch(from.player.id, id)),
    'match:resign': (from, { id }) =>
      withView(
        from,
        matches.apply(
          id,
          seatOperation(from.player.id, (match, seat, { now }) => resign(match, seat, now)),
        ),
      ),
    async 'match:unwatch'(from, { id }) {
      // Behind the connection's earlier requests on this match, whose acks would have it follow again.
      await matches.settled(id);
      audiences.unfollow(from, id);
      return { ok: true };
    },
    async 'queue:join'({ player, socket }, { game, preset }) {
      const opening = await quickMatch.join(player, game, preset);
      if (!opening.ok) return opening;
      if (opening.value === undefined) queued.add(player.id);
      else socket.emit('queue:matched', { id: opening.value });
      return { ok: true };
    },
    async 'queue:leave'({ player }) {
      await quickMatch.leave(player.id);
      queued.delete(player.id);
      return { ok: true };
    },
    async 'player:rename'({ player }, { name }) {
      const renamed = await accounts.rename(player.id, name);
      return renamed.ok ? { ok: true, player: renamed.value } : renamed;
    },
    'player:transfer': async ({ player }) => ({ ok: true, ...(await accounts.offerTransfer(player.id)) }),
    async 'player:delete'({ player }) {
      await setStatus(store, player.id, 'deleted');
      return { ok: true };
    },
  };

  function handle<Name extends RequestName>(
    connection: Connection,
    name: Name,
    payload: unknown,
  ): Promise<Ack<Name>> {
    const parsed = parseShape(REQUEST_SCHEMAS[name], payload, 'payload');
    return parsed.ok ? handlers[name](connection, parsed.value) : Promise.resolve(parsed);
  }

  return (connection, name, payload) =>
    isRequestName(name)
      ? handle(connection, name, payload)
      : Promise.resolve(
          refuse(
            'bad_request',
            `There is no such event. The requests are: ${Object.keys(handlers).join(', ')}.`,
          ),
        );
}

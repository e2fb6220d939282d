import type { ErrorCode } from '../../../shared/protocol/errors.ts';
import {
  isRequestName,
  type Ack,
  type Payload,
  type RequestName,
} from '../../../shared/protocol/requests.ts';
import { isHiddenFrom } from '../matches/hidden.ts';
import type { MatchTopics } from '../matches/match-topics.ts';
import { NO_SUCH_MATCH } from '../matches/matches.ts';
import type { Connection } from '../../core/socket/connections.ts';
import type { Handlers } from '../../core/socket/requests.ts';
import { startDaily, type StartParts } from './start.ts';

interface Parts extends StartParts {
  matchTopics: MatchTopics;
}

/** These say nothing of whether a match exists. */
const SILENT: readonly ErrorCode[] = ['not_found', 'rate_limited', 'unavailable'];

/**
 * Adds the daily puzzle to the other features' handlers. `MatchTopics.ack` keeps a hidden match out of every ack;
 * here a refusal such as `not_seated` is kept from admitting that it exists, whichever feature gave it.
 */
export function withDaily(others: Handlers, parts: Parts): Handlers {
  const { matches, matchTopics, time } = parts;
  const handlers: Handlers = { ...others };

  async function namesNoVisibleMatch({ player }: Connection, payload: object): Promise<boolean> {
    if (!('id' in payload) || typeof payload.id !== 'string') return false;
    const found = await matches.read(payload.id);
    // A missing match gets the same answer, even from a handler that refuses without looking for it.
    return !found.ok || isHiddenFrom(found.value, player.id, time.wall());
  }

  function hideRefusals<Name extends RequestName>(slots: Handlers<Name>, name: Name): void {
    const handler = slots[name];
    slots[name] = async (from: Connection, payload: Payload<Name>): Promise<Ack<Name>> => {
      const ack = await handler(from, payload);
      if (ack.ok || SILENT.includes(ack.error.code)) return ack;
      return (await namesNoVisibleMatch(from, payload)) ? NO_SUCH_MATCH : ack;
    };
  }

  for (const name of Object.keys(others))
    if (isRequestName(name) && name.startsWith('match:')) hideRefusals(handlers, name);
  handlers['match:create'] = (from, request) =>
    request.daily
      ? matchTopics.ack(from, startDaily(parts, from.player, request))
      : others['match:create'](from, request);
  return handlers;
}

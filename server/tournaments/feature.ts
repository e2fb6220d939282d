import { refuse, type Refused } from '../../shared/protocol/errors.ts';
import type { TOURNAMENT_REQUESTS } from '../../shared/protocol/requests/tournaments.ts';
import type { RoutePath } from '../../shared/protocol/routes.ts';
import type { RouteHandlers } from '../http/api.ts';
import type { Handlers } from '../socket/requests.ts';

const notYet = (): Promise<Refused> => Promise.resolve(refuse('not_found', 'There is no such tournament.'));

export function addTournaments(): {
  handlers: Handlers<keyof typeof TOURNAMENT_REQUESTS>;
  routes: RouteHandlers<Extract<RoutePath, `tournaments${string}`>>;
} {
  return {
    handlers: {
      'tournament:create': notYet,
      'tournament:join': notYet,
      'tournament:leave': notYet,
      'tournament:watch': notYet,
      'tournament:unwatch': notYet,
      'tournament:mine': notYet,
      'tournament:start': notYet,
      'tournament:finish': notYet,
      'tournament:enrol': notYet,
      'tournament:next': notYet,
      'tournament:decide': notYet,
      'tournament:rename': notYet,
      'tournament:remove': notYet,
      'tournament:release': notYet,
    },
    routes: {
      tournaments: notYet,
      'tournaments/code/:code': notYet,
      'tournaments/:id': notYet,
      'tournaments/:id/standings': notYet,
      'tournaments/:id/crosstable': notYet,
      'tournaments/:id/rounds/:round': notYet,
      'tournaments/:id/report': notYet,
      'tournaments/:id/standings.csv': notYet,
      'tournaments/:id/matches.csv': notYet,
    },
  };
}

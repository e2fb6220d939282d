import { refuse, type Refused } from '../../../shared/protocol/errors.ts';
import { GROUP_REQUESTS, GROUP_ROUTES } from '../../../shared/protocol/groups.ts';
import { defineFeature } from '../../core/feature.ts';
import { players } from '../players/feature.ts';
import { EVENT, GROUP, MEMBER, SEASON } from './records.ts';
import { groupRights } from './rights.ts';

const refusing = (table: object): object =>
  Object.fromEntries(
    Object.keys(table).map((name) => [
      name,
      (): Promise<Refused> => Promise.resolve(refuse('not_found', 'There is no such group.')),
    ]),
  );

/** Classes and clubs. */
export const groups = defineFeature({
  kinds: [GROUP, MEMBER, EVENT, SEASON],
  start: (core) => ({
    requests: refusing(GROUP_REQUESTS),
    routes: refusing(GROUP_ROUTES),
    rights: groupRights(core.store, players.of(core).isAdmin),
  }),
});

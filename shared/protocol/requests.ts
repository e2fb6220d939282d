import type { Refused } from './errors.ts';
import { HALL_REQUESTS } from './requests/hall.ts';
import { ADMIN_REQUESTS } from './requests/admin.ts';
import { MATCH_REQUESTS } from './requests/matches.ts';
import { MATCHMAKING_REQUESTS } from './requests/matchmaking.ts';
import { PLAYER_REQUESTS } from './requests/players.ts';
import type { RequestRow } from './requests/row.ts';
import { TOURNAMENT_REQUESTS } from './requests/tournaments.ts';

const ROWS = {
  ...MATCH_REQUESTS,
  ...MATCHMAKING_REQUESTS,
  ...HALL_REQUESTS,
  ...PLAYER_REQUESTS,
  ...TOURNAMENT_REQUESTS,
  ...ADMIN_REQUESTS,
};

type Rows = typeof ROWS;

export type RequestName = keyof Rows;
export type Payload<Name extends RequestName> = ReturnType<Rows[Name]['schema']>['_output'];
export type Answer<Name extends RequestName> = NonNullable<Rows[Name]['answer']>;
export type Ack<Name extends RequestName> = ({ ok: true } & Answer<Name>) | Refused;

/** The table of requests. A new request is a row in one of its parts, and a handler in the folder of that name under server/. */
export const REQUESTS: { [Name in RequestName]: RequestRow<Payload<Name>, Answer<Name>> } = ROWS;

export function isRequestName(name: unknown): name is RequestName {
  return typeof name === 'string' && name in REQUESTS && !(name in Object.prototype);
}

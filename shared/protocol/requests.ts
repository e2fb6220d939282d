import { ADMIN_REQUESTS } from './admin.ts';
import { BACKUP_REQUESTS } from './backup.ts';
import type { Refused } from './errors.ts';
import { GROUP_REQUESTS } from './groups.ts';
import { INBOX_REQUESTS } from './inbox.ts';
import { LOBBY_REQUESTS } from './lobby.ts';
import { MATCH_REQUESTS } from './matches.ts';
import { MATCHMAKING_REQUESTS } from './matchmaking.ts';
import { MEMBER_REQUESTS } from './members.ts';
import { PLAYER_REQUESTS } from './players.ts';
import { PUSH_REQUESTS } from './push.ts';
import type { RequestRow } from './rows.ts';
import { SITE_REQUESTS } from './site.ts';
import { SOCIAL_REQUESTS } from './social.ts';
import { TOURNAMENT_REQUESTS } from './tournaments.ts';

const ROWS = {
  ...PLAYER_REQUESTS,
  ...MATCH_REQUESTS,
  ...MATCHMAKING_REQUESTS,
  ...LOBBY_REQUESTS,
  ...INBOX_REQUESTS,
  ...PUSH_REQUESTS,
  ...SOCIAL_REQUESTS,
  ...TOURNAMENT_REQUESTS,
  ...GROUP_REQUESTS,
  ...ADMIN_REQUESTS,
  ...SITE_REQUESTS,
  ...MEMBER_REQUESTS,
  ...BACKUP_REQUESTS,
};

type Rows = typeof ROWS;

export type RequestName = keyof Rows;
export type Payload<Name extends RequestName> = ReturnType<Rows[Name]['schema']>['_output'];
export type Answer<Name extends RequestName> = NonNullable<Rows[Name]['answer']>;
export type Ack<Name extends RequestName> = ({ ok: true } & Answer<Name>) | Refused;

/** The table of requests. A new request is a row in its feature's part, and a handler in that feature. */
export const REQUESTS: { [Name in RequestName]: RequestRow<Payload<Name>, Answer<Name>> } = ROWS;

export function isRequestName(name: unknown): name is RequestName {
  return typeof name === 'string' && name in REQUESTS && !(name in Object.prototype);
}

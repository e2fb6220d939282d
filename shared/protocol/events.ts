import type { GroupView, PupilMark } from './groups.ts';
import type { Inbox } from './inbox.ts';
import type { Lobby } from './lobby.ts';
import type { MatchView } from './matches.ts';
import type { Profile } from './players.ts';
import type { SiteSettings } from './site.ts';
import type { SentReaction } from './social.ts';
import type { TournamentView } from './tournaments.ts';
import type { MatchPatch } from './patches.ts';

export const PROTOCOL_VERSION = 1;

export interface Auth {
  token?: string;
  name?: string;
  bot?: boolean;
  /** A one-time code from `player:transfer`, in place of a token. */
  transfer?: string;
  /** A key from `player:recovery`, in place of a token. */
  recovery?: string;
  /** A class's code. With a `member` of it and their `pin`, in place of a token, it signs in as that pupil. */
  group?: string;
  member?: string;
  pin?: string;
  /** On a members' site: the code or link of an invitation, which admits a new guest or the token's player. */
  admission?: string;
  /** A secret of the client's own. With it, a new guest who tries again is the same guest, and takes no second use. */
  admissionId?: string;
  /** The language of the name that is made up for a new guest, such as `zh-Hant`. */
  language?: string;
  /** Signs in as nobody, whatever else is given. No guest is made, and the connection can only watch matches. */
  anonymous?: boolean;
}

export interface QueueRequest {
  game: string;
  preset: string;
  ladder?: true;
}

export interface Welcome {
  protocol: typeof PROTOCOL_VERSION;
  token: string;
  player: Profile;
  /** Whether the player chose their name. */
  named: boolean;
  matches: string[];
  queued: QueueRequest | null;
  /** Only for a pupil. Their token must not outlive the tab. */
  pupil?: PupilMark;
}

export interface ServerEvents {
  welcome: (welcome: Welcome) => void;
  'match:update': (match: MatchView) => void;
  patch: (patch: MatchPatch) => void;
  'site:update': (site: SiteSettings) => void;
  'queue:matched': (matched: { id: string }) => void;
  'tournament:update': (tournament: TournamentView) => void;
  /** `tournament` is its id, and `id` the match's. */
  'tournament:paired': (paired: { tournament: string; id: string }) => void;
  'group:update': (group: GroupView) => void;
  'queue:left': (left: { reason: 'cancelled' | 'duel' }) => void;
  'lobby:update': (lobby: Lobby) => void;
  'inbox:update': (inbox: Inbox) => void;
  /** The connection no longer follows this: it is gone, or the right to see it has changed. */
  unfollowed: (unfollowed: { topic: string; id: string }) => void;
  /** The answer to `player:account` has changed. */
  'account:changed': (nothing: object) => void;
  'match:reaction': (reaction: SentReaction) => void;
}

export type EventName = keyof ServerEvents;
export type EventPayload<Name extends EventName> = Parameters<ServerEvents[Name]>[0];

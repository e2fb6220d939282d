import type { BotLevel, Clock } from '../games/game.ts';
import type { Refused } from './errors.ts';
import type { MatchView, Profile } from './views.ts';

export const PROTOCOL_VERSION = 1;

export interface Auth {
  token?: string;
  name?: string;
  bot?: boolean;
  /** A one-time code from `player:transfer`, in place of a token. */
  transfer?: string;
}

export interface QueueRequest {
  game: string;
  preset: string;
}

export interface Welcome {
  protocol: typeof PROTOCOL_VERSION;
  token: string;
  player: Profile;
  /** Whether the player chose their name. */
  named: boolean;
  matches: string[];
  queued: QueueRequest | null;
}

export interface ServerEvents {
  welcome: (welcome: Welcome) => void;
  'match:update': (match: MatchView) => void;
  'queue:matched': (matched: { id: string }) => void;
}

export interface CreateRequest {
  game: string;
  preset?: string;
  options?: object;
  clock?: Clock | null;
  opponent?: 'friend' | 'bot' | 'none';
  level?: BotLevel;
  listed?: boolean;
  rated?: boolean;
  actionId?: string;
}

interface OnMatch<Payload = { id: string }> {
  payload: Payload;
  answer: { match: MatchView };
}

export interface Requests {
  'match:create': OnMatch<CreateRequest>;
  'match:join': OnMatch<{ invite: string }>;
  'match:watch': OnMatch;
  'match:unwatch': { payload: { id: string }; answer: object };
  'match:act': OnMatch<{ id: string; actionId: string; turn: number; action: unknown }>;
  'match:resign': OnMatch;
  'match:claim': OnMatch;
  'match:rematch': OnMatch;
  'queue:join': { payload: { game: string; preset?: string }; answer: object };
  'queue:leave': { payload: object; answer: object };
  'player:rename': { payload: { name: string }; answer: { player: Profile } };
  'player:transfer': { payload: object; answer: { code: string; expiresInMs: number } };
  'player:delete': { payload: object; answer: object };
}

export type RequestName = keyof Requests;
export type Payload<Name extends RequestName> = Requests[Name]['payload'];
export type Ack<Name extends RequestName> = ({ ok: true } & Requests[Name]['answer']) | Refused;

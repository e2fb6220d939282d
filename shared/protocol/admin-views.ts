import type { ServerHealth } from './health.ts';
import type { ReportReason } from './identity-views.ts';

export const PLAYER_LISTS = ['newest', 'named', 'reported', 'banned', 'admins'] as const;
export type PlayerList = (typeof PLAYER_LISTS)[number];

/** A player as the console shows them, with their name even if they are banned. */
export interface ConsoleProfile {
  id: string;
  name: string;
  status: 'active' | 'banned' | 'deleted';
}

export interface ReportView {
  by: ConsoleProfile;
  reason: ReportReason;
  /** The reported player's name at the time. */
  name: string;
  match: string | null;
  /** Their name in that match, if it is a tournament's. Only in the answer to a search by id. */
  entrantName?: string;
  at: string;
}

export interface ConsolePlayer extends ConsoleProfile {
  bot: boolean;
  admin: boolean;
  /** `null` for a player from before the store was upgraded. */
  joinedAt: string | null;
  /** Newest first. */
  reports: ReportView[];
}

export const AUDIT_CHANGES = [
  'claim',
  'invite-admin',
  'unadmin',
  'ban',
  'unban',
  'delete',
  'rename',
  'recover',
  'dismiss',
  'clear-board',
  'site',
] as const;
export const AUDIT_READS = ['overview', 'players', 'audit'] as const;
export type AuditAction = (typeof AUDIT_CHANGES)[number] | (typeof AUDIT_READS)[number];

export interface AuditView {
  at: string;
  /** `null` for a command. */
  by: ConsoleProfile | null;
  action: AuditAction;
  player: ConsoleProfile | null;
  /** `from` and `to` of a rename, `game` and `preset` of a board, the site's `name` and `notice`. */
  details: Record<string, string>;
}

export interface Overview {
  online: number;
  /** Tournaments that are running. */
  tournaments: number;
  /** Matches in play, listed or not. */
  playing: number;
  /** Players with reports that nobody has dealt with. */
  reported: number;
  /** Matches finished on each of the server's days, oldest first. */
  days: { day: string; matches: number }[];
  servers: ServerHealth[];
}

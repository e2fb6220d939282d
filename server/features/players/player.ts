import { z } from 'zod';
import { BOT_LEVELS, type BotLevel } from '../../../shared/games/game.ts';
import type { Occupant } from '../../../shared/match/match.ts';
import { refuse } from '../../../shared/protocol/errors.ts';
import type { Profile } from '../../../shared/protocol/players.ts';

/** Set on what was earned while its board was being cleared. */
const season = z.string().optional();

const standingSchema = z.object({
  rating: z.number(),
  deviation: z.number(),
  volatility: z.number(),
  wins: z.number(),
  losses: z.number(),
  draws: z.number(),
  at: z.number(),
  season,
});

const bestSchema = z.object({
  game: z.string(),
  preset: z.string(),
  /** `all`, or a day such as `2026-12-25`. Only the latest day is kept. */
  period: z.string().regex(/^(all|\d{4}-\d\d-\d\d)$/),
  sort: z.string(),
  points: z.number(),
  ms: z.number(),
  tries: z.number().optional(),
  at: z.number(),
  season,
});

const deviceSchema = z.object({ tokenHash: z.string(), label: z.string(), seenAt: z.number().nullable() });

/** A player as stored. Their rows on every board follow from this alone. Times are by the wall clock. */
export const playerSchema = z.object({
  id: z.string(),
  name: z.string(),
  named: z.boolean(),
  bot: z.boolean(),
  status: z.enum(['active', 'banned', 'deleted']),
  /** Their status has changed, and the features have yet to follow. */
  evicting: z.boolean(),
  admin: z.boolean(),
  /** A pupil's class, and their name there. Their `name` is made up, and is the one that all others see. */
  pupil: z.object({ group: z.string(), member: z.string(), name: z.string() }).optional(),
  /** They were admitted or expelled. It counts only during that term of a members' site. */
  membership: z.object({ term: z.number(), isMember: z.boolean() }).optional(),
  devices: z.array(deviceSchema),
  recoveryHash: z.string().nullable(),
  /** Raising it voids every transfer code made so far. */
  linkEpoch: z.number(),
  /** Format 1 did not store it. */
  joinedAt: z.number().nullable(),
  /** When they last chose a name. */
  namedAt: z.number().nullable(),
  /** About when they last came, until they first take a seat. */
  unplayedSince: z.number().nullable(),
  ratings: z.record(z.string(), standingSchema),
  points: z.record(z.string(), z.number()),
  bests: z.array(bestSchema),
});

export type Player = z.infer<typeof playerSchema>;
export type Device = z.infer<typeof deviceSchema>;
export type Standing = z.infer<typeof standingSchema>;
export type Best = z.infer<typeof bestSchema>;

export const NO_SUCH_PLAYER = refuse('not_found', 'There is no such player.');

export function newPlayer(id: string, name: string): Player {
  return {
    id,
    name,
    named: false,
    bot: false,
    status: 'active',
    evicting: false,
    admin: false,
    devices: [],
    recoveryHash: null,
    linkEpoch: 0,
    joinedAt: null,
    namedAt: null,
    unplayedSince: null,
    ratings: {},
    points: {},
    bests: [],
  };
}

export function botOccupant(level: BotLevel): Occupant {
  return { id: `bot-${level}`, bot: true, level };
}

export function botProfile(id: string): Profile | undefined {
  const level = BOT_LEVELS.find((each) => botOccupant(each).id === id);
  return level && { id, name: `Bot (${level})`, bot: true, level };
}

/** What anyone may see of a player. A name is the commonest cause of a ban, so it goes with one. */
export function profileOf(id: string, player: Player | null): Profile {
  if (player?.status === 'banned') return { id, name: '', bot: player.bot, banned: true };
  if (player?.status === 'active') return { id, name: player.name, bot: player.bot };
  return botProfile(id) ?? { id, name: '', bot: false, deleted: true };
}

/** What the player sees of themselves. */
export function ownProfileOf(id: string, player: Player | null): Profile {
  const profile = profileOf(id, player);
  return player?.pupil && player.status === 'active' ? { ...profile, name: player.pupil.name } : profile;
}

import { z } from 'zod';
import { findGame } from '../games/registry.ts';
import { gameOf, matchSchema, revised, type Match } from './match.ts';

const format1Schema = z.looseObject({ quick: z.boolean() });

/** Gives a stored match today's fields, whichever format it was stored in. Its game's parts stay as they were. */
export function upgradeFields(stored: unknown, format: number): unknown {
  if (format > 1) return stored;
  const { quick, ...match } = format1Schema.parse(stored);
  return {
    ...match,
    origin: { kind: quick ? 'quick' : 'invitation' },
    unseenOffer: null,
    draw: { offer: null, made: [0, 0] },
    undos: { last: null, made: [0, 0] },
    absent: [false, false],
    tallied: match.status !== 'over',
  };
}

export function parseMatch(stored: unknown, format: number): Match {
  return matchSchema.parse(upgradeFields(stored, format));
}

/** Reads the options and the state by the rules that the match was stored under. Throws if they do not fit. */
export function parseGameParts(match: Match): Match {
  const { schemas } = gameOf(match);
  return revised(match, {
    settings: { ...match.settings, options: schemas.options.parse(match.settings.options) },
    state: match.startedAt === null ? null : schemas.state.parse(match.state),
  });
}

/** Brings a match to its game's latest rules, a version at a time. Its log must have been played out first. */
export function upgradeRules(match: Match, game = findGame(match.settings.game)): Match {
  if (!game?.previous || match.rulesVersion >= game.rulesVersion) return match;
  const older = upgradeRules(match, game.previous.game);
  return revised(older, {
    rulesVersion: game.rulesVersion,
    settings: { ...older.settings, options: game.previous.upgradeOptions(older.settings.options) },
    state: older.startedAt === null ? null : game.previous.upgradeState(older.state),
  });
}

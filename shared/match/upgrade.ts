import { z } from 'zod';
import type { Game } from '../games/game.ts';
import { matchSchema, revised, type Match, type MatchFields } from './match.ts';

const format1Schema = z.looseObject({ quick: z.boolean() });

function fromFormat1(stored: unknown): unknown {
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

/** The first leads from format 1 to 2, the second from 2 to 3. A format that changed no field of a match needs none at the end. */
const STEPS = [fromFormat1];

/** Gives a stored match today's fields, whichever format it was stored in. Its game's parts stay as they were. */
export function upgradeFields(stored: unknown, format: number): unknown {
  return STEPS.slice(format - 1).reduce((match, step) => step(match), stored);
}

export function parseMatch(stored: unknown, format: number): MatchFields {
  return matchSchema.parse(upgradeFields(stored, format));
}

/** A stored match under the rules that it was stored under. Throws if its options or its state do not fit them. */
export function withRules(stored: MatchFields, game: Game): Match {
  if (game.rulesVersion > stored.rulesVersion) {
    if (game.previous) return withRules(stored, game.previous.game);
    throw new Error(`There is no version ${stored.rulesVersion} of a game called ${game.id}.`);
  }
  return revised(
    { ...stored, game },
    {
      settings: { ...stored.settings, options: game.schemas.options.parse(stored.settings.options) },
      state: stored.startedAt === null ? null : game.schemas.state.parse(stored.state),
    },
  );
}

/** Brings a match to its game's latest rules, a version at a time. Its log must have been played out first. */
export function upgradeRules(match: Match, game: Game): Match {
  if (!game.previous || match.rulesVersion >= game.rulesVersion) return match;
  const older = upgradeRules(match, game.previous.game);
  return revised(older, {
    game,
    rulesVersion: game.rulesVersion,
    settings: { ...older.settings, options: game.previous.upgradeOptions(older.settings.options) },
    state: older.startedAt === null ? null : game.previous.upgradeState(older.state),
  });
}

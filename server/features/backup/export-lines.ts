import { z, ZodError } from 'zod';
import type { Games } from '../../../shared/games/game.ts';
import { logEntrySchema, matchSchema } from '../../../shared/match/match.ts';
import { upgradeFields, upgradeRules, withRules } from '../../../shared/match/upgrade.ts';
import { parseName } from '../../../shared/protocol/names.ts';
import { describeIssue } from '../../../shared/protocol/shapes.ts';
import { Unreadable } from '../../core/base/errors.ts';
import { gameFor } from '../matches/match-store.ts';
import { PLAYER } from '../players/player-record.ts';
import { RATED_STARTS } from '../rankings/rating-results.ts';
import type { Item } from './export-format.ts';
import { parseRecord, type RecordKind } from '../../core/store/records.ts';

/** A line that is counted, but holds nothing that today's format keeps. */
type Line = Item | { type: 'end'; lines: number } | { type: 'unused' };

const anyLineSchema = z.looseObject({ type: z.string() });
const matchLineSchema = z.object({ match: matchSchema, log: z.array(logEntrySchema) });
const recordLineSchema = z.object({ key: z.string(), value: z.unknown() });
const format1Schemas = {
  player: z.object({ player: z.looseObject({ id: z.string() }) }),
  pair: z.object({ key: z.string(), starts: z.array(z.number()).min(1) }),
};

function parseMatchLine(line: Record<string, unknown>, format: number, games: Games): Item | string {
  const { match: stored, log } = matchLineSchema.parse({ ...line, match: upgradeFields(line.match, format) });
  const game = gameFor(games, stored);
  const match = withRules(stored, game);
  if (match.logLength !== log.length) return 'the match’s log is incomplete.';
  const wrong = log.findIndex(({ action }) => !match.game.schemas.action.safeParse(action).success);
  if (wrong >= 0) return `record.log.${wrong}.action is not an action of this game.`;
  return { type: 'match', match: upgradeRules(match, game), log };
}

/** A record's key, and its text as a store of that format had it. */
function storedIn(line: z.infer<typeof anyLineSchema>, format: number): [key: string, text: string] {
  if (format === 1 && line.type === PLAYER.name) {
    const { player } = format1Schemas.player.parse(line);
    return [player.id, JSON.stringify(player)];
  }
  if (format === 1 && line.type === RATED_STARTS.name) {
    const { key, starts } = format1Schemas.pair.parse(line);
    return [key, starts.join()];
  }
  const { key, value } = recordLineSchema.parse(line);
  return [key, JSON.stringify(value)];
}

function parseRecordLine(
  line: z.infer<typeof anyLineSchema>,
  format: number,
  kinds: readonly RecordKind[],
): Item | string {
  const kind = kinds.find(({ name, exported }) => exported && name === line.type);
  if (!kind) return `record.type: there is no kind of record called ${JSON.stringify(line.type)}.`;
  const [key, text] = storedIn(line, format);
  const value = parseRecord(kind, text, format);
  // The schema cannot see a name that no player could have chosen.
  const player = kind === PLAYER ? PLAYER.schema.parse(value) : undefined;
  const name = player && player.status !== 'deleted' ? parseName(player.name) : undefined;
  return name?.ok === false ? name.error.message : { type: 'record', kind, key, value };
}

/** Reads a line after the header, in any format so far. A string says what is wrong with it. */
export function parseLine(
  json: unknown,
  format: number,
  kinds: readonly RecordKind[],
  games: Games,
): Line | string {
  try {
    const line = anyLineSchema.parse(json);
    if (line.type === 'end') return { type: 'end', ...z.object({ lines: z.int() }).parse(line) };
    // Upgrading a banned player brings the notice of their ban with it.
    if (format === 1 && line.type === 'notice') return { type: 'unused' };
    return line.type === 'match' ? parseMatchLine(line, format, games) : parseRecordLine(line, format, kinds);
  } catch (error) {
    if (error instanceof Unreadable) return `this match cannot be imported: ${error.explanation}.`;
    if (error instanceof ZodError) return describeIssue(error, 'record');
    throw error;
  }
}

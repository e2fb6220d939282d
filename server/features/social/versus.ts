import { z } from 'zod';
import { wasAborted } from '../../../shared/match/ending.ts';
import { botSeatOf, isOnPlayerPages, type Match } from '../../../shared/match/match.ts';
import { ORIGIN_POLICIES } from '../../../shared/match/origins.ts';
import type { Versus } from '../../../shared/protocol/social.ts';
import { hasJustEnded } from '../matches/effects.ts';
import type { Draft } from '../../core/store/draft.ts';
import { readRecord, type RecordKind } from '../../core/store/records.ts';
import { rowFor } from '../../core/store/rows.ts';
import type { DataStore } from '../../core/store/store.ts';
import type { MatchEffect } from '../../core/feature.ts';

const versusSchema = z.object({
  /** The wins of the first player in the key, those of the second, and the draws. */
  games: z.record(z.string(), z.tuple([z.number(), z.number(), z.number()])),
  /** When they last finished a match that makes them each other's recent opponent, by the wall clock. */
  metAt: z.number().nullable(),
});

export const opponentsList = (playerId: string): string => `opponents:${playerId}`;
const keyOf = (one: string, other: string): string => (one < other ? `${one}:${other}` : `${other}:${one}`);

/** Two players' score against each other. It is a record of its own so that it outlives their matches. */
export const VERSUS: RecordKind<z.infer<typeof versusSchema>> = {
  name: 'versus',
  schema: versusSchema,
  exported: true,
  rows({ metAt }, key) {
    const [first = '', second = ''] = key.split(':');
    if (metAt === null) return [];
    return [
      { list: opponentsList(first), row: rowFor([metAt], second) },
      { list: opponentsList(second), row: rowFor([metAt], first) },
    ];
  },
};

/** `null` for a match that does not count. */
function keyFor(match: Match): string | null {
  const [host, guest] = match.seats;
  if (!host || !guest || !match.result || wasAborted(match) || !isOnPlayerPages(match)) return null;
  return keyOf(host.id, guest.id);
}

async function addResult(draft: Draft, match: Match): Promise<void> {
  const key = keyFor(match);
  if (key === null) return;
  const held = await draft.getIfReadable(VERSUS, key);
  const { game } = match.settings;
  const winner = match.result?.winner ?? null;
  const column = winner === null ? 2 : key.startsWith(`${match.seats[winner]?.id ?? ''}:`) ? 0 : 1;
  const counts: [number, number, number] = [...(held?.games[game] ?? [0, 0, 0])];
  counts[column]++;
  const isMeeting = botSeatOf(match) === null && !ORIGIN_POLICIES[match.origin.kind].hasOwnNames;
  const metAt = held?.metAt ?? null;
  draft.put(VERSUS, key, {
    games: { ...held?.games, [game]: counts },
    metAt: isMeeting ? Math.max(metAt ?? 0, match.date) : metAt,
  });
}

export const tallyResult: MatchEffect = async (draft, match, before) => {
  if (hasJustEnded(match, before)) await addResult(draft, match);
  return match;
};

/** Adds matches that ended before scores were kept. The caller stores each as `tallied`, so none counts twice. */
export async function tallyOldResults(draft: Draft, matches: readonly Match[]): Promise<void> {
  const old = matches.filter(({ tallied }) => !tallied);
  // Read together for speed, and then added one by one, since several may be of the same pair.
  await Promise.all(
    old.flatMap((match) => keyFor(match) ?? []).map((key) => draft.getIfReadable(VERSUS, key)),
  );
  for (const match of old) await addResult(draft, match);
}

/** As `playerId` sees it. */
export async function readVersus(store: DataStore, playerId: string, other: string): Promise<Versus> {
  const held = await readRecord(store, VERSUS, keyOf(playerId, other));
  const games = Object.entries(held?.games ?? {}).map(([game, [first, second, draws]]) => {
    const [wins, losses] = playerId < other ? [first, second] : [second, first];
    return [game, { wins, losses, draws }] as const;
  });
  return { games: Object.fromEntries(games) };
}

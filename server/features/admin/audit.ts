import { v7 as orderedUuid } from 'uuid';
import { z } from 'zod';
import { AUDIT_CHANGES, AUDIT_READS, type AuditView } from '../../../shared/protocol/admin.ts';
import { StoreUnavailable } from '../../core/base/errors.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { Connection } from '../../core/socket/connections.ts';
import { newestIdsOn } from '../players/name-index.ts';
import { transact, type Draft } from '../../core/store/draft.ts';
import { readRecords, type RecordKind } from '../../core/store/records.ts';
import { idIn, rowFor } from '../../core/store/rows.ts';
import type { DataStore, Page } from '../../core/store/store.ts';
import { readConsoleProfiles } from './console-players.ts';

const KEPT_DAYS = 365;
/** A search sends a request for every few letters, so reads of one kind within this long are one entry. */
const READS_JOINED_MS = 10 * 60_000;

const LISTS = {
  changes: 'audit:changes',
  all: 'audit:all',
  /** The entries whose details, such as old names, are about the player. */
  about: (playerId: string): string => `audit:about:${playerId}`,
};
const ERASED_PER_COMMIT = 100;

/** Who does something, and when by the wall clock. `id` is `null` for a command. */
export interface Actor {
  id: string | null;
  at: number;
}

export const actorOf = ({ player }: Pick<Connection, 'player'>, time: MatchTime): Actor & { id: string } => ({
  id: player.id,
  at: time.wall(),
});

const entrySchema = z.object({
  at: z.number(),
  by: z.string().nullable(),
  action: z.enum([...AUDIT_CHANGES, ...AUDIT_READS]),
  player: z.string().nullable(),
  details: z.record(z.string(), z.string()),
});

export const AUDIT: RecordKind<z.infer<typeof entrySchema>> = {
  name: 'audit',
  schema: entrySchema,
  exported: true,
  rows: ({ at, action, player, details }, key) =>
    [
      LISTS.all,
      ...(AUDIT_READS.some((read) => read === action) ? [] : [LISTS.changes]),
      ...(player !== null && Object.keys(details).length > 0 ? [LISTS.about(player)] : []),
    ].map((list) => ({
      list,
      row: rowFor([at], key),
    })),
  retention: { since: ({ at }) => at, days: KEPT_DAYS },
};

/** In the commit of the change itself, so that neither is stored without the other. */
export function auditChange(
  draft: Draft,
  { id: by, at }: Actor,
  action: (typeof AUDIT_CHANGES)[number],
  player: string | null,
  details: Record<string, string> = {},
): void {
  draft.put(AUDIT, orderedUuid(), { at, by, action, player, details });
}

/** A store that takes no writes is just when a host needs to see the console, so the read goes on without its entry. */
export async function auditRead(
  store: DataStore,
  { id: by, at }: Actor,
  action: (typeof AUDIT_READS)[number],
): Promise<void> {
  const key = [by, action, Math.floor(at / READS_JOINED_MS)].join(':');
  await transact(store, async (draft) => {
    if (!(await draft.getIfReadable(AUDIT, key)))
      draft.put(AUDIT, key, { at, by, action, player: null, details: {} });
  }).catch((error: unknown) => {
    if (!(error instanceof StoreUnavailable)) throw error;
  });
}

/** A deleted player's old names go with them. It needs no running server. */
export async function eraseAuditDetails(store: DataStore, playerId: string): Promise<void> {
  const list = LISTS.about(playerId);
  for (;;) {
    const rows = await store.rows(list, { offset: 0, limit: ERASED_PER_COMMIT });
    if (rows.length === 0) return;
    await transact(store, async (draft) => {
      for (const row of rows) {
        const entry = await draft.getIfReadable(AUDIT, idIn(row));
        if (entry) draft.put(AUDIT, idIn(row), { ...entry, details: {} });
        else draft.moveRows([{ list, row }], []);
      }
    });
  }
}

/** Newest first. */
export async function readAudit(store: DataStore, withReads: boolean, page: Page): Promise<AuditView[]> {
  const keys = await newestIdsOn(store, withReads ? LISTS.all : LISTS.changes, page);
  const entries = (await readRecords(store, AUDIT, keys)).filter((entry) => entry !== null);
  const profileOf = await readConsoleProfiles(
    store,
    entries.flatMap(({ by, player }) => [by, player].filter((id) => id !== null)),
  );
  return entries.map((entry) => {
    const player = entry.player === null ? null : profileOf(entry.player);
    return {
      at: new Date(entry.at).toISOString(),
      by: entry.by === null ? null : profileOf(entry.by),
      action: entry.action,
      player,
      // They are erased a moment after the deletion.
      details: player?.status === 'deleted' ? {} : entry.details,
    };
  });
}

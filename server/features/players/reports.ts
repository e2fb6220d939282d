import { z } from 'zod';
import { REPORT_REASONS, type ReportReason } from '../../../shared/protocol/players.ts';
import type { Draft } from '../../core/store/draft.ts';
import type { RecordKind } from '../../core/store/records.ts';
import { rowFor } from '../../core/store/rows.ts';

const REPORTS_PER_PLAYER = 20;
const REPORTS_KEPT_DAYS = 90;

export const REPORTED_LIST = 'players:reported';

const reportSchema = z.object({
  by: z.string(),
  reason: z.enum(REPORT_REASONS),
  /** The reported player's name at the time, which they may change as soon as they have given offence. */
  name: z.string(),
  match: z.string().nullable(),
  at: z.number(),
});

export type Report = z.infer<typeof reportSchema>;

const latestAt = (reports: readonly Report[]): number => reports[0]?.at ?? 0;

/** The open reports on a player, newest first, under that player's id. */
export const REPORTS: RecordKind<Report[]> = {
  name: 'reports',
  schema: z.array(reportSchema),
  exported: true,
  rows: (reports, id) => [{ list: REPORTED_LIST, row: rowFor([latestAt(reports)], id) }],
  retention: { since: latestAt, days: REPORTS_KEPT_DAYS },
};

/** Each reporter has one for each reason, so that nobody can make one complaint look like many. */
export async function addReport(draft: Draft, id: string, report: Report): Promise<void> {
  const held = (await draft.getIfReadable(REPORTS, id)) ?? [];
  const others = held.filter(({ by, reason }) => by !== report.by || reason !== report.reason);
  draft.put(REPORTS, id, [report, ...others].slice(0, REPORTS_PER_PLAYER));
}

/** Closes those with that reason, or all. Gives whether there were any. */
export async function closeReports(draft: Draft, id: string, only?: ReportReason): Promise<boolean> {
  const held = (await draft.getIfReadable(REPORTS, id)) ?? [];
  const open = held.filter(({ reason }) => only !== undefined && reason !== only);
  if (open.length === held.length) return false;
  draft.put(REPORTS, id, open.length > 0 ? open : null);
  return true;
}

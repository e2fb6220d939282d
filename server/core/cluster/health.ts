import { hostname } from 'node:os';
import { z } from 'zod';
import type { ServerHealth } from '../../../shared/protocol/health.ts';
import { StoreUnavailable } from '../base/errors.ts';
import type { Warnings } from '../base/warnings.ts';
import { transact } from '../store/draft.ts';
import { readRecords, type RecordKind } from '../store/records.ts';
import type { DataStore } from '../store/store.ts';
import type { MatchTime } from './match-time.ts';

export const REPORT_PAUSE_MS = 5000;

export const SILENT_AFTER_MS = 3 * REPORT_PAUSE_MS;
const SERVERS = 'servers';
const MOST_SERVERS = 200;

/** What a server last said of itself. One that died stays on show for ten minutes. */
export const HEALTH_REPORT: RecordKind<ServerHealth> = {
  name: 'health',
  schema: z.object({
    id: z.string(),
    name: z.string(),
    version: z.string(),
    store: z.enum(['sqlite', 'redis']),
    startedAt: z.number(),
    reportedAt: z.number(),
    problem: z.string().nullable(),
    connections: z.number(),
    memoryMb: z.number(),
    warnings: z.array(z.object({ code: z.string(), message: z.string(), since: z.number() })),
  }),
  exported: false,
  rows: (_, id) => [{ list: SERVERS, row: id }],
  keepMs: 10 * 60_000,
};

interface Parts {
  store: DataStore;
  time: MatchTime;
  warnings: Warnings;
  self: Pick<ServerHealth, 'id' | 'version' | 'store'> & { port: number };
  problem: () => Promise<string | null>;
  connections: () => number;
}

/** The health and the warnings of every server of the site, readable from any of them. */
export class Health {
  private readonly startedAt = Date.now();
  private hasReported = false;

  constructor(private readonly parts: Parts) {}

  /** This server comes first, as it is now, even while the store is away. The others are as they last reported. */
  async ofAllServers(): Promise<ServerHealth[]> {
    const own = await this.ofThisServer();
    const others = await this.readOthers().catch((error: unknown) => {
      if (error instanceof StoreUnavailable) return [];
      throw error;
    });
    const judge = (report: ServerHealth): ServerHealth =>
      own.reportedAt - report.reportedAt > SILENT_AFTER_MS
        ? { ...report, connections: 0, problem: 'The server has stopped reporting.' }
        : report;
    return [own, ...others.map(judge)];
  }

  /** On SQLite there is no other server to tell. */
  async report(): Promise<void> {
    if (this.parts.self.store === 'sqlite') return;
    // Reading clears away the rows of servers that died, on a site where no admin ever looks.
    if (!this.hasReported) await this.readOthers();
    this.hasReported = true;
    await this.write(await this.ofThisServer());
  }

  /** A server that stops as it should is not shown as silent. */
  async withdraw(): Promise<void> {
    if (this.hasReported) await this.write(null).catch(() => undefined);
  }

  private async ofThisServer(): Promise<ServerHealth> {
    const { self, time, warnings, problem, connections } = this.parts;
    return {
      id: self.id,
      name: `${hostname()}:${self.port}`,
      version: self.version,
      store: self.store,
      startedAt: this.startedAt,
      problem: await problem(),
      reportedAt: time.wall(),
      connections: connections(),
      memoryMb: Math.round(process.memoryUsage.rss() / 2 ** 20),
      warnings: warnings.list(),
    };
  }

  private write(report: ServerHealth | null): Promise<void> {
    const { store, self } = this.parts;
    return transact(store, async (draft) => {
      await draft.get(HEALTH_REPORT, self.id);
      draft.put(HEALTH_REPORT, self.id, report);
    });
  }

  private async readOthers(): Promise<ServerHealth[]> {
    const { store, self } = this.parts;
    const ids = await store.rows(SERVERS, { offset: 0, limit: MOST_SERVERS });
    const reports = await readRecords(store, HEALTH_REPORT, ids);
    const removeRows = ids.filter((_, index) => !reports[index]).map((row) => ({ list: SERVERS, row }));
    if (removeRows.length > 0) await store.commit({ matches: [], removeRows });
    return reports.flatMap((report) => (report && report.id !== self.id ? [report] : []));
  }
}

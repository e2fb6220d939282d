import { rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import { v4 as uuid } from 'uuid';
import type { BackupStatus } from '../../../shared/protocol/backup.ts';
import { HOUR_MS } from '../../../shared/time.ts';
import { dayOf } from '../../core/base/days.ts';
import { HostError, StoreUnavailable } from '../../core/base/errors.ts';
import { logFault, runInBackground } from '../../core/base/log.ts';
import { SILENT_AFTER_MS } from '../../core/cluster/health.ts';
import type { Core } from '../../core/feature.ts';
import { transact } from '../../core/store/draft.ts';
import { readRecord } from '../../core/store/records.ts';
import type { Lane } from '../../core/threads/lane.ts';
import { PLAYER_ROWS } from '../players/name-index.ts';
import { backupPath, checkRoom, listBackups, prepareFolder, type BackupFile } from './backup-folder.ts';
import { BACKUP_KEY, BACKUP_STATE, LINEAGE, NO_BACKUP, type BackupState } from './backup-records.ts';
import { BACKUP_WORKER, type BackupTasks } from './backup-task.ts';

export const BACKUP_PAUSE_MS = 2000;

/** If the server that is writing is silent for this long, another takes over. */
const LEASE_MS = 20_000;
const RENEW_MS = 5000;
const RETRY_MS = 10 * 60_000;
/** A new site's first backup should hold more than its first visitor. */
const NEW_SITE_MS = HOUR_MS;
/** For a thread that hangs. */
const TIMEOUT_MS = 6 * HOUR_MS;
/** The longest day, and an hour to write. */
const OVERDUE_MS = 26 * HOUR_MS;

type Parts = Pick<
  Core,
  'config' | 'games' | 'server' | 'store' | 'time' | 'log' | 'warnings' | 'health' | 'threads' | 'backupClock'
>;

/** Every server looks whether today's backup is there, and one at a time may write it. */
export class DailyBackups {
  private readonly lane: Lane<BackupTasks>;
  private readonly startedAt = performance.now();
  private doneDay: string | undefined;
  /** By the wall clock. */
  private restsUntil = 0;

  constructor(private readonly parts: Parts) {
    // The thread lowers its own priority.
    this.lane = parts.threads.lane({
      name: 'backups',
      file: BACKUP_WORKER,
      timeoutMs: TIMEOUT_MS,
      isUrgent: true,
    });
  }

  async status(): Promise<BackupStatus> {
    const { config, store, backupClock } = this.parts;
    const { last } = (await readRecord(store, BACKUP_STATE, BACKUP_KEY)) ?? NO_BACKUP;
    const isOverdue = last
      ? backupClock() - last.at > OVERDUE_MS
      : performance.now() - this.startedAt > 2 * NEW_SITE_MS;
    return {
      keep: config.keepBackups,
      last: last && {
        at: last.at,
        file: last.file,
        host: last.host,
        bytes: last.bytes,
        foreign: last.foreign,
      },
      isOverdue: config.keepBackups > 0 && isOverdue,
    };
  }

  /** The chore. On most runs it reads nothing. */
  async writeIfDue(stopping: AbortSignal): Promise<void> {
    const { config, store, backupClock, warnings } = this.parts;
    const day = dayOf(backupClock());
    if (config.keepBackups === 0 || day === this.doneDay) return;
    if (!(await this.isWrittenElsewhere(day))) {
      if (backupClock() < this.restsUntil) return;
      if ((await store.rows(PLAYER_ROWS.newest, { offset: 0, limit: 1 })).length === 0) {
        this.restsUntil = backupClock() + NEW_SITE_MS;
        return;
      }
      if (!(await this.takeTurn(day, stopping))) return;
    }
    this.doneDay = day;
    warnings.clear('backup_failed', 'Today’s backup has been written');
  }

  /** Another server's folder may be on another machine. Once that server has gone, only the files here count. */
  private async isWrittenElsewhere(day: string): Promise<boolean> {
    const { config, store, time, health, server } = this.parts;
    if (config.redisUrl === undefined) return false;
    const { last } = (await readRecord(store, BACKUP_STATE, BACKUP_KEY)) ?? NO_BACKUP;
    if (last?.day !== day || last.server === server) return false;
    const writer = (await health.ofAllServers()).find(({ id }) => id === last.server);
    return writer !== undefined && time.wall() - writer.reportedAt <= SILENT_AFTER_MS;
  }

  /** Gives whether today's backup is now there. */
  private async takeTurn(day: string, stopping: AbortSignal): Promise<boolean> {
    const { config, time, backupClock, log, warnings } = this.parts;
    const lineage = await this.takeLease();
    if (lineage === null) return false;
    const renewing = setInterval(() => {
      const renew = ({ lease }: BackupState): Partial<BackupState> => ({
        lease: lease && { ...lease, until: time.wall() + LEASE_MS },
      });
      runInBackground(log, 'backup', this.changeAsHolder(renew));
    }, RENEW_MS);
    let written: BackupState['last'] = null;
    try {
      // The other may have finished just before the lease was taken.
      if (!(await this.isWrittenElsewhere(day))) written = await this.write(day, lineage, stopping);
      return true;
    } catch (error) {
      if (stopping.aborted) return false;
      const isExpected =
        error instanceof HostError ||
        error instanceof StoreUnavailable ||
        (error instanceof Error && 'syscall' in error);
      if (!isExpected) logFault(log, error, { task: 'backup' });
      const cause = isExpected ? error.message : 'the log has the fault.';
      warnings.raise('backup_failed', `No backup was written to ${config.backupDir}: ${cause}`);
      this.restsUntil = backupClock() + RETRY_MS;
      return false;
    } finally {
      clearInterval(renewing);
      await this.changeAsHolder(({ last }) => ({ last: written ?? last, lease: null }));
    }
  }

  /** Gives the store's lineage, or `null` while it is another server's turn. */
  private takeLease(): Promise<string | null> {
    const { config, store, time, server } = this.parts;
    return transact(store, async (draft) => {
      const { last, lease } = (await draft.getIfReadable(BACKUP_STATE, BACKUP_KEY)) ?? NO_BACKUP;
      // The embedded store has one server, so any other holder is dead.
      const isTaken = config.redisUrl !== undefined && lease !== null && lease.server !== server;
      if (isTaken && lease.until > time.wall()) return null;
      draft.put(BACKUP_STATE, BACKUP_KEY, { last, lease: { server, until: time.wall() + LEASE_MS } });
      const lineage = (await draft.getIfReadable(LINEAGE, BACKUP_KEY)) ?? uuid();
      draft.put(LINEAGE, BACKUP_KEY, lineage);
      return lineage;
    });
  }

  private changeAsHolder(change: (state: BackupState) => Partial<BackupState>): Promise<unknown> {
    const { store, server } = this.parts;
    return transact(store, (draft) =>
      draft.update(BACKUP_STATE, BACKUP_KEY, (state) =>
        state.lease?.server === server ? { ...state, ...change(state) } : state,
      ),
    );
  }

  /** Writes the day's file unless it is there, and only then removes old ones. */
  private async write(day: string, lineage: string, stopping: AbortSignal): Promise<BackupState['last']> {
    const { config, server, backupClock } = this.parts;
    const folder = config.backupDir;
    const isForeign = ({ header }: BackupFile): boolean => (header?.lineage ?? lineage) !== lineage;
    const todayIn = (files: BackupFile[]): BackupFile | undefined =>
      files.find((file) => file.day === day && file.header !== null);

    await prepareFolder(folder);
    let files = await listBackups(folder);
    const found = todayIn(files);
    if (!found) {
      checkRoom(folder, files.find((file) => !isForeign(file))?.bytes ?? 0);
      await this.export(backupPath(folder, day), lineage, stopping);
      files = await listBackups(folder);
    }
    const today = todayIn(files);
    if (!today) throw new HostError('the file cannot be read back.');
    if (isForeign(today))
      throw new HostError(`${today.path} is of another store, and is kept. Restore it, or move it away.`);
    // No good file gives way to one that a wrong clock dated in the future, or to one that is no export.
    const earlier = files
      .filter((file) => file.day < day && !isForeign(file))
      .sort((a, b) => Number(a.header === null) - Number(b.header === null));
    for (const { path } of earlier.slice(config.keepBackups - 1)) await rm(path, { force: true });
    const { path: file, bytes } = today;
    const at = found ? Math.round(found.writtenAt) : backupClock();
    const foreign = files.filter(isForeign).length;
    return { day, server, at, file, host: hostname(), bytes, foreign };
  }

  private async export(file: string, lineage: string, stopping: AbortSignal): Promise<void> {
    const { config, games, log } = this.parts;
    const { dataDir, redisUrl, redisReplicas } = config;
    // A match of a game from outside is exported without that game's code.
    const modules = [...games.values()].flatMap(({ module, outside }) => (outside ? [] : module));
    const stop = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const giveUp = (): void => void Atomics.store(stop, 0, 1);
    stopping.throwIfAborted();
    stopping.addEventListener('abort', giveUp);
    const outcome = await this.lane
      .run('writeBackup', { address: { dataDir, redisUrl, redisReplicas }, modules, file, lineage, stop })
      .finally(() => stopping.removeEventListener('abort', giveUp));
    if (!outcome.ok) throw new HostError(outcome.cause);
    for (const message of outcome.leftOut) log.warn({ file }, message);
    log.info({ file }, 'A backup was written');
  }
}

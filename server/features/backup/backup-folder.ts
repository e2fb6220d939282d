import { statfsSync } from 'node:fs';
import { mkdir, open, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { constants, gunzipSync } from 'node:zlib';
import { HostError } from '../../core/base/errors.ts';
import { headerSchema } from './export-format.ts';

const BACKUP_NAME = /^duelhall-(\d{4}-\d\d-\d\d)\.jsonl\.gz$/;
const PARTIAL_NAME = /^duelhall-\d{4}-\d\d-\d\d\.jsonl\.gz\.\w+\.partial$/;
/** Room for the first line, however it is compressed. */
const HEADER_BYTES = 4096;
const MB = 2 ** 20;
/** Left free for the store, which may share the disk. On a small disk, a tenth of it. */
const RESERVE_BYTES = 256 * MB;

export interface BackupFile {
  day: string;
  path: string;
  bytes: number;
  writtenAt: number;
  /** `null` if it is no export. */
  header: { lineage?: string } | null;
}

export const backupPath = (folder: string, day: string): string => join(folder, `duelhall-${day}.jsonl.gz`);

function headerIn(start: Buffer): BackupFile['header'] {
  try {
    const [line = ''] = gunzipSync(start, { finishFlush: constants.Z_SYNC_FLUSH }).toString().split('\n', 1);
    return headerSchema.parse(JSON.parse(line));
  } catch {
    return null;
  }
}

async function readBackup(path: string, day: string): Promise<BackupFile> {
  const handle = await open(path, 'r');
  try {
    const { size, mtimeMs } = await handle.stat();
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(HEADER_BYTES), 0, HEADER_BYTES, 0);
    return { day, path, bytes: size, writtenAt: mtimeMs, header: headerIn(buffer.subarray(0, bytesRead)) };
  } finally {
    await handle.close();
  }
}

/** Newest first. A file that this user cannot read is somebody else's, and is left out. */
export async function listBackups(folder: string): Promise<BackupFile[]> {
  const files: BackupFile[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const day = entry.isFile() ? BACKUP_NAME.exec(entry.name)?.[1] : undefined;
    const file = day && (await readBackup(join(folder, entry.name), day).catch(() => undefined));
    if (file) files.push(file);
  }
  return files.sort((a, b) => b.day.localeCompare(a.day));
}

/** Makes the folder, and removes what a killed backup left. Only for the server whose turn it is. */
export async function prepareFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  for (const name of await readdir(folder))
    if (PARTIAL_NAME.test(name)) await rm(join(folder, name), { force: true });
}

/** Throws unless the disk can take so much more, and still has room for play. */
export function checkRoom(folder: string, bytes: number): void {
  const { bavail, blocks, bsize } = statfsSync(folder);
  // Some network folders report no size at all.
  if (blocks === 0) return;
  const [free, needed] = [bavail * bsize, bytes + Math.min(RESERVE_BYTES, (blocks * bsize) / 10)];
  if (free < needed)
    throw new HostError(
      `its disk has ${Math.floor(free / MB)} MB free, and ${Math.ceil(needed / MB)} MB are needed.`,
    );
}

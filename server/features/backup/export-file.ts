import { createWriteStream } from 'node:fs';
import { open, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { HostError } from '../../core/base/errors.ts';
import { randomCode } from '../../core/base/random.ts';

/** A rename is on the disk only once its folder is. Windows and some network drives cannot flush a folder. */
async function flushFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  try {
    await handle.sync();
  } catch (error) {
    if (!(error instanceof Error && 'code' in error && error.code === 'EINVAL')) throw error;
  } finally {
    await handle.close();
  }
}

/**
 * Compresses the text if the file's name ends in `.gz`. It is written beside the file, flushed and then renamed, so
 * that neither a failure nor a power cut replaces a good backup with part of one.
 */
export async function writeExportFile(file: string, text: AsyncIterable<string>): Promise<void> {
  // A pipe or a device is written to as it is.
  const isSpecial = await stat(file).then(
    (found) => !found.isFile(),
    () => false,
  );
  const partial = isSpecial ? file : `${file}.${randomCode()}.partial`;
  try {
    // It holds the secrets of matches in play.
    const output = createWriteStream(partial, { mode: 0o600, flush: !isSpecial });
    await (/\.gz$/i.test(file) ? pipeline(text, createGzip(), output) : pipeline(text, output));
    if (isSpecial) return;
    await rename(partial, file);
    await flushFolder(dirname(file));
  } catch (error) {
    if (!isSpecial) await rm(partial, { force: true });
    throw error instanceof Error && 'syscall' in error
      ? new HostError(`Cannot write ${file}: ${error.message}`)
      : error;
  }
}

// The thread that writes a daily backup. It stands beside the list of features, since it needs their kinds of record.
import { getPriority, setPriority } from 'node:os';
import { dirname } from 'node:path';
import { v4 as uuid } from 'uuid';
import { gamesOf } from '../shared/games/game.ts';
import { RECORD_KINDS } from './app.ts';
import { HostError, StoreUnavailable } from './core/base/errors.ts';
import { Warnings } from './core/base/warnings.ts';
import { openStore } from './core/store/open.ts';
import { nicenessOn } from './core/threads/lane.ts';
import { loadGame } from './core/threads/load-game.ts';
import { checkRoom } from './features/backup/backup-folder.ts';
import type { BackupOutcome, BackupTask } from './features/backup/backup-task.ts';
import type { Progress } from './features/backup/export-format.ts';
import { exportStore } from './features/backup/export.ts';

const MOST_LEFT_OUT = 20;
/** In players and matches. */
const SMALL_BACKUP = 200;

/** Not from the start, or on a busy machine even the smallest backup would take most of a minute. */
function giveWayToPlay(): void {
  const niceness = nicenessOn(process.platform);
  if (niceness > 0 && niceness > getPriority()) setPriority(niceness);
}

export async function writeBackup({
  address,
  modules,
  file,
  lineage,
  stop,
}: BackupTask): Promise<BackupOutcome> {
  const leftOut: string[] = [];
  const note = (message: string): void => {
    if (leftOut.length < MOST_LEFT_OUT) leftOut.push(message);
  };
  const checkProgress: Progress = ({ players, matches }) => {
    if (players + matches > SMALL_BACKUP) giveWayToPlay();
    if (Atomics.load(stop, 0) === 1) throw new HostError('the server is stopping.');
    checkRoom(dirname(file), 0);
  };
  // The server has the same store open, and warns of whatever is wrong with it.
  const unheard = new Warnings({ warn: () => undefined, info: () => undefined });
  try {
    const games = gamesOf(await Promise.all(modules.map(loadGame)));
    const store = await openStore(address, 'export', uuid(), unheard);
    await exportStore({ store, games }, RECORD_KINDS, file, checkProgress, note, lineage).finally(() =>
      store.close(),
    );
    return { ok: true, leftOut };
  } catch (error) {
    if (error instanceof HostError || error instanceof StoreUnavailable)
      return { ok: false, cause: error.message };
    throw error;
  }
}

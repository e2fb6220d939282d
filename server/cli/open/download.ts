import { homedir } from 'node:os';
import { posix, win32 } from 'node:path';
import { readConfig } from '../../core/base/config.ts';
import { readPorts } from './ports.ts';

/** The download's launchers say so. */
export const isDownload = (env: NodeJS.ProcessEnv): boolean => !!env.DUELHALL_DOWNLOAD;

/** Where each system keeps a program's data for one user. On Windows that is the folder that does not roam. */
export function userDataDir(platform: NodeJS.Platform, env: NodeJS.ProcessEnv, home: string): string {
  if (platform === 'win32')
    return win32.join(env.LOCALAPPDATA || win32.join(home, 'AppData/Local'), 'duelhall');
  if (platform === 'darwin') return posix.join(home, 'Library/Application Support/duelhall');
  const chosen = env.XDG_DATA_HOME ?? '';
  return posix.join(posix.isAbsolute(chosen) ? chosen : posix.join(home, '.local/share'), 'duelhall');
}

/** The data lies outside the download, so that a newer one finds it. */
export function applyDownloadDefaults(env: NodeJS.ProcessEnv, isServing: boolean): void {
  env.DATA_DIR ||= userDataDir(process.platform, env, homedir());
  // The window is for a teacher to read. The site's console shows the warnings.
  env.LOG_LEVEL ||= 'error';
  if (!isServing) env.PORT ||= readPorts(readConfig(env)).last?.toString() ?? '';
}

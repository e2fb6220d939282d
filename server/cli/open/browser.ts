import { spawn } from 'node:child_process';

/** Some openers last as long as the browser does. One that has not failed by then is taken to have worked. */
const PATIENCE_MS = 5000;

function commandFor(url: string): [string, string[]] {
  const { BROWSER, ComSpec = 'cmd.exe' } = process.env;
  if (BROWSER) return [BROWSER, [url]];
  if (process.platform === 'win32') return [ComSpec, ['/d', '/c', 'start', '""', `"${url}"`]];
  return [process.platform === 'darwin' ? 'open' : 'xdg-open', [url]];
}

/** Says whether it worked, as far as can be told. */
export function openBrowser(url: string): Promise<boolean> {
  const [command, args] = commandFor(url);
  // Detached, so that the browser outlives the server's window.
  const opener = spawn(command, args, {
    detached: true,
    stdio: 'ignore',
    windowsVerbatimArguments: !process.env.BROWSER,
  });
  opener.unref();
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(true), PATIENCE_MS);
    const settle = (hasOpened: boolean): void => {
      clearTimeout(timer);
      resolve(hasOpened);
    };
    opener.on('error', () => settle(false)).on('exit', (code) => settle(code === 0));
  });
}

// The download as a teacher uses it. Its Node is conda-forge's, in place of its makers' own build.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/steps.js';
import { onCleanup, scratchFolder } from '../support/cleanup.ts';
import { fakeBrowser, occupy } from '../support/desktop.ts';
import { connectPlayer } from '../support/player.ts';
import { freePort } from '../support/processes.ts';
import { checkLog, checkModules, checkPlay, leaveDuel } from './checks.ts';
import { fromCondaForge, linuxNode, run } from './tools.ts';

/** On a busy machine, Wine takes minutes over a start. */
const PATIENCE_MS = 300_000;

interface System {
  extension: string;
  env: Record<string, string>;
  /** Where the user keeps downloads, and where the data should go */
  folders: () => { downloads: string; data: string };
  command: (launcher: string) => string[];
  closeWindow: (child) => void;
}

function build(target: string, runtime: string) {
  const args = ['run', '--silent', 'dist', '--', target, '--runtime', runtime, '--out', scratchFolder()];
  return run('npm', args, { cwd: ROOT }).trim();
}

function unzip(zip: string, folder: string) {
  const unpacked = scratchFolder();
  run('unzip', ['-q', zip, '-d', unpacked]);
  renameSync(join(unpacked, readdirSync(unpacked)[0]), folder);
  return folder;
}

async function teach(zip: string, system: System) {
  const [browser, port] = [fakeBrowser(), await freePort()];
  const { downloads, data } = system.folders();
  mkdirSync(downloads, { recursive: true });
  function doubleClick(folder: string, name = 'duelhall', settings = {}) {
    // Under Wine, Node cannot write to a pipe.
    const log = join(scratchFolder(), 'window');
    const files = [openSync('/dev/null', 'r'), openSync(log, 'a')];
    const [command, ...args] = system.command(join(folder, name + system.extension));
    const env = { ...system.env, PATH: browser.PATH, HOST: '127.0.0.1', BOT_DELAY_MS: '0', ...settings };
    const child = spawn(command, args, {
      env,
      cwd: downloads,
      stdio: [files[0], files[1], files[1]],
      timeout: 5 * PATIENCE_MS,
    });
    files.forEach((file) => closeSync(file));
    const ended = once(child, 'exit').then(([code]) => code);
    const text = () => readFileSync(log, 'utf8');
    async function close() {
      system.closeWindow(child);
      await ended;
      checkLog(text());
    }
    onCleanup(close);
    const opened = () =>
      browser.next(PATIENCE_MS).catch(() => assert.fail(`No browser opened. The window says: ${text()}`));
    return { ended, text, close, opened };
  }
  const signIn = (link: URL) => connectPlayer(`${link.origin}/`, { transfer: link.hash.slice(1) });

  const first = unzip(zip, join(downloads, 'duelhall 课堂 (1) & more'));
  // All that a file manager unpacks, when a file is opened inside a zip.
  copyFileSync(join(first, `duelhall${system.extension}`), join(downloads, `duelhall${system.extension}`));
  const zipped = doubleClick(downloads);
  assert.equal(await zipped.ended, 1);
  // Wine reads a batch file in its default code page, so there the Chinese cannot be checked.
  assert.match(zipped.text(), /^Unzip /);

  const url = `http://127.0.0.1:${port}/`;
  let window = doubleClick(first, 'duelhall', { PORT: String(port) });
  const link = await window.opened();
  assert.equal(link.href, `${url}admin${link.hash}`);
  const teacher = await connectPlayer(url);
  await teacher.ask('admin:claim', { code: link.hash.slice(1) });
  await checkPlay(url, join(first, 'app'));
  const finishDuel = await leaveDuel(teacher, await connectPlayer(url));
  assert.ok(existsSync(join(data, 'duelhall.db')), data);

  const second = doubleClick(first);
  assert.equal((await second.opened()).href, `${url}address?from=download`);
  assert.equal(await second.ended, 0);
  assert.equal((await signIn(await doubleClick(first, 'sign-in-again').opened())).id, teacher.id);
  await window.close();

  const newer = unzip(zip, join(downloads, '新版'));
  window = doubleClick(newer);
  assert.equal((await window.opened()).href, `${url}address?from=download`);
  await finishDuel(url);
  await window.close();

  await occupy(port);
  window = doubleClick(newer);
  const moved = await window.opened();
  assert.notEqual(moved.port, String(port));
  assert.equal((await signIn(moved)).id, teacher.id);
  await window.close();
  return {
    folder: first,
    report: `${Math.round(statSync(zip).size / 1e6)} MB; played on, started twice, restarted in mid-duel from a new folder, and moved off a busy port`,
  };
}

export async function linux() {
  const HOME = join(scratchFolder(), '王 老师');
  const { folder, report } = await teach(build('linux-x64', linuxNode()), {
    extension: '.sh',
    env: { HOME, LANG: 'C.UTF-8' },
    folders: () => ({ downloads: join(HOME, '下载'), data: join(HOME, '.local/share/duelhall') }),
    command: (launcher) => [launcher],
    closeWindow: (child) => child.kill('SIGHUP'),
  });
  const node = join(folder, 'runtime/bin/node');
  checkModules(join(folder, 'app'), node);
  return `${report}; conda-forge’s Node ${run(node, ['--version']).trim()}`;
}

export async function windows() {
  const zip = build('win-x64', fromCondaForge('win-64', 'nodejs>=22.16'));
  const WINEPREFIX = scratchFolder();
  const wine = {
    WINEPREFIX,
    HOME: scratchFolder(),
    USER: '王 老师',
    LANG: 'C.UTF-8',
    WINEDEBUG: '-all',
    // Wine would offer to download the first two, and add to the desktop's menus with the third.
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
  };
  const options = { env: { ...wine, PATH: process.env.PATH }, stdio: 'ignore' };
  /** Ends the programs of this prefix alone, and without the notice that Windows would give them. */
  const endAll = () => ['--kill', '--wait'].forEach((flag) => spawnSync('wineserver', [flag], options));
  onCleanup(endAll);
  run('wine', ['winecfg', '-v', 'win10'], options);
  endAll();
  const user = join(WINEPREFIX, 'drive_c/users', wine.USER);
  const { report } = await teach(zip, {
    extension: '.cmd',
    env: wine,
    folders: () => ({ downloads: join(user, '下载'), data: join(user, 'AppData/Local/duelhall') }),
    command: (launcher) => [
      'wine',
      'cmd',
      '/c',
      'call',
      launcher.replace(join(WINEPREFIX, 'drive_c'), 'C:').replaceAll('/', '\\'),
    ],
    closeWindow: endAll,
  });
  return `${report}; conda-forge’s Node, under ${run('wine', ['--version'], { env: options.env }).trim()}`;
}

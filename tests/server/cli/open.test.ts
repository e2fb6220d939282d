import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { userDataDir } from '../../../server/cli/open/download.ts';
import { connectAdmin } from '../../support/admin.ts';
import { scratchFolder } from '../../support/cleanup.ts';
import { fakeBrowser, occupy } from '../../support/desktop.ts';
import { openDuel } from '../../support/duel.ts';
import { connectPlayer } from '../../support/player.ts';
import { CLI, freePort, Process, runCli } from '../../support/processes.ts';
import { startSite } from '../../support/site.ts';

const open = (env, ready = /is ready/) =>
  new Process(process.execPath, [CLI, '--open'], ready, { HOST: '127.0.0.1', ...env }).start();

async function claim(link: URL) {
  const admin = await connectPlayer(`${link.origin}/`);
  await admin.ask('admin:claim', { code: link.hash.slice(1) });
  return admin;
}

const followLink = (link: URL) => connectPlayer(`${link.origin}/`, { transfer: link.hash.slice(1) });

test('the download keeps its data and its port from day to day, and a busy port costs nobody their site', async () => {
  const [browser, port, HOME] = [fakeBrowser(), await freePort(), join(scratchFolder(), '王 老师')];
  const env = { DUELHALL_DOWNLOAD: '1', HOME, PATH: browser.PATH };
  let server = await open({ ...env, PORT: String(port) });
  const link = await browser.next();
  expect(link.href).toMatch(new RegExp(`^http://127.0.0.1:${port}/admin#[\\w-]+$`));
  const teacher = await claim(link);
  const id = await openDuel(teacher, await connectPlayer(teacher.url));
  expect(await server.kill('SIGHUP')).toBe(0);
  expect(server.output).not.toContain(link.hash);
  expect(existsSync(join(userDataDir(process.platform, {}, HOME), 'duelhall.db'))).toBe(true);

  const leave = await occupy(port);
  server = await open({ ...env, LANG: 'zh_CN.UTF-8' }, new RegExp(`端口 ${port} 被其他程序占用`));
  const moved = await browser.next();
  expect(moved.port).not.toBe(String(port));
  const again = await followLink(moved);
  expect([again.id, (await again.ask('match:watch', { id })).turn]).toEqual([teacher.id, 1]);
  const second = await runCli(['--open'], env);
  expect(second).toMatchObject({ code: 0, stdout: `duelhall is already running, at ${moved.origin}/\n` });
  expect((await browser.next()).href).toBe(`${moved.origin}/address?from=download`);
  expect((await runCli(['admin'], env)).stdout).toContain(`${moved.origin}/admin#`);
  await server.kill();

  await leave();
  await open(env);
  expect((await browser.next()).href).toBe(`${link.origin}/address?from=download`);
});

test('a running site opens on an admin link only while it has no admin, and --sign-in brings the first one back', async () => {
  const [site, browser] = [await startSite(), fakeBrowser()];
  async function opened(flag: string) {
    expect(await runCli([flag], { ...site.env, PATH: browser.PATH })).toMatchObject({ code: 0, stderr: '' });
    return browser.next();
  }
  const first = await claim(await opened('--sign-in'));
  await connectAdmin(site, 'Second');
  expect((await opened('--open')).href).toBe(site.url);
  const link = await opened('--sign-in');
  expect((await followLink(link)).id).toBe(first.id);
  await expect(followLink(link)).rejects.toMatchObject({ data: { code: 'unknown_token' } });
});

test('without a browser the link is printed, and a site with a public address does not change its port', async () => {
  const port = await freePort();
  const env = { DATA_DIR: scratchFolder(), PORT: String(port), BROWSER: join(scratchFolder(), 'missing') };
  const server = await open(env, /Open this in one: \S+\n/);
  await claim(new URL(/Open this in one: (\S+)/.exec(server.output)[1]));

  const other = await runCli(['--open'], {
    ...env,
    DATA_DIR: scratchFolder(),
    PUBLIC_URL: 'https://games.example',
  });
  expect(other).toMatchObject({ code: 1, stderr: expect.stringContaining(`Port ${port} is already in use`) });
});

test.each([
  [
    'win32',
    { LOCALAPPDATA: 'D:\\Users\\王 老师\\Local' },
    'C:\\Users\\a',
    'D:\\Users\\王 老师\\Local\\duelhall',
  ],
  ['win32', {}, 'C:\\Users\\a', 'C:\\Users\\a\\AppData\\Local\\duelhall'],
  ['darwin', {}, '/Users/a', '/Users/a/Library/Application Support/duelhall'],
  ['linux', { XDG_DATA_HOME: '/data/a' }, '/home/a', '/data/a/duelhall'],
  ['linux', { XDG_DATA_HOME: 'relative' }, '/home/a', '/home/a/.local/share/duelhall'],
])('on %s with %j, a user’s data is where the system keeps it', (platform, env, home, folder) => {
  expect(userDataDir(platform, env, home)).toBe(folder);
});

// Building the download. `npm run packaging` plays on it.
import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { unzipSync, zipSync } from 'fflate';
import { fetchRuntime, NODE_VERSION, readRuntime } from '../../scripts/download/runtime.ts';
import { TARGETS } from '../../scripts/download/targets.ts';
import { ROOT, TSC } from '../../scripts/steps.js';
import { onCleanup, scratchFolder } from '../support/cleanup.ts';

const [WINDOWS, MAC, LINUX] = TARGETS;
const { version, dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

function folderWith(files: Record<string, string | Uint8Array>) {
  const folder = scratchFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: 0o755 });
  }
  return folder;
}

/** Serves one release, laid out as Node's makers do. Its program is any text. */
async function serveRelease(target, program: string) {
  const top = `node-${NODE_VERSION}-${target.name}`;
  const inside = {
    [`${top}/${target.node}`]: Buffer.from(program),
    [`${top}/LICENSE`]: Buffer.from('Node’s terms'),
  };
  const [name, archive] =
    target === WINDOWS
      ? [`${top}.zip`, zipSync(inside)]
      : [`${top}.tar.gz`, execFileSync('tar', ['-czf', '-', top], { cwd: folderWith(inside) })];
  const sums = `${'0'.repeat(64)}  ${top}.7z\n${createHash('sha256').update(archive).digest('hex')}  ${name}\n`;
  const files = { 'SHASUMS256.txt': sums, [name]: archive };
  const server = createServer(({ url }, response) => {
    const file = files[url.replace(`/dist/${NODE_VERSION}/`, '')];
    response.writeHead(file ? 200 : 404).end(file);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onCleanup(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/dist/`, files, name };
}

test.each(TARGETS)('Node for $name is taken only with the checksum that its makers list', async (target) => {
  const { url, files, name } = await serveRelease(target, 'The program');
  expect(await fetchRuntime(target, url)).toEqual({
    files: { [target.node]: Buffer.from('The program') },
    licence: 'Node’s terms',
  });
  files[name] = (await serveRelease(target, 'Another program')).files[name];
  await expect(fetchRuntime(target, url)).rejects.toThrow(/has the checksum \w+, and should have/);
  delete files[name];
  await expect(fetchRuntime(target, url)).rejects.toThrow(/status 404/);
  files['SHASUMS256.txt'] = 'A page of a proxy';
  await expect(fetchRuntime(target, url)).rejects.toThrow(`no checksum for ${name}`);
});

test('a Node of one’s own must be there, and be for the target', () => {
  const linux = folderWith({ 'bin/node': '\x7fELF', LICENSE: 'Node’s terms' });
  expect(() => readRuntime(WINDOWS, linux)).toThrow('There is no node.exe in');
  expect(() => readRuntime(MAC, linux)).toThrow('is for linux, not for darwin-arm64');
  expect(readRuntime(WINDOWS, folderWith({ 'node.exe': 'MZ', LICENSE: 'Node’s terms' })).licence).toBe(
    'Node’s terms',
  );
});

test('a download has the program, its licences and a read-me, and its launcher asks to be unzipped', async () => {
  const out = scratchFolder();
  const { url } = await serveRelease(LINUX, `#!/bin/sh\nexec "${process.execPath}" "$@"\n`);
  await promisify(execFile)(
    process.execPath,
    ['--import', 'tsx', 'scripts/download/run.ts', 'linux-x64', '--out', out],
    {
      cwd: ROOT,
      env: { ...process.env, NODEJS_ORG_MIRROR: url },
    },
  );
  const name = `duelhall-${version}-linux-x64`;
  const files = unzipSync(readFileSync(join(out, `${name}.zip`)));
  const text = (path: string) => Buffer.from(files[`${name}/${path}`]).toString();

  expect([text('licences/node.txt'), text('licences/duelhall.txt')]).toEqual([
    'Node’s terms',
    readFileSync(join(ROOT, 'LICENSE'), 'utf8'),
  ]);
  const credited = text('licences/packages.txt').match(/(?<=^== )\S+/gm);
  const inPages = ['preact', '@preact/signals-core', 'lucide-preact', '@fontsource-variable/rubik'];
  expect(credited).toEqual(expect.arrayContaining([...Object.keys(dependencies), 'engine.io', ...inPages]));
  expect(credited).not.toContain('jest');
  expect(text('licences/packages.txt')).toContain('SIL OPEN FONT LICENSE');
  expect(text('README.txt')).toMatch(/"duelhall\.sh"[^]*\.local\/share[^]*双击“duelhall\.sh”/);
  expect(text('README.txt')).not.toMatch(/@[A-Z]|Windows|macOS|-x64/);
  for (const path of text('README.txt').match(/app\/[\w/.-]+\.md/g)) expect(text(path)).toMatch(/^# /);

  const run = (folder: string, args: string[], env = {}) =>
    spawnSync('sh', [join(folder, name, 'duelhall.sh'), ...args], {
      encoding: 'utf8',
      env: { PATH: process.env.PATH, HOME: out, ...env },
    });
  const unzipped = folderWith(files);
  const game = join(out, 'noughts');
  expect(run(unzipped, ['new-game', game]).stdout).toContain(`duelhall.sh check-game ${game}`);
  expect(run(unzipped, ['check-game', game, '--games', '1']).stdout).toContain('no fault');
  expect(spawnSync(process.execPath, [TSC, '-p', join(game, 'jsconfig.json')]).status).toBe(0);
  expect(run(unzipped, ['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  const launcherAlone = folderWith({ [`${name}/duelhall.sh`]: text('duelhall.sh') });
  expect(run(launcherAlone, [])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Unzip[^]*解压/),
  });
  // On a desktop, it asks for a window.
  const terminal = folderWith({ 'x-terminal-emulator': '#!/bin/sh\necho A window; shift; exec "$@"' });
  expect(run(launcherAlone, [], { DISPLAY: 'any', PATH: `${terminal}:${process.env.PATH}` })).toMatchObject({
    status: 1,
    stdout: 'A window\n',
  });
});

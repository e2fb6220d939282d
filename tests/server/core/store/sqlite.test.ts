import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { readConfig } from '../../../../server/core/base/config.ts';
import { openDatabase } from '../../../../server/core/store/sqlite/database.ts';
import { scratchFolder } from '../../../support/cleanup.ts';
import { guess, hostWins, openDuel, playRound, twoPlayers } from '../../../support/duel.ts';
import { connectPlayer, getJson } from '../../../support/player.ts';
import { runCli, spawnServer } from '../../../support/processes.ts';
import { test, testAlone } from '../../../support/side-by-side.ts';
import { serve, startSite } from '../../../support/site.ts';
import { eventually } from '../../../support/waiting.ts';

const becomes = (site, status) =>
  eventually(async () => (await getJson(site.url, 'readyz')).status === status);

test('a deleted data folder stops play at once, and all that was acknowledged is rescued', async () => {
  const parent = scratchFolder();
  const folder = join(parent, 'data');
  const site = await serve({ DATA_DIR: folder });
  const [ada, ming] = await twoPlayers(site);
  const id = await openDuel(ada, ming);
  await playRound(id, [ada, ming], [guess('0123'), guess('4567')]);

  rmSync(folder, { recursive: true });
  expect((await ada.act(id, guess('1234'))).error.code).toBe('unavailable');
  await becomes(site, 503);
  const [rescued] = readdirSync(parent);
  expect(site.logs.join()).toContain(
    `was deleted, moved or replaced. The store is saved in ${join(parent, rescued)}`,
  );
  expect(statSync(join(parent, rescued)).mode & 0o777).toBe(0o600);

  await site.stop();
  mkdirSync(folder);
  renameSync(join(parent, rescued), join(folder, 'duelhall.db'));
  await site.restart();
  expect((await (await ada.again()).ask('match:watch', { id })).turn).toBe(2);
});

test('play goes on by itself when a folder that was moved is moved back', async () => {
  const folder = join(scratchFolder(), 'data');
  const site = await serve({ DATA_DIR: folder });
  const [ada, ming] = await twoPlayers(site);
  const id = await openDuel(ada, ming);
  renameSync(folder, `${folder}-bin`);
  await becomes(site, 503);
  renameSync(`${folder}-bin`, folder);
  await becomes(site, 200);
  await playRound(id, [ada, ming], [guess('0123'), guess('4567')]);
});

test('a copy of duelhall.db alone, taken while the server idles, has everything', async () => {
  const site = await spawnServer({ DATA_DIR: scratchFolder() });
  const id = await hostWins(await connectPlayer(site.url), await connectPlayer(site.url));
  const [, folder] = /Store: +(\S+) \(new and empty\)/.exec(site.output);
  await eventually(async () => {
    const copy = scratchFolder();
    copyFileSync(join(folder, 'duelhall.db'), join(copy, 'duelhall.db'));
    const { stdout } = await runCli(['export', '-'], { DATA_DIR: copy });
    return stdout.includes(id) && stdout.includes('"status":"over"');
  });
  expect(site.output).toContain('"warning":"store_new"');
  await site.kill('SIGTERM');
  site.output = '';
  await site.start();
  expect(site.output).not.toMatch(/new and empty|store_new/);
});

test('a server that is never idle still begins its log again', async () => {
  const site = await startSite();
  const logSize = () => statSync(join(site.env.DATA_DIR, 'duelhall.db-wal')).size;
  let count = 0;
  await eventually(async () => {
    const before = logSize();
    const value = String(count++ % 10).repeat(2_000_000);
    await site.app.store.commit({ matches: [], records: [{ kind: 'note', key: 'a', value }] });
    return logSize() < before;
  });
});

test('a command makes no checkpoint, which would lock the server out during an export', async () => {
  const site = await startSite();
  const ada = await site.connect();
  // Only a truncating checkpoint, the kind that waits for readers, makes the log shorter.
  const logSize = () => statSync(join(site.env.DATA_DIR, 'duelhall.db-wal')).size;
  const before = logSize();
  await site.app.time.stop();
  expect(await runCli(['ban', ada.id], site.storeEnv)).toMatchObject({ code: 0 });
  expect(logSize()).toBeGreaterThanOrEqual(before);
});

// The release wrote the one with libsql. The other has the same rows, written by node:sqlite and still all in its log.
test('a store opens whole whichever driver wrote it, and no warning is shown', async () => {
  const fixture = (path) => readFileSync(new URL(`../../../fixtures/${path}`, import.meta.url));
  const [ofLibsql, ofNode] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(ofLibsql, 'duelhall.db'), fixture('format-2/duelhall.db'));
  for (const name of ['duelhall.db', 'duelhall.db-wal'])
    writeFileSync(join(ofNode, name), gunzipSync(fixture(`node-sqlite/${name}.gz`)));
  const [first, second] = await Promise.all(
    [ofLibsql, ofNode].map((folder) => runCli(['export', '-'], { DATA_DIR: folder })),
  );
  expect(first.stderr).toMatch(/^Exported [1-9]\d* players and [1-9]\d* matches.\n$/);
  expect(second.stdout.split('\n').slice(1)).toEqual(first.stdout.split('\n').slice(1));
});

testAlone('a write waits for another process’s lock without holding up the event loop', async () => {
  const site = await startSite();
  const { store } = site.app;
  const other = openDatabase(join(site.env.DATA_DIR, 'duelhall.db'));
  other.exec('BEGIN IMMEDIATE');
  const committing = store.commit({ matches: [], records: [{ kind: 'note', key: 'a', value: 'b' }] });
  await nextTurn();
  await nextTurn();
  const reading = store.read('note', ['a']);
  other.close();
  expect([await reading, await committing, await store.read('note', ['a'])]).toEqual([[null], [], ['b']]);
});

testAlone.each([
  ['"/srv/duel hall"', resolve('/srv/duel hall')],
  ["'./duel'", resolve('duel')],
  ['“./duel”', resolve('duel')],
  ['~/duel', join(homedir(), 'duel')],
  ['"~/duel"', join(homedir(), 'duel')],
  ['""', resolve('data')],
  ['/srv/a~b/$5', resolve('/srv/a~b/$5')],
])('DATA_DIR=%s means %s', (typed, folder) => {
  expect(readConfig({ DATA_DIR: typed })).toMatchObject({ dataDir: folder });
});

testAlone.each(['~ada/duel', '$HOME/duel', '%APPDATA%\\duel', '"/srv/duel'])(
  'DATA_DIR=%s is refused with the cause',
  (typed) => {
    expect(() => readConfig({ DATA_DIR: typed })).toThrow('no shell has expanded');
    expect(() => readConfig({ DATA_DIR: typed, REDIS_URL: 'redis://127.0.0.1' })).not.toThrow();
  },
);

testAlone.each(['~/duel', '"duel"', '$HOME/duel'])(
  'a store in a folder literally called %s is refused by a path that opens it',
  async (typed) => {
    const cwd = scratchFolder();
    const site = await serve({ DATA_DIR: join(cwd, 'made') });
    const ada = await site.connect();
    await site.stop();
    mkdirSync(dirname(join(cwd, typed)), { recursive: true });
    renameSync(join(cwd, 'made'), join(cwd, typed));
    const exportFrom = (DATA_DIR) => runCli(['export', '-'], { DATA_DIR, HOME: scratchFolder() }, { cwd });
    const { code, stdout, stderr } = await exportFrom(typed);
    expect([code, stdout]).toEqual([1, '']);
    expect((await exportFrom(/that name: (.*) \(to use it/.exec(stderr)[1])).stdout).toContain(ada.id);
  },
);

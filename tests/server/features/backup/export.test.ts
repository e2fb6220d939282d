import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { readConfig } from '../../../../server/core/base/config.ts';
import { Warnings } from '../../../../server/core/base/warnings.ts';
import { openStore } from '../../../../server/core/store/open.ts';
import { exportStore } from '../../../../server/features/backup/export.ts';
import { onCleanup, scratchFolder } from '../../../support/cleanup.ts';
import { guess, hostWins, openDuel, playRound, SECRETS, twoPlayers } from '../../../support/duel.ts';
import { emptyStore, newStore, runCli } from '../../../support/processes.ts';
import { tell } from '../../../support/replicated-redis.ts';
import { test, testOnBothStores, testWith } from '../../../support/side-by-side.ts';
import { serve, startSite } from '../../../support/site.ts';

const NAME = '王小明 Zoé 𠮷';
const REPORTING = { NODE_OPTIONS: `--import ${new URL('report-flushes.js', import.meta.url)}` };
const scratchFile = (name: string) => join(scratchFolder(), name);
const recordsIn = (file) => readFileSync(file, 'utf8').split('\n').slice(1).sort();

async function openForExport(env) {
  const store = await openStore(
    readConfig(env),
    'export',
    randomUUID(),
    new Warnings({ warn() {}, info() {} }),
  );
  onCleanup(() => store.close());
  return store;
}

async function siteWithPlayer() {
  const site = await startSite();
  return { env: site.storeEnv, player: await site.connect({ name: NAME }) };
}

async function expectImported(player, file: string, input?) {
  const env = await emptyStore('sqlite');
  expect(await runCli(['import', file], env, { input })).toMatchObject({ code: 0 });
  expect((await player.again((await serve(env)).url)).welcome.player.name).toBe(NAME);
}

testOnBothStores(
  'an export is of the instant at which it began, whatever is played meanwhile',
  async (kind) => {
    const site = await startSite(kind, { RATE_LIMIT: 'off' });
    const [ada, ming] = await twoPlayers(site);
    const [removed, setAside] = [await hostWins(ada, ming), await hostWins(ada, ming)];
    const playing = await openDuel(ada, ming, { rated: true });
    await playRound(playing, [ada, ming], [guess('0123'), guess('4567')]);
    const leaver = await site.connect();
    const [quiet, busy] = [scratchFile('quiet.jsonl'), scratchFile('busy.jsonl')];
    const store = await openForExport(site.storeEnv);
    const { games, kinds } = site.app;
    const write = (file) =>
      exportStore(
        { store, games },
        kinds,
        file,
        () => {},
        () => {},
      );
    expect(await write(quiet)).toEqual({ players: 3, matches: 3 });

    const withSnapshot = store.withSnapshot.bind(store);
    store.withSnapshot = (read) =>
      withSnapshot(async (snapshot) => {
        await snapshot.lastMatchTime();
        await playRound(playing, [ada, ming], [guess(SECRETS[1]), guess('0123')]);
        await hostWins(await site.connect(), ming);
        const records = [{ kind: 'player', key: leaver.id, value: null }];
        await site.app.store.commit({ matches: [], removeMatches: [removed], records });
        await site.app.store.setAside(setAside);
        return read(snapshot);
      });
    await write(busy);
    expect(recordsIn(busy)).toEqual(recordsIn(quiet));
  },
);

testWith(['redis'])(
  'an export whose lease has run out fails, and commits then save nothing for it',
  async () => {
    const { env, redis } = await newStore('redis');
    const site = await serve(env);
    const ada = await site.connect();
    const reading = (await openForExport(env)).withSnapshot(async (snapshot) => {
      const [saved] = await tell(redis, 'SMEMBERS', 'duelhall:snapshots');
      expect(await tell(redis, 'PTTL', saved)).toBeGreaterThan(0);
      await tell(redis, 'PEXPIRE', saved, 0);
      await ada.ask('player:rename', { name: 'Grace' });
      expect(await tell(redis, 'EXISTS', saved)).toBe(0);
      await snapshot.readMatch('any');
    });
    await expect(reading).rejects.toThrow('stood still');
  },
);

testWith(['redis'])('a Redis that is full can be exported, and keeps nothing of the export', async () => {
  const { env, redis } = await newStore('redis');
  await twoPlayers(await serve(env));
  await tell(redis, 'CONFIG', 'SET', 'maxmemory', 1);
  expect((await runCli(['export', '-'], env)).stderr).toContain('Exported 2 players');
  expect(await tell(redis, 'KEYS', 'duelhall:snapshot*')).toEqual([]);
});

test('an export is plain ASCII, and every name comes back', async () => {
  const { env, player } = await siteWithPlayer();
  const { stdout } = await runCli(['export', '-'], env);
  expect(stdout).toMatch(/^[ -~\n]+$/);
  await expectImported(player, '-', stdout);
});

test('an export to a .gz is compressed and private, and imports from the file or a pipe', async () => {
  const { env, player } = await siteWithPlayer();
  const file = scratchFile('backup.jsonl.gz');
  await runCli(['export', file], env);
  expect(String(gunzipSync(readFileSync(file)))).toMatch(/^\{"type":"duelhall-export"/);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  await expectImported(player, file);
  await expectImported(player, '-', readFileSync(file));
});

test('plain text named .gz imports, and a compressed file that is cut short is refused', async () => {
  const { env, player } = await siteWithPlayer();
  const [file, { stdout }] = [scratchFile('backup.gz'), await runCli(['export', '-'], env)];
  writeFileSync(file, stdout);
  await expectImported(player, file);
  writeFileSync(file, gzipSync(stdout).subarray(0, -4));
  expect(await runCli(['import', file], await emptyStore('sqlite'))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('truncated or damaged'),
  });
});

test('the whole file is flushed before it is renamed, and then its folder', async () => {
  const { env } = await siteWithPlayer();
  const file = scratchFile('backup.jsonl');
  const { stderr } = await runCli(['export', file], { ...env, ...REPORTING });
  expect(stderr.match(/^(flush|rename).*/gm)).toEqual([
    `flush ${statSync(file).size}`,
    'rename',
    'flush folder',
  ]);
});

test('an export that cannot be flushed leaves the old backup', async () => {
  const { env } = await siteWithPlayer();
  const file = scratchFile('backup.jsonl');
  writeFileSync(file, 'old');
  expect(await runCli(['export', file], { ...env, ...REPORTING, FLUSH_FAILS: '1' })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Cannot write'),
  });
  expect([readFileSync(file, 'utf8'), readdirSync(dirname(file))]).toEqual(['old', ['backup.jsonl']]);
});

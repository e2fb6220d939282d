import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statfsSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readConfig } from '../../../../server/core/base/config.ts';
import { transact } from '../../../../server/core/store/draft.ts';
import { readRecord } from '../../../../server/core/store/records.ts';
import { BACKUP_KEY, BACKUP_STATE } from '../../../../server/features/backup/backup-records.ts';
import { DAY_MS } from '../../../../shared/time.ts';
import { connectAdmin } from '../../../support/admin.ts';
import { scratchFolder } from '../../../support/cleanup.ts';
import { hostWins } from '../../../support/duel.ts';
import { emptyStore, runCli, spawnServer } from '../../../support/processes.ts';
import { test } from '../../../support/side-by-side.ts';
import { serve, startSite } from '../../../support/site.ts';
import { describeOnBothStores, describeWith } from '../../../support/suites.ts';
import { eventually } from '../../../support/waiting.ts';

const DIE_IN_BACKUP = fileURLToPath(new URL('die-in-backup.cjs', import.meta.url));
const NOON = Date.UTC(2031, 4, 15, 12);

/** Starts a server with backups on, for which it is noon on a fixed day, whatever the machine's date. */
async function serveOn(day: number, env) {
  const clock = { wallMs: NOON + day * DAY_MS };
  const site = await serve({ KEEP_BACKUPS: '2', ...env }, { backupClock: () => clock.wallMs });
  return Object.assign(site, { clock });
}
const nameOf = (day: number) => `duelhall-${new Date(NOON + day * DAY_MS).toLocaleDateString('sv')}.jsonl.gz`;

/** A stopped site with an admin and a finished match. */
async function usedSite(kind = 'sqlite') {
  const site = await startSite(kind);
  const [admin, ada] = [await connectAdmin(site), await site.connect({ name: 'Ada' })];
  const match = await hostWins(ada, admin);
  await site.stop();
  const folder = join(scratchFolder(), 'backups');
  return { env: { ...site.storeEnv, BACKUP_DIR: folder }, folder, admin, ada, match };
}

const stateOf = (site) => readRecord(site.app.store, BACKUP_STATE, BACKUP_KEY);
const backedUp = (site, day: number) =>
  eventually(async () => (await stateOf(site))?.last?.file.endsWith(nameOf(day)));
const statusFor = async (admin, site) => (await (await admin.again(site.url)).send('admin:backups')).backups;
const failureOf = (site) =>
  eventually(
    async () =>
      (await site.app.health.ofAllServers())[0].warnings.find(({ code }) => code === 'backup_failed')
        ?.message,
  );
const writtenBy = (site) => site.logs.filter((line) => line.includes('A backup was written')).length;

describeOnBothStores('daily backups', (kind) => {
  test('come at a start and on each new day, are private, restore the site, and replace only older ones', async () => {
    const { env, folder, admin, ada, match } = await usedSite(kind);
    const site = await serveOn(0, env);
    await backedUp(site, 0);
    const file = join(folder, nameOf(0));
    expect([folder, file].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
    expect(await statusFor(admin, site)).toMatchObject({
      keep: 2,
      last: { file, bytes: statSync(file).size, foreign: 0 },
    });

    const restored = await emptyStore('sqlite');
    expect((await runCli(['import', file], restored)).stdout).toBe('Imported 2 players and 1 matches.\n');
    const others = ['duelhall-2020-01-01.jsonl', 'notes.txt', nameOf(900)];
    for (const name of others) writeFileSync(join(folder, name), 'mine');
    site.clock.wallMs += DAY_MS;
    await backedUp(site, 1);
    expect(readdirSync(folder).sort()).toEqual([...others, nameOf(0), nameOf(1)].sort());
    await site.stop();

    // A restored store goes on with the same folder.
    const copy = await serveOn(2, { ...restored, BACKUP_DIR: folder });
    await backedUp(copy, 2);
    expect(readdirSync(folder).sort()).toEqual([...others, nameOf(1), nameOf(2)].sort());
    expect((await ada.again(copy.url)).id).toBe(ada.id);
    expect((await copy.api(`matches/${match}`)).match.status).toBe('over');
  });

  test('after kill -9 in mid-backup, the earlier ones are whole, and the next start clears up and writes', async () => {
    const { env, folder } = await usedSite(kind);
    const old = ['duelhall-2020-01-01.jsonl.gz', 'duelhall-2020-01-02.jsonl.gz'];
    mkdirSync(folder);
    for (const name of old) writeFileSync(join(folder, name), 'earlier');
    const doomed = await spawnServer({ ...env, KEEP_BACKUPS: '1' }, ['--require', DIE_IN_BACKUP]);
    await eventually(() => doomed.child.signalCode === 'SIGKILL');
    expect(readdirSync(folder).sort()).toEqual([...old, expect.stringMatching(/\.partial$/)]);

    const site = await serveOn(0, env);
    // In place of waiting for the dead server's lease to run out.
    await transact(site.app.store, (draft) =>
      draft.update(BACKUP_STATE, BACKUP_KEY, (state) =>
        state.lease && state.lease.server !== site.app.server
          ? { ...state, lease: { ...state.lease, until: 0 } }
          : state,
      ),
    );
    await backedUp(site, 0);
    expect(readdirSync(folder).sort()).toEqual([old[1], nameOf(0)]);
  });
});

describeWith(['redis'], 'of several servers', () => {
  test('one writes, and one that cannot leaves it to another and then stops warning', async () => {
    const { env } = await usedSite('redis');
    const blocked = join(scratchFolder(), 'a-file');
    writeFileSync(blocked, '');
    const failing = await serveOn(0, { ...env, BACKUP_DIR: blocked });
    expect(await failureOf(failing)).toContain(blocked);

    const folders = [scratchFolder(), scratchFolder()];
    const sites = await Promise.all(folders.map((BACKUP_DIR) => serveOn(0, { ...env, BACKUP_DIR })));
    await eventually(() => failing.logs.some((line) => line.includes('"cleared":"backup_failed"')));
    // Stopping waits for a backup under way. The one that wrote stops last, since the other goes by its word.
    for (const site of sites.toSorted((a, b) => writtenBy(a) - writtenBy(b))) await site.stop();
    expect(folders.flatMap((folder) => readdirSync(folder))).toEqual([nameOf(0)]);
  });
});

test('a start writes none if today’s is there, and writes it again if it has gone', async () => {
  const { env, folder } = await usedSite();
  const site = await serveOn(0, env);
  const looked = () => eventually(async () => (await stateOf(site))?.last?.server === site.app.server);
  await looked();
  await site.restart();
  await looked();
  expect(writtenBy(site)).toBe(1);
  rmSync(join(folder, nameOf(0)));
  await site.restart();
  await looked();
  expect([writtenBy(site), readdirSync(folder)]).toEqual([2, [nameOf(0)]]);
});

test('a damaged file is removed before an older one that is sound', async () => {
  const { env, folder } = await usedSite();
  const site = await serveOn(0, env);
  await backedUp(site, 0);
  writeFileSync(join(folder, nameOf(1)), '');
  site.clock.wallMs += 2 * DAY_MS;
  await backedUp(site, 2);
  expect(readdirSync(folder).sort()).toEqual([nameOf(0), nameOf(2)]);
});

test('a store that began afresh neither overwrites nor removes the lost store’s backups', async () => {
  const { env, folder } = await usedSite();
  const lost = await serveOn(0, env);
  await backedUp(lost, 0);
  await lost.stop();
  const good = readFileSync(join(folder, nameOf(0)));

  const fresh = await serveOn(0, { DATA_DIR: scratchFolder(), BACKUP_DIR: folder, KEEP_BACKUPS: '1' });
  const admin = await connectAdmin(fresh);
  await fresh.restart();
  expect(await failureOf(fresh)).toContain('is of another store');
  for (const day of [1, 2]) {
    fresh.clock.wallMs += DAY_MS;
    await backedUp(fresh, day);
  }
  expect(readdirSync(folder).sort()).toEqual([nameOf(0), nameOf(2)]);
  expect(readFileSync(join(folder, nameOf(0)))).toEqual(good);
  expect((await statusFor(admin, fresh)).last.foreign).toBe(1);
});

test('without room for one as large as the last, it warns, removes nothing, and tries again later', async () => {
  const { env, folder, admin } = await usedSite();
  mkdirSync(folder);
  const last = join(folder, nameOf(-1));
  writeFileSync(last, '');
  // A file of holes, which takes no room.
  const { blocks, bsize } = statfsSync(folder);
  truncateSync(last, blocks * bsize);
  const site = await serveOn(0, { ...env, KEEP_BACKUPS: '1' });
  expect(await failureOf(site)).toMatch(/has \d+ MB free/);
  expect(readdirSync(folder)).toEqual([nameOf(-1)]);

  truncateSync(last, 0);
  site.clock.wallMs += 10 * 60_000;
  await eventually(() => site.logs.some((line) => line.includes('"cleared":"backup_failed"')));
  expect(readdirSync(folder)).toEqual([nameOf(0)]);
  expect(await statusFor(admin, site)).toMatchObject({ isOverdue: false });

  rmSync(folder, { recursive: true });
  writeFileSync(folder, '');
  site.clock.wallMs += 2 * DAY_MS;
  expect(await statusFor(admin, site)).toMatchObject({ isOverdue: true });
});

test('a site without players, or with KEEP_BACKUPS=0, writes nothing', async () => {
  const { env, folder } = await usedSite();
  // Each looks as it starts, and stopping waits for that look.
  for (const more of [{ KEEP_BACKUPS: '0' }, { DATA_DIR: scratchFolder() }])
    await (await serveOn(0, { ...env, ...more })).stop();
  expect(existsSync(folder)).toBe(false);
});

test('backups go into the data folder by default, with Redis too', () => {
  const REDIS_URL = 'redis://127.0.0.1';
  expect(readConfig({})).toMatchObject({ backupDir: resolve('data/backups'), keepBackups: 7 });
  expect(readConfig({ REDIS_URL, DATA_DIR: '/srv/hall' }).backupDir).toBe('/srv/hall/backups');
  expect(readConfig({ BACKUP_DIR: '"~/my backups"' }).backupDir).toBe(join(homedir(), 'my backups'));
  expect(() => readConfig({ BACKUP_DIR: '$HOME/backups' })).toThrow('BACKUP_DIR must be a folder’s path');
});

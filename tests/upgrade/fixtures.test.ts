import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { RECORD_KINDS } from '../../server/app.ts';
import { Warnings } from '../../server/core/base/warnings.ts';
import { openStore } from '../../server/core/store/open.ts';
import { decodeRecord } from '../../server/core/store/records.ts';
import { scratchFolder } from '../support/cleanup.ts';
import { expectFurnished, FIXTURES } from '../support/furnished.ts';
import { expectCorners } from '../support/furnished-corners.ts';
import { expectCups } from '../support/furnished-cups.ts';
import { emptyStore, runCli, spawnServer, startRedis, type StoreKind } from '../support/processes.ts';
import { serve } from '../support/site.ts';
import { describeOnBothStores, describeWith } from '../support/suites.ts';

const DIE = ['--import', new URL('die-in-migration.js', import.meta.url).href];
const KEEP = { KEEP_MATCHES_DAYS: '0' };
const folderOf = (kind: StoreKind) => fileURLToPath(new URL(`../fixtures/0.2.0/${kind}`, import.meta.url));
const exportOf = (kind: StoreKind) => join(folderOf(kind), 'export.jsonl');

async function copyOfStore(kind: StoreKind) {
  const folder = scratchFolder();
  cpSync(folderOf(kind), folder, { recursive: true });
  return kind === 'sqlite' ? { DATA_DIR: folder } : { REDIS_URL: (await startRedis('everysec', folder)).url };
}

async function expectWhole(env, writtenOn: StoreKind) {
  const expected = JSON.parse(readFileSync(join(folderOf(writtenOn), 'expected.json'), 'utf8'));
  const site = await serve({ ...env, ...KEEP });
  await expectFurnished(site, expected);
  await expectCups(site, expected.cups);
  await expectCorners(site, expected.corners);
}

/** The kind and the key of each line of an export. */
const namesIn = (text: string) =>
  text
    .trim()
    .split('\n')
    .slice(1, -1)
    .map((line) => JSON.parse(line))
    .map(({ type, key, match }) => `${type} ${key ?? match.id}`);

describeOnBothStores('a site that 0.2.0 wrote', (kind) => {
  test('opens whole', async () => expectWhole(await copyOfStore(kind), kind));

  test('opens whole after its migration was killed among the players and among the matches', async () => {
    const env = await copyOfStore(kind);
    const players = namesIn(readFileSync(exportOf(kind), 'utf8')).filter((name) =>
      name.startsWith('player '),
    );
    for (const count of [0, 20, players.length + 10])
      await expect(spawnServer({ ...env, ...KEEP, DIE_AFTER: `${count}` }, DIE)).rejects.toThrow(/ended/);
    await expectWhole(env, kind);
  });

  test('is imported whole from the other store’s export', async () => {
    const from = kind === 'sqlite' ? 'redis' : 'sqlite';
    const env = await emptyStore(kind);
    expect(await runCli(['import', exportOf(from)], env)).toMatchObject({ code: 0 });
    const again = await runCli(['export', '-'], env);
    expect(namesIn(again.stdout)).toEqual(
      expect.arrayContaining(namesIn(readFileSync(exportOf(from), 'utf8'))),
    );
    await expectWhole(env, from);
  });
});

describeWith(['redis'], 'an export of 0.1.0', () => {
  test('is imported whole into Redis', async () => {
    const env = await emptyStore('redis');
    expect(await runCli(['import', join(FIXTURES, 'export.jsonl')], env)).toMatchObject({ code: 0 });
    const expected = JSON.parse(readFileSync(join(FIXTURES, 'expected.json'), 'utf8'));
    await expectFurnished(await serve({ ...env, ...KEEP }), expected);
  });
});

// In the SQLite file, short-lived records have expired.
describeWith(['redis'], 'the Redis that 0.2.0 wrote', () => {
  test('holds each of its 29 kinds of record, and all can be read', async () => {
    const { REDIS_URL: redisUrl } = await copyOfStore('redis');
    const store = await openStore({ dataDir: '', redisUrl }, 'export', 'test', new Warnings(console));
    const found = new Set();
    try {
      for (const kind of RECORD_KINDS)
        for await (const batch of store.scanRecords(kind.name))
          for (const { key, value } of batch) {
            decodeRecord(kind, key, value);
            found.add(kind.name);
          }
    } finally {
      await store.close();
    }
    expect(found.size).toBe(29);
  });
});

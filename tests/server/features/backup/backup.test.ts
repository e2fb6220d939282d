import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../../support/cleanup.ts';
import { expectFurnished, FIXTURES, furnish, publicFace } from '../../../support/furnished.ts';
import { expectRecentHall, furnishHall } from '../../../support/furnished-hall.ts';
import { newStore, runCli, startRedis } from '../../../support/processes.ts';
import { serve, startSite } from '../../../support/site.ts';
import { describeWith } from '../../../support/suites.ts';

const EXPORT = readFileSync(join(FIXTURES, 'export.jsonl'), 'utf8');
const FORMATS = [1, 2];
const fixture = (format: number, file: string) => join(FIXTURES, `../format-${format}`, file);
const expectedOf = (format: number) => JSON.parse(readFileSync(fixture(format, 'expected.json'), 'utf8'));
const EXPECTED = expectedOf(1);

async function expectWhole(env, expected) {
  const site = await serve({ ...env, KEEP_MATCHES_DAYS: '0' });
  await expectFurnished(site, expected);
  return site;
}

async function importContent(content: string | Buffer) {
  const file = join(scratchFolder(), 'backup.jsonl');
  writeFileSync(file, content);
  const { env } = await newStore('sqlite');
  return { env, ...(await runCli(['import', file], env)) };
}

describeWith(['redis'], 'with Redis', () => {
  test.each([
    ['sqlite', 'redis'],
    ['redis', 'sqlite'],
  ])('an export of a running %s site moves it whole to %s', async (from, to) => {
    const site = await startSite(from, { RATE_LIMIT: 'off' });
    const keys = await furnish(site);
    const hall = await furnishHall(site, keys);
    const file = join(scratchFolder(), 'backup.jsonl');
    expect(await runCli(['export', file], site.storeEnv)).toMatchObject({ code: 0, stderr: '' });
    expect(readFileSync(file, 'utf8')).not.toContain(keys.tokens[0]);
    expect(await runCli(['import', file], site.storeEnv)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/running/),
    });
    const { env } = await newStore(to);
    expect(await runCli(['import', file], env)).toMatchObject({ code: 0 });
    await expectRecentHall(await expectWhole(env, { keys, face: await publicFace(site, keys), hall }), hall);
  });

  test.each(FORMATS)('a Redis of format %i opens whole', async (format) => {
    const folder = scratchFolder();
    copyFileSync(fixture(format, 'redis.aof'), join(folder, 'appendonly.aof'));
    await expectWhole({ REDIS_URL: (await startRedis('everysec', folder)).url }, expectedOf(format));
  });
});

test.each(FORMATS)('a SQLite store of format %i opens whole', async (format) => {
  const folder = scratchFolder();
  copyFileSync(fixture(format, 'duelhall.db'), join(folder, 'duelhall.db'));
  await expectWhole({ DATA_DIR: folder }, expectedOf(format));
});

test.each(FORMATS.slice(1))('an export of format %i imports whole', async (format) => {
  const { env, code } = await importContent(readFileSync(fixture(format, 'export.jsonl')));
  expect(code).toBe(0);
  await expectWhole(env, expectedOf(format));
});

test.each([
  ['as written', EXPORT],
  ['with a byte-order mark, CRLF and blank lines', `\ufeff\r\n${EXPORT.replaceAll('\n', '\r\n \r\n')}`],
  ['saved as UTF-16', Buffer.from(`\ufeff${EXPORT}`, 'utf16le')],
])('an export of format 1 imports whole %s', async (_, content) => {
  const { env, code } = await importContent(content);
  expect(code).toBe(0);
  await expectWhole(env, EXPECTED);
});

const LINES = EXPORT.trimEnd().split('\n');

test.each([
  [
    'cut in a line',
    `${LINES.slice(0, 3).join('\n')}\n${LINES[3].slice(0, 50)}`,
    /line 4: not valid JSON.*truncated/,
  ],
  ['cut between lines', LINES.slice(0, 3).join('\n'), /line 3: the file is truncated/],
  ['missing a line', LINES.toSpliced(2, 1).join('\n'), /the export had \d+ records, but the file has/],
  ['foreign', '{"name":"x"}\n', /line 1: this is not a duelhall export/],
  ['newer', EXPORT.replace('"format":1', '"format":99'), /line 1: format 99 is newer/],
  ['edited wrongly', EXPORT.replace('"status":"over"', '"status":"done"'), /line \d+: record\.match\.status/],
  ['damaged in a log', EXPORT.replace('"type":"guess"', '"type":"Guess"'), /line 2: record\.log\.2\.action/],
  [
    'damaged in a name',
    EXPORT.replace('"name":"Ada"', '"name":"Ada\\u0000"'),
    /line \d+: A name may not hold control/,
  ],
  ['empty', '', /the file is empty/],
])('a file that is %s is refused with the line and the cause', async (_, content, cause) => {
  expect(await importContent(content)).toMatchObject({ code: 1, stderr: expect.stringMatching(cause) });
});

test('servers refuse the remains of a failed import, and the next import clears them', async () => {
  const { env } = await importContent(LINES.slice(0, -1).join('\n'));
  await expect(serve(env)).rejects.toThrow(/failed import/);
  expect((await runCli(['import', join(FIXTURES, 'export.jsonl')], env)).code).toBe(0);
  await expectWhole(env, EXPECTED);
});

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../support/cleanup.ts';
import { FIXTURES, publicFace, withoutBannedName } from '../support/furnished.ts';
import { newStore, runCli, spawnServer } from '../support/processes.ts';
import { RELEASED_FORMATS } from '../support/release-build.js';
import { releaseOf } from '../support/release.ts';
import { serve } from '../support/site.ts';
import { describeOnBothStores } from '../support/suites.ts';

const DIE = ['--import', new URL('die-in-migration.js', import.meta.url).href];
const { keys, face } = JSON.parse(readFileSync(join(FIXTURES, 'expected.json'), 'utf8'));
/** More than the stores' batches hold. */
const COPIES = 1200;

/** The fixture, with many more guests and finished matches that are on no list of its own. */
function largeExport() {
  const [header, ...lines] = readFileSync(join(FIXTURES, 'export.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .slice(0, -1)
    .map(JSON.parse);
  const { player } = lines.find(({ type }) => type === 'player');
  const { match, log } = lines.find((line) => line.match?.status === 'over');
  for (let index = 0; index < COPIES; index++) {
    const id = `copy${index}`;
    lines.push({
      type: 'player',
      player: { ...player, id, status: 'active', tokenHashes: [id], ratings: {}, bests: [] },
    });
    const seats = [
      { id, bot: false },
      { id: 'copy0', bot: false },
    ];
    lines.push({
      type: 'match',
      match: { ...match, id, invite: null, seats, settings: { ...match.settings, listed: false } },
      log,
    });
  }
  const file = join(scratchFolder(), 'large.jsonl');
  writeFileSync(
    file,
    [header, ...lines, { type: 'end', lines: lines.length }].map((line) => JSON.stringify(line)).join('\n'),
  );
  return file;
}

describeOnBothStores(
  'a migration',
  (kind) => {
    test.each(RELEASED_FORMATS)(
      'from format %i, killed again and again, is finished at last',
      async (format) => {
        const { env } = await newStore(kind);
        releaseOf(format).runCli(['import', largeExport()], env);
        const before = join(scratchFolder(), 'before.jsonl');
        await runCli(['export', before], env);

        let kills = 0;
        // Each start keeps what the last one stored, so these reach further and further.
        for (const count of [0, 300, 1100, 1100]) {
          const server = await spawnServer(
            { ...env, DIE_AFTER: `${count}`, KEEP_MATCHES_DAYS: '0' },
            DIE,
          ).catch(() => null);
          if (server) await server.kill();
          else kills++;
          if (kills === 1)
            expect((await runCli(['unban', 'copy1'], env)).stderr).toMatch(/not yet in format 3/);
        }
        expect(kills).toBeGreaterThanOrEqual(3);

        const site = await serve({ ...env, KEEP_MATCHES_DAYS: '0' });
        expect(await publicFace(site, keys)).toMatchObject(withoutBannedName(face, keys));
        for await (const batch of site.app.store.scanRecords('player'))
          expect(batch.filter(({ value }) => !value.startsWith('3:'))).toEqual([]);
        for await (const ids of site.app.store.scanMatches())
          for (const id of ids)
            expect(JSON.parse((await site.app.store.readMatch(id)).snapshot).format).toBe(3);
        const after = join(scratchFolder(), 'after.jsonl');
        await runCli(['export', after], env);
        const copies = (file) =>
          readFileSync(file, 'utf8')
            .split('\n')
            .filter((line) => /"type":"(match|player)".*"id":"copy/.test(line))
            .sort();
        expect(copies(after)).toHaveLength(2 * COPIES);
        expect(copies(after)).toEqual(
          copies(before).map((line) => line.replace('"tallied":false', '"tallied":true')),
        );

        // Each old result is in its pair's score exactly once, whether by migration or by import.
        const imported = await newStore('sqlite');
        await runCli(['import', before], imported.env);
        for (const each of [site, await serve({ ...imported.env, KEEP_MATCHES_DAYS: '0' })]) {
          for (let index = 1; index < COPIES; index += 97)
            expect(await each.api(`players/copy${index}/versus/copy0`)).toEqual({
              games: { bulls: { wins: 1, losses: 0, draws: 0 } },
            });
        }
      },
    );
  },
  ['release'],
);

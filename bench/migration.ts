import { once } from 'node:events';
import { spawn } from 'node:child_process';
import { createWriteStream, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { scratchFolder } from '../tests/support/cleanup.ts';
import { FIXTURES } from '../tests/support/furnished.ts';
import { getJson } from '../tests/support/player.ts';
import { CLI, freePort, Process, type StoreKind } from '../tests/support/processes.ts';
import { releaseOf } from '../tests/support/release.ts';
import { buildRelease } from '../tests/support/release-build.js';
import { elapsedMs, memoryMb, round } from './measure.ts';
import { startLargeRedis } from './million.ts';

const COUNT = Number(process.env.MIGRATION_COUNT ?? 1_000_000);
const PATIENCE_MS = 40 * 60_000;

/** An export of format 1, with as many rated players as finished matches. */
function* exportLines() {
  const [header, ...lines] = readFileSync(join(FIXTURES, 'export.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map(JSON.parse);
  const { player } = lines.find((line) => line.player?.status === 'active');
  const { match, log } = lines.find((line) => line.match?.status === 'over');
  yield `${JSON.stringify(header)}\n`;
  for (let index = 0; index < COUNT; index++) {
    const id = index.toString(36).padStart(8, '0');
    const seats = [id, player.id].map((each) => ({ id: each, bot: false }));
    yield `${JSON.stringify({ type: 'player', player: { ...player, id, tokenHashes: [id], bests: [] } })}\n`;
    yield `${JSON.stringify({ type: 'match', match: { ...match, id, invite: null, seats }, log })}\n`;
  }
  yield JSON.stringify({ type: 'end', lines: 2 * COUNT });
}

/** The release fills the store, and today's server migrates it within a 256 MB heap. */
export async function migration(kind: StoreKind) {
  buildRelease(1);
  const [folder, port] = [scratchFolder(), await freePort()];
  const store = kind === 'redis' ? { REDIS_URL: await startLargeRedis(folder) } : { DATA_DIR: folder };
  const file = join(folder, 'export.jsonl');
  await pipeline(exportLines, createWriteStream(file));
  const options = { env: store, stdio: 'inherit', timeout: PATIENCE_MS };
  await once(spawn(process.execPath, [releaseOf(1).cli, 'import', file], options), 'exit');

  const env = { ...store, HOST: '127.0.0.1', PORT: `${port}`, KEEP_MATCHES_DAYS: '0' };
  const server = new Process(process.execPath, ['--max-old-space-size=256', CLI], /is ready/, {
    ...env,
    KEEP_BACKUPS: '0',
  });
  const ms = await elapsedMs(() => server.start(PATIENCE_MS));
  return {
    'on the board': (await getJson(`http://127.0.0.1:${port}/`, 'api/leaderboards/bulls')).body.total,
    seconds: round(ms / 1000),
    'peak MB': round(memoryMb(server.pid)),
    'progress lines': server.output.split('Upgrading the store').length - 1,
  };
}

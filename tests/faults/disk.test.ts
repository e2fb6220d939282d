import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openDatabase } from '../../server/core/store/sqlite/database.ts';
import { scratchFolder } from '../support/cleanup.ts';
import { guess, openDuel } from '../support/duel.ts';
import { codeOf, connectPlayer, getJson } from '../support/player.ts';
import { runCli, spawnServer } from '../support/processes.ts';
import { testWith } from '../support/side-by-side.ts';
import { eventually } from '../support/waiting.ts';
import { faultyDisk } from './power-cut.ts';

const test = testWith(['gcc']);
const MOVE = { actionId: 'move', turn: 1 };

async function duelOnFaultyDisk() {
  const folder = scratchFolder();
  const disk = await faultyDisk(folder);
  const server = await spawnServer(disk.env);
  const [ada, ming] = await Promise.all([connectPlayer(server.url), connectPlayer(server.url)]);
  return { file: join(folder, 'duelhall.db'), disk, server, ada, ming, id: await openDuel(ada, ming) };
}

const statusOf = async (server, path) => (await getJson(server.url, path)).status;
const guessesAfterRestart = async (player, id) =>
  (await (await player.again()).ask('match:watch', { id })).state.guesses[0].map((each) => each.guess);

/** Stops the disk, and has Ada's move written but not flushed. A heartbeat may get in first, and is let through. */
async function moveOnHeldDisk({ file, disk, ada, id }, heard = () => {}) {
  disk.hold(true);
  const acking = ada.act(id, guess('9876'), MOVE).finally(heard);
  acking.catch(() => undefined);
  await eventually(() => {
    // Only this order shows that the flush which waits came without the move.
    const isWaiting = disk.isWaiting();
    if (readFileSync(`${file}-wal`).includes('"9876"')) return disk.isWaiting();
    if (isWaiting) disk.letOnePass();
  });
  return { acking };
}

test('an acknowledged move outlives a power cut', async () => {
  const { disk, server, ada, id } = await duelOnFaultyDisk();
  expect((await ada.act(id, guess('9876'))).ok).toBe(true);
  await disk.cutPower(server);
  expect(await guessesAfterRestart(ada, id)).toEqual(['9876']);
});

test('nobody hears of a move that a power cut can still take, by ack, repeat, update or read', async () => {
  const duel = await duelOnFaultyDisk();
  const { disk, server, ada, ming, id } = duel;
  const otherTab = await ada.again();
  const { version } = ming.view(id);
  const heard = [];
  await moveOnHeldDisk(duel, () => heard.push('ack'));
  otherTab.act(id, guess('9876'), MOVE).then(() => heard.push('repeat'), String);
  getJson(server.url, `api/matches/${id}`).then(() => heard.push('read'), String);
  // The event loop goes on meanwhile, and would have answered by now.
  for (let count = 0; count < 5; count++) expect(await statusOf(server, 'healthz')).toBe(200);
  expect([heard, ming.view(id).version]).toEqual([[], version]);

  await disk.cutPower(server);
  expect(await guessesAfterRestart(ada, id)).toEqual([]);
});

test('an export flushes what it reads, since the server may not have yet', async () => {
  const duel = await duelOnFaultyDisk();
  const { disk, server, ada, id } = duel;
  await moveOnHeldDisk(duel);
  await server.kill();
  disk.hold(false);
  // Without another connection, the export would flush merely by being the last to close.
  const bystander = openDatabase(duel.file);
  bystander.exec('SELECT 1 FROM site');
  expect((await runCli(['export', '-'], disk.env)).stdout).toContain('"9876"');
  await disk.cutPower(server);
  bystander.close();
  expect(await guessesAfterRestart(ada, id)).toEqual(['9876']);
});

test('what a command has done outlives a power cut', async () => {
  const { disk, server, ada } = await duelOnFaultyDisk();
  // Frozen between two rounds, the server cannot flush on the command's behalf.
  await eventually(async () => {
    server.freeze();
    return (await runCli(['ban', ada.id], disk.env)).code === 0 || void server.thaw();
  });
  await disk.cutPower(server);
  await expect(ada.again()).rejects.toMatchObject({ data: { code: 'banned' } });
});

test('a failed flush stops play until a restart, after which a power cut still loses nothing', async () => {
  const duel = await duelOnFaultyDisk();
  const { file, disk, server, ada, ming, id } = duel;
  const { acking } = await moveOnHeldDisk(duel);
  disk.fail(true);
  disk.hold(false);
  expect(await codeOf(acking)).toBe('unavailable');
  disk.fail(false);
  await eventually(() => /"store_unavailable".*failed to flush \(EIO/.test(server.output));
  expect(await codeOf(ming.act(id, guess('4567')))).toBe('unavailable');
  expect([await statusOf(server, 'readyz'), await statusOf(server, `api/matches/${id}`)]).toEqual([503, 503]);

  expect(await server.kill('SIGTERM')).toBe(0);
  await server.start();
  expect(existsSync(`${file}-needs-check`)).toBe(false);
  expect((await (await ada.again()).act(id, guess('9876'), MOVE)).ok).toBe(true);
  await disk.cutPower(server);
  expect(await guessesAfterRestart(ada, id)).toEqual(['9876']);
});

test('a store that a failed disk has damaged is refused', async () => {
  const { file, disk, server } = await duelOnFaultyDisk();
  await server.kill('SIGTERM');
  await server.start();
  disk.fail(true);
  await eventually(() => existsSync(`${file}-needs-check`));
  await server.kill();
  disk.fail(false);
  writeFileSync(file, readFileSync(file).fill(0, statSync(file).size - 4096));
  await expect(server.start()).rejects.toThrow('is damaged, after its disk failed');
});

test('a disk that hangs is reported, and play goes on once it answers', async () => {
  const duel = await duelOnFaultyDisk();
  const { disk, server, ada, id } = duel;
  const { acking } = await moveOnHeldDisk(duel);
  expect([await codeOf(acking), await statusOf(server, 'readyz')]).toEqual(['unavailable', 503]);
  disk.hold(false);
  await eventually(async () => (await statusOf(server, 'readyz')) === 200);
  expect((await ada.act(id, guess('9876'), MOVE)).match.state.guesses[0]).toHaveLength(1);
});

test('the event loop never waits for the disk, through a checkpoint and the new log after it', async () => {
  const { file, disk, server, ada, id } = await duelOnFaultyDisk();
  const atStart = disk.flushes().length;
  // The log's header counts the times that it was begun.
  const logsBegun = () => readFileSync(`${file}-wal`).readUInt32BE(12);
  const before = logsBegun();
  await eventually(() => logsBegun() > before);
  expect((await ada.act(id, guess('9876'))).ok).toBe(true);
  expect(new Set(disk.flushes().slice(atStart))).toEqual(
    new Set(['duelhall.db other', 'duelhall.db-wal other']),
  );
  await disk.cutPower(server);
  expect(await guessesAfterRestart(ada, id)).toEqual(['9876']);
});

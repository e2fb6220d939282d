import { cpSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Warnings } from '../../../../server/core/base/warnings.ts';
import { nicenessOn } from '../../../../server/core/threads/lane.ts';
import { Threads } from '../../../../server/core/threads/threads.ts';
import { onCleanup, scratchFolder } from '../../../support/cleanup.ts';
import { secret } from '../../../support/duel.ts';
import { connectPlayer } from '../../../support/player.ts';
import { DIST_URL, freePort, Process } from '../../../support/processes.ts';
import { eventually } from '../../../support/waiting.ts';

const TASKS = `
export const double = (number) => number * 2;
export const hang = () => { for (;;); };
export const die = () => process.exit(1);
export const load = async () => (await import('./late.mjs')).default;`;

function startLane(source = TASKS, timeoutMs = 30_000) {
  const folder = scratchFolder();
  const write = (name, text) => writeFileSync(join(folder, name), text);
  write('worker.mjs', source);
  const logged = [];
  const warnings = new Warnings({ warn: (_, message) => logged.push(message), info() {} });
  const threads = new Threads(DIST_URL, warnings);
  onCleanup(() => threads.stop());
  const options = {
    name: 'sums',
    file: pathToFileURL(join(folder, 'worker.mjs')).href,
    timeoutMs,
    isUrgent: true,
  };
  return { lane: threads.lane(options), options, write, logged };
}

test('only Linux lowers a thread’s priority', () => {
  expect(['linux', 'win32', 'darwin'].map(nicenessOn)).toEqual([10, 0, 0]);
});

test('a task that hangs times out, and the one behind it gets a new thread', async () => {
  const { lane, options, logged } = startLane(TASKS, 500);
  const hanging = lane.run('hang');
  options.timeoutMs = 30_000;
  const waiting = lane.run('double', 21);
  await expect(hanging).rejects.toMatchObject({ name: 'TaskTimedOut' });
  expect(await waiting).toBe(42);
  expect(logged).toEqual([expect.stringMatching(/sums failed \(TaskTimedOut\)/)]);
});

test('a thread that dies while starting or working, or whose import fails, is replaced', async () => {
  const { lane, write, logged } = startLane('throw new Error("5091")');
  await expect(lane.run('double', 1)).rejects.toBeDefined();
  write('worker.mjs', TASKS);
  expect(await lane.run('double', 2)).toBe(4);
  await expect(lane.run('die')).rejects.toBeDefined();
  write('late.mjs', 'not JavaScript');
  await expect(lane.run('load')).rejects.toBeDefined();
  write('late.mjs', 'export default 7');
  expect(await lane.run('load')).toBe(7);
  expect(logged).toEqual([expect.not.stringContaining('5091')]);
});

test('a bot whose thread could not start moves once it can, and the log says what happened', async () => {
  const [root, project] = [scratchFolder(), fileURLToPath(new URL('..', DIST_URL))];
  for (const name of ['dist', 'package.json'])
    cpSync(join(project, name), join(root, name), { recursive: true });
  symlinkSync(join(project, 'node_modules'), join(root, 'node_modules'), 'junction');
  const worker = join(root, 'dist/server/features/bots/worker.js');
  renameSync(worker, `${worker}.away`);
  const port = await freePort();
  const env = { HOST: '127.0.0.1', PORT: String(port), DATA_DIR: scratchFolder(), BOT_DELAY_MS: '0' };
  const server = await new Process(
    process.execPath,
    [join(root, 'dist/server/cli.js')],
    /is ready/,
    env,
  ).start();

  const ada = await connectPlayer(`http://127.0.0.1:${port}/`);
  const { id } = await ada.ask('match:create', { game: 'bulls', opponent: 'bot', level: 'easy' });
  await ada.act(id, secret('5091'));
  await eventually(() => server.output.includes('"warning":"worker_failed"'));
  renameSync(`${worker}.away`, worker);
  await ada.sees(id, (view) => view.turn === 1);
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onCleanup, scratchFolder } from '../../support/cleanup.ts';
import { hostWins, twoPlayers } from '../../support/duel.ts';
import { CLI, DIST_URL, runCli } from '../../support/processes.ts';
import { serve, startSite } from '../../support/site.ts';
import { eventually } from '../../support/waiting.ts';

test('an export to standard output holds nothing else, and import reads it from standard input', async () => {
  const site = await startSite();
  const [ada, ming] = await twoPlayers(site);
  const id = await hostWins(ada, ming);
  const cwd = scratchFolder();
  const piped = await runCli(['export', '-'], site.storeEnv, { cwd });
  expect([piped.stderr, existsSync(join(cwd, '-'))]).toEqual(['Exported 2 players and 1 matches.\n', false]);

  const file = join(cwd, 'redirected');
  const handle = openSync(file, 'w');
  const stdio = ['ignore', handle, 'ignore'];
  await once(spawn(process.execPath, [CLI, 'export', '/dev/stdout'], { env: site.storeEnv, stdio }), 'close');
  closeSync(handle);

  const named = await runCli(['export', '/dev/stdout'], site.storeEnv);
  for (const input of [piped.stdout, named.stdout, readFileSync(file, 'utf8')]) {
    const env = { DATA_DIR: scratchFolder() };
    expect(await runCli(['import', '-'], env, { input })).toMatchObject({
      stdout: 'Imported 2 players and 1 matches.\n',
    });
    expect((await (await serve(env)).api(`matches/${id}`)).match.status).toBe('over');
  }
  const cut = await runCli(
    ['import', '-'],
    { DATA_DIR: scratchFolder() },
    { input: piped.stdout.slice(0, -30) },
  );
  expect(cut).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Standard input, line \d+.*truncated/),
  });
});

test('an export whose reader has gone fails', async () => {
  const { storeEnv } = await startSite();
  const child = spawn(process.execPath, [CLI, 'export', '-'], { env: storeEnv });
  child.stdout.destroy();
  expect((await once(child, 'close'))[0]).toBe(1);
});

test('a log that nobody reads drops whole lines, counts them, and holds nothing up', async () => {
  const program = `
    import { StandardOutput } from '${new URL('server/core/base/standard-output.js', DIST_URL)}';
    const output = new StandardOutput({ onDrop() {}, onRecover: (count) => output.write(count + '\\n') });
    for (let line = 0; line < 5000; line++) output.write('x'.repeat(999) + '\\n');
    console.error('not held up');
    process.stdin.resume();`;
  const child = spawn(process.execPath, ['--input-type=module', '--eval', program]);
  onCleanup(() => child.kill('SIGKILL'));
  expect(String((await once(child.stderr, 'data'))[0])).toBe('not held up\n');

  let text = '';
  child.stdout.on('data', (chunk) => (text += chunk));
  await eventually(() => /\d\n$/.test(text.slice(-2)));
  const lines = text.trim().split('\n');
  const dropped = Number(lines.pop());
  expect([dropped > 3000, dropped + lines.length, new Set(lines).size]).toEqual([true, 5000, 1]);
});

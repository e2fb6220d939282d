import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../../scripts/steps.js';
import { onCleanup, scratchFolder } from '../support/cleanup.ts';
import { guess, secret, SECRETS } from '../support/duel.ts';
import { CLI, freePort, newStore, Process } from '../support/processes.ts';
import { RELEASED_FORMATS } from '../support/release-build.js';
import { releaseOf } from '../support/release.ts';
import { test } from '../support/side-by-side.ts';
import { serve, startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { eventually } from '../support/waiting.ts';

const node = (args: string[], cwd?: string) =>
  promisify(execFile)(process.execPath, args, { cwd, timeout: 60_000 });

describe.each(RELEASED_FORMATS)('the release of format %i', (format) => {
  const release = releaseOf(format);

  describeWith(['release'], 'a program written against it', () => {
    test('its client plays on across the upgrade', async () => {
      const env = { ...(await newStore('sqlite')).env, PORT: String(await freePort()) };
      const old = await release.spawn(env);
      const { connect } = await release.importClient();
      const [ada, ming] = await Promise.all([0, 1].map(() => connect({ url: old.url })));
      onCleanup(() => [ada, ming].forEach((client) => client.close()));
      const views = [];
      ada.on('match', (view) => views.push(view));
      const { match } = await ada.request('match:create', { game: 'bulls' });
      await ming.request('match:join', { invite: match.invite });
      await Promise.all([ada, ming].map((client, seat) => client.act(match, secret(SECRETS[seat]))));

      await old.kill('SIGTERM');
      const guesses = [ada, ming].map((client, seat) =>
        client.act({ id: match.id, turn: 1 }, guess(seat ? '0123' : SECRETS[1])),
      );
      await serve(env);
      expect((await Promise.all(guesses)).map(({ ok }) => ok)).toEqual([true, true]);
      await eventually(() => views.at(-1).result?.winner === 0);
    });
  });
});

const MANUAL = releaseOf(2);

/** A folder with the released manual's examples, in which that package is installed as `duelhall`. */
function projectWith(packageFolder: string) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(packageFolder, join(folder, 'node_modules/duelhall'), 'junction');
  cpSync(MANUAL.file('docs/examples'), folder, { recursive: true });
  return folder;
}

const snippetOf = (page: string) =>
  /```js\n(.*?)```/s.exec(readFileSync(MANUAL.file(`docs/${page}`), 'utf8'))[1];

async function expectBotsToDuel(file: string) {
  const { url } = await startSite();
  const runs = await Promise.all([node([file, url]), node([file, url])]);
  expect(runs.map(({ stdout }) => stdout.slice(0, 6)).sort()).toEqual(['Seat 0', 'Seat 1']);
}

describeWith(['release'], 'the manual of 0.1.0', () => {
  test('its example bot plays a whole duel', () =>
    expectBotsToDuel(releaseOf(1).file('docs/examples/bot.mjs')));
});

for (const [name, packageFolder, cli] of [
  ['the package of its time', MANUAL.file(''), MANUAL.cli],
  ['today’s package', ROOT, CLI],
])
  describeWith(['release'], `the manual of 0.2.0, with ${name}`, () => {
    test('its example bot plays a whole duel', () =>
      expectBotsToDuel(join(projectWith(packageFolder), 'bot.mjs')));

    for (const [game, options] of Object.entries({ bulls: { tries: 1 }, gomoku: { size: 9 }, snake: {} }))
      test(`its ${game} bot takes an invitation, and plays`, async () => {
        const site = await startSite();
        const ada = await site.connect();
        const { id, invite } = await ada.ask('match:create', { game, options });
        const args = [cli, 'bot', game, `${game}.mjs`, '--url', site.url, '--invite', invite];
        const bot = node(args, projectWith(packageFolder));
        const { seats } = await ada.sees(id, (view) => view.status === 'playing');
        if (game === 'snake') await ada.act(id, { type: 'ready' });
        if (game === 'gomoku' && seats[0].toAct) await ada.act(id, { type: 'place', x: 4, y: 4 });
        // With `ready`, a Snake bot has not yet been asked for a move.
        await ada.sees(id, (view) => (game === 'snake' ? view.state.tick > 2 : !view.seats[1].toAct));
        await ada.send('match:resign', { id });
        expect(await bot).toMatchObject({ stdout: expect.stringContaining(id), stderr: '' });
        expect((await ada.sees(id, (view) => view.result)).result.winner).not.toBe(0);
      });

    test('its snippets connect, and accept a challenge', async () => {
      const site = await startSite();
      const file = join(projectWith(packageFolder), 'snippets.mjs');
      const connecting = snippetOf('client.md').replace('http://localhost:3000', site.url);
      writeFileSync(file, connecting.replace('client.close();', snippetOf('protocol-hall.md')));
      const { output } = await new Process(process.execPath, [file], /\n/).start();
      const [bot, ada] = await Promise.all([site.connect({ token: output.trim() }), site.connect()]);
      const { id } = await ada.ask('match:create', { game: 'bulls', challenge: bot.id });
      expect((await ada.sees(id, (view) => view.status === 'playing')).seats[1].player.name).toBe('My bot');
    });
  });

describeWith(['release'], 'today’s package', () => {
  test('spars the first bot of 0.2.0’s manual, with its flags', async () => {
    const folder = projectWith(ROOT);
    writeFileSync(join(folder, 'mine.mjs'), snippetOf('bots.md'));
    const flags = '--games 2 --preset standard --think 20 --timeout 60000 --seed any --json';
    const { stdout } = await node([CLI, 'spar', 'bulls', 'mine.mjs', 'hard', ...flags.split(' ')], folder);
    const { games, wins, draws, losses } = JSON.parse(stdout);
    expect([games, wins + draws + losses]).toEqual([2, 2]);
  });

  test('exports all that 0.2.0 did', async () => {
    const script = `for (const path of ['client', 'rules'])
      for (const name in await import('duelhall/' + path)) console.log(path + ' ' + name)`;
    const exportsOf = async (folder) =>
      (await node(['--input-type=module', '-e', script], projectWith(folder))).stdout.trim().split('\n');
    const [released, today] = await Promise.all([MANUAL.file(''), ROOT].map(exportsOf));
    expect(released).toContain('client connect');
    expect(today).toEqual(expect.arrayContaining(released));
  });
});

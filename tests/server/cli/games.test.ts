import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../support/cleanup.ts';
import { ACTIONS, writeGame } from '../../support/outside-games.ts';
import { runCli } from '../../support/processes.ts';
import { startSite } from '../../support/site.ts';
import { describeWith } from '../../support/suites.ts';

test.each([
  [
    'a throw',
    'act: (s, seat, take) => (s.left < 5 ? s.a.b : base.act(s, seat, take))',
    /act threw TypeError[^]*game\.mjs[^]*\n {2}2\. seat \d: \d\n$/,
  ],
  ['a state that is not JSON', 'act: (s) => ({ ...s, seen: new Set() })', /state\.seen is a Set[^]*1\. seat/],
  ['a game that does not end', 'act: (s) => s', /does not end within[^]*and 9800 more/],
  ['chance of its own', 'start: (s) => ({ ...base.start(s), die: Math.random() })', /ends differently/],
  [
    'a listed action that is refused',
    'actions: () => [4]',
    /actions gave an action that is refused: Take 1 to 3/,
  ],
  ['a bot’s wrong action', 'bot: () => 7', /bot gave an action that is refused/],
])('check-game finds %s, and shows the moves', async (_, fields, message) => {
  expect(await runCli(['check-game', writeGame(ACTIONS + fields)])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(message),
  });
});

test('check-game passes a sound game, the same each time, and says what it needs', async () => {
  const folder = writeGame(ACTIONS);
  const [first, second, bare] = await Promise.all(
    [folder, folder, writeGame()].map((path) => runCli(['check-game', path, '--games', '30'])),
  );
  expect(first).toMatchObject({ code: 0, stdout: expect.stringContaining('no fault in 30 games') });
  expect(second).toEqual(first);
  expect(bare).toMatchObject({ code: 1, stderr: expect.stringContaining('needs actions or bot') });
});

test('new-game makes an id of any folder’s name, and overwrites nothing', async () => {
  const cwd = scratchFolder();
  for (const [name, id] of [
    ["Ada's $& 棋", 'ada-s'],
    ['井字棋', 'my-game'],
    ['Snake', 'my-snake'],
  ]) {
    expect((await runCli(['new-game', name], {}, { cwd })).stdout).toContain(`?game=${id} `);
    expect((await runCli(['check-game', name, '--games', '2'], {}, { cwd })).stdout).toMatch(
      `${id}: no fault`,
    );
  }
  expect(await runCli(['new-game', 'Snake'], {}, { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('there already'),
  });
});

describe('exec:', () => {
  const GAMES = () => writeGame(ACTIONS);
  /** `answer` is source, which has `view` and the `count` of the lines before. */
  function spar(answer: string, ...flags: string[]) {
    const file = join(scratchFolder(), 'my bot.mjs');
    writeFileSync(
      file,
      `import { createInterface } from 'node:readline';
      console.error('hello');
      let count = 0;
      for await (const line of createInterface({ input: process.stdin })) { const view = JSON.parse(line); ${answer}; count++; }`,
    );
    return runCli(['spar', 'nim', `exec:"${process.execPath}" "${file}"`, 'easy', '--games', '2', ...flags], {
      GAMES: GAMES(),
    });
  }

  test('one process plays one game, is asked again after a refusal, and its standard error is shown', async () => {
    const { code, stderr } = await spar("console.log(count < 2 ? 'oops' : '\\n1\\r')");
    expect([code, stderr.match(/hello/g).length, /oops/.test(stderr)]).toEqual([0, 2, false]);
  });

  test.each([
    ["console.log('oops')", /kept answering "oops"/, []],
    ['process.exit()', /it exited/, []],
    ['', /no answer within 0.2 s/, ['--timeout', '200']],
  ])('%s loses the game, and one line says why', async (answer, why, flags) => {
    const { stdout, stderr } = await spar(answer, '--json', ...flags);
    expect([JSON.parse(stdout).losses, stderr]).toEqual([2, expect.stringMatching(why)]);
  });

  test('a command that is not there is told at once', async () => {
    expect(await runCli(['spar', 'bulls', 'exec:no-such-program x', 'easy'])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/Cannot run .*no-such-program/),
    });
  });
});

describeWith(['python'], 'the Python example', () => {
  const bot = 'exec:python3 docs/examples/bulls.py';

  test.each(['standard', 'colours'])('spars %s without a refused answer', async (preset) => {
    const { stdout, stderr } = await runCli([
      'spar',
      'bulls',
      bot,
      'easy',
      '--games',
      '3',
      '--preset',
      preset,
      '--show',
      '1',
    ]);
    expect([stdout, stderr.replace(/^Game \d of.*\n/gm, '')]).toEqual([
      expect.stringMatching(/"type":"guess"|\dA\dB/),
      '',
    ]);
  });

  test('is rated on the ladder', async () => {
    const site = await startSite();
    const folder = scratchFolder();
    const run = (player, name) =>
      runCli([
        'bot',
        'bulls',
        player,
        '--url',
        site.url,
        '--ladder',
        '--games',
        '1',
        '--name',
        name,
        '--token-file',
        join(folder, name),
      ]);
    const runs = await Promise.all([run(bot, 'Python'), run('easy', 'Easy')]);
    expect(runs.map(({ code, stderr }) => [code, stderr])).toEqual([
      [0, ''],
      [0, ''],
    ]);
    const [match] = (await site.api('matches/recent')).matches;
    expect([match.result.ratings.length, match.result.reason]).toEqual([
      2,
      expect.not.stringMatching(/resigned/),
    ]);
  });
});

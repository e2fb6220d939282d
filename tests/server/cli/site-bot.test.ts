import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../support/cleanup.ts';
import { guess, secret } from '../../support/duel.ts';
import { CLI, Process, runCli } from '../../support/processes.ts';
import { startSite } from '../../support/site.ts';
import { describeOnBothStores } from '../../support/suites.ts';
import { eventually } from '../../support/waiting.ts';

function botsOn(site) {
  const folder = scratchFolder();
  const argsOf = (game, bot, name, ...flags) => [
    'bot',
    game,
    bot,
    '--url',
    site.url,
    '--name',
    name,
    '--token-file',
    join(folder, name),
    ...flags,
  ];
  return { folder, argsOf, run: (...args) => runCli(argsOf(...args)) };
}

test('a bot that is stopped in a match plays it on as the same player when it is started again', async () => {
  const site = await startSite();
  const { argsOf, run, folder } = botsOn(site);
  const ada = await site.connect({ name: 'Ada' });
  const { id, invite } = await ada.ask('match:create', { game: 'bulls', options: { tries: 1 } });
  expect(await run('snake', 'easy', 'Wrong', '--invite', invite)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/is for bulls, not snake/),
  });

  expect((await run('bulls', 'easy', 'Wrong', '--tournament', invite)).stderr).toMatch(/goes with --invite/);

  const args = ['bulls', 'docs/examples/bulls.mjs', '小机', '--invite', `${site.url}join/${invite}`];
  const first = await new Process(process.execPath, [CLI, ...argsOf(...args)], /^/).start();
  const { seats } = await ada.sees(id, (view) => view.status === 'playing' && !view.seats[1].toAct);
  await eventually(() => first.output.includes(`Playing "Ada". Watch at ${site.url}m/${id}`));
  await first.kill('SIGINT');
  expect(first.output).toContain('Run the same command');
  expect(seats[1].player).toMatchObject({ name: '小机', bot: true });
  await ada.act(id, secret('0123'));
  await ada.act(id, guess('4567'));
  expect(await run(...args)).toMatchObject({ code: 0, stdout: expect.stringContaining(`against "Ada"`) });
  expect((await ada.sees(id, (view) => view.result)).state.guesses[1]).toHaveLength(1);
  expect(Object.keys(JSON.parse(readFileSync(join(folder, '小机'), 'utf8')))).toEqual([site.url]);
});

test('a bot that returns nonsense on a site resigns, and says why', async () => {
  const site = await startSite();
  const { run, folder } = botsOn(site);
  writeFileSync(join(folder, 'bad.mjs'), 'export default () => 42;');
  const ada = await site.connect();
  const { id, invite } = await ada.ask('match:create', { game: 'bulls' });
  expect((await run('bulls', join(folder, 'bad.mjs'), 'Bad', '--invite', invite)).stderr).toMatch(
    /Resigning match \w+ because Bad kept answering 42.*\n$/,
  );
  await ada.sees(id, (view) => view.result);
});

test('a bot claims the win from a bot that has gone', async () => {
  const site = await startSite();
  const gone = await site.connect({ bot: true });
  const { id, invite } = await gone.ask('match:create', { game: 'bulls' });
  const running = botsOn(site).run('bulls', 'easy', 'Patient', '--invite', invite);
  await gone.sees(id, (view) => view.status === 'playing');
  await gone.act(id, secret('0123'));
  await gone.sees(id, (view) => view.turn === 1 && !view.seats[1].toAct);
  gone.close();
  await eventually(async () => !(await site.api(`matches/${id}`)).match.seats[0].online);
  await site.skip(45_000);
  // The bot's own clock has not skipped, so a spectator's arrival brings it a fresh view.
  await (await site.connect()).ask('match:watch', { id });
  expect((await running).stdout).toMatch(/Won against .* \(abandoned\)/);
});

test('a bot whose match the site has lost looks for another', async () => {
  const site = await startSite();
  const running = botsOn(site).run('bulls', 'easy', 'Keen');
  async function meet() {
    const other = await site.connect({ bot: true });
    await other.ask('queue:join', { game: 'bulls' });
    const { id } = await eventually(() => other.events('queue:matched')[0]);
    await other.ask('match:watch', { id });
    await other.sees(id, ({ seats, you }) => !seats[1 - you].toAct);
    return { other, id };
  }
  const lost = await meet();
  await site.app.store.setAside(lost.id);
  await site.restart();
  const { other, id } = await meet();
  await other.ask('match:resign', { id });
  expect(await running).toMatchObject({ code: 0, stdout: expect.stringContaining(`in match ${id}`) });
});

test('a bot that is given a page’s address in place of the site’s says so', async () => {
  const site = await startSite();
  const args = [CLI, 'bot', 'bulls', 'easy', '--url', `${site.url}join/abcd2345`];
  const { output } = await new Process(process.execPath, args, /Still trying/).start();
  expect(output).toMatch(/not the address of a duelhall site’s home page/);
});

test('two bots play Snake in real time', async () => {
  const site = await startSite();
  const { run, folder } = botsOn(site);
  writeFileSync(join(folder, 'still.mjs'), 'export default () => null;');
  const runs = await Promise.all([
    run('snake', 'medium', 'Eager'),
    run('snake', join(folder, 'still.mjs'), 'Still'),
  ]);
  expect(runs.map(({ stdout }) => stdout)).toEqual([
    expect.stringMatching(/against "Still" \(crash\)/),
    expect.stringMatching(/against "Eager" \(crash\)/),
  ]);
  const [{ id }] = (await site.api('matches/recent')).matches;
  expect((await site.api(`matches/${id}/replay`)).log.map(({ action }) => action.type)).toContain('steer');
});

test('a round robin of four bots is played to its standings', async () => {
  const site = await startSite();
  const teacher = await site.connect();
  const { id, code } = (
    await teacher.send('tournament:create', {
      name: 'Bots',
      format: 'round_robin',
      game: 'bulls',
      admits: 'bots',
      pauseMs: 0,
    })
  ).tournament;
  const { run } = botsOn(site);
  const runs = Promise.all(
    ['easy', 'medium', 'hard', 'docs/examples/bulls.mjs'].map((bot, index) =>
      run('bulls', bot, `Bot ${'ABCD'[index]}`, '--tournament', code),
    ),
  );
  await eventually(async () => (await site.api(`tournaments/${id}`)).tournament.total === 4);
  await teacher.ask('tournament:start', { id });
  for (const { code, stdout } of await runs) {
    expect([code, stdout.match(/ in match /g)?.length]).toEqual([0, 3]);
    expect(stdout).toMatch(/The tournament is over: place [1-4] of 4/);
  }
  const { status, standings } = (await site.api(`tournaments/${id}`)).tournament;
  expect([status, standings.reduce((sum, { points }) => sum + points, 0)]).toEqual(['over', 6]);
});

describeOnBothStores('the ladder', (kind) => {
  test('rates bots on a board of their own, and is closed to people', async () => {
    const site = await startSite(kind);
    const { run } = botsOn(site);
    const person = await site.connect();
    expect((await person.send('queue:join', { game: 'bulls', ladder: true })).error.code).toBe('forbidden');
    const unranked = await site.connect({ bot: true });
    await unranked.ask('queue:join', { game: 'bulls' });

    const runs = await Promise.all(
      ['hard', 'easy'].map((level) => run('bulls', level, level, '--ladder', '--games', '1')),
    );
    for (const { stdout } of runs) expect(stdout).toMatch(/Rating: 1\d{3}\./);
    const { entries } = await site.api('leaderboards/bulls?bots=true');
    expect(
      entries.map(({ player, wins, losses, draws }) => [player.name, wins + losses + draws]).sort(),
    ).toEqual([
      ['easy', 1],
      ['hard', 1],
    ]);
    expect([(await site.api('leaderboards/bulls')).total, unranked.events('queue:matched')]).toEqual([0, []]);
  });

  test('pairs a bot with another than its last opponent while there may be one', async () => {
    const site = await startSite(kind);
    const [a, b, c] = await Promise.all([0, 1, 2].map(() => site.connect({ bot: true })));
    const join = (bot) => bot.ask('queue:join', { game: 'bulls', ladder: true });
    const matched = (bot, count) => eventually(() => bot.events('queue:matched')[count - 1]?.id);
    await Promise.all([a, b].map(join));
    await a.ask('match:resign', { id: await matched(a, 1) });
    await matched(b, 1);
    for (const bot of [a, b, c]) await join(bot);
    const { seats } = await c.ask('match:resign', { id: await matched(c, 1) });
    const partner = [a, b].find(({ id }) => seats.some(({ player }) => player.id === id));

    // With nobody else there, the same two meet again after a wait.
    await (partner === a ? b : a).ask('queue:leave');
    await Promise.all([partner, c].map(join));
    await site.skip(31_000);
    const again = await matched(c, 2);
    await eventually(() => partner.events('queue:matched').at(-1).id === again);
  });
});

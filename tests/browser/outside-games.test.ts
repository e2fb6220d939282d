// Games from outside, from the packed package in a project of its own.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TSC } from '../../scripts/steps.js';
import { PHONE, startBrowser } from '../support/browser.ts';
import { scratchFolder } from '../support/cleanup.ts';
import { twoPlayers } from '../support/duel.ts';
import { writeGame } from '../support/outside-games.ts';
import { installPackage } from '../support/package.ts';
import { asPlayer, checkScreen, matchOn, press, shows } from '../support/pages.ts';
import { connectPlayer, getJson, startDuel } from '../support/player.ts';
import { emptyStore, spawnServer } from '../support/processes.ts';
import { serve, startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { organise } from '../support/tournament.ts';
import { eventually } from '../support/waiting.ts';

const FLEETS = [0, 3].map((from) => [0, 1, 2, 3, 4].map((row) => ({ cell: row * 8 + from, down: false })));
const CELLS = [0, 3].map((from) =>
  [5, 4, 3, 3, 2].flatMap((length, row) => Array.from({ length }, (_, step) => row * 8 + from + step)),
);

const examplesIn = (home) => ['connect-four', 'battleship'].map((name) => join(home, 'examples', name));
const siteOf = ({ url }) => ({
  url,
  connect: (auth) => connectPlayer(url, auth),
  api: async (path) => (await getJson(url, `api/${path}`)).body,
});

describeWith(['chromium', 'redis'], 'from the packed package', () => {
  test('a new game and the examples are typed and sound, and duelhall/game exports one function', async () => {
    const { project, home, node, cli } = installPackage();
    const examples = examplesIn(home);
    expect((await node(cli, 'new-game', 'noughts')).stdout).toMatch(/GAMES=noughts node .*cli\.js\n/);
    const screen = join(project, 'noughts/screen/main.js');
    const source = readFileSync(screen, 'utf8');
    writeFileSync(join(project, 'noughts/screen/wrong.js'), source.replace("type: 'mark'", "type: 'makr'"));
    const config = JSON.parse(readFileSync(join(project, 'noughts/jsconfig.json'), 'utf8'));
    config.compilerOptions.maxNodeModuleJsDepth = 0;
    config.include = ['.', ...examples];
    writeFileSync(join(project, 'noughts/jsconfig.json'), JSON.stringify(config));
    expect((await node(TSC, '-p', 'noughts/jsconfig.json', '--skipLibCheck')).stdout).toMatch(
      /^noughts.screen.wrong\.js\(\d+,\d+\): .*"makr".*\n$/,
    );
    const listing = await node(
      '--input-type=module',
      '-e',
      'console.log(Object.keys(await import("duelhall/game")).join())',
    );
    expect(listing.stdout).toBe('defineGame\n');
    for (const example of examples)
      expect((await node(cli, 'check-game', example, '--games', '3')).stdout).toContain('no fault');
  });

  test('they play in two browsers, among eight games', async () => {
    const { project, home, node, cli } = installPackage();
    await node(cli, 'new-game', 'noughts');
    const fillers = ['A {b}', 'Another game, long name'].map((name, index) =>
      writeGame(`id: 'nim${index}', name: '${name}'`),
    );
    const GAMES = [join(project, 'noughts'), ...examplesIn(home), ...fillers].join();
    await playInBrowsers(siteOf(await spawnServer({ DATA_DIR: scratchFolder(), GAMES }, [], cli)));
  });

  test('Battleship goes through a tournament on two servers and a kill, and shows no ship that was not hit', async () => {
    const { home, cli } = installPackage();
    const env = { ...(await emptyStore('redis')), GAMES: examplesIn(home).join() };
    const servers = await Promise.all([0, 1].map(() => spawnServer(env, [], cli)));
    await playBattleshipCup(...servers.map(siteOf), servers[0]);
  });
});

async function playInBrowsers(site) {
  const visit = await startBrowser(site);
  const [phone, laptop] = [await visit('?game=noughts', PHONE), await visit('?game=noughts')];
  await checkScreen(phone, 'outside-home');
  for (const page of [phone, laptop]) await press(page, /^Quick match/);
  const id = await matchOn(phone);
  const { seats } = (await site.api(`matches/${id}`)).match;
  const isPhoneFirst =
    seats.find(({ toAct }) => toAct).player.name === (await phone.locator('.header .me bdi').textContent());
  const pages = isPhoneFirst ? [phone, laptop] : [laptop, phone];
  for (const [step, cell] of ['1', '4', '2', '5', '3'].entries()) await press(pages[step % 2], cell);
  await shows(pages[0], 'You win');
  await checkScreen(phone, 'outside-new-game');
  await laptop.goto(`${laptop.url()}/replay?step=1`);
  await laptop.getByRole('button', { name: /^1 ./ }).waitFor();
  expect(await laptop.getByRole('button', { name: /^\d .$/ }).count()).toBe(1);

  const home = new URL('/', phone.url()).href;
  for (const [page, size] of [
    [phone, 'phone'],
    [laptop, 'laptop'],
  ]) {
    await page.goto(home);
    await page.getByRole('combobox', { name: 'More games' }).selectOption({ label: 'Connect Four' });
    await press(page, /^Play now/);
    const columns = page.getByRole('button', { name: /^Column/, disabled: false });
    await columns.first().focus();
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await eventually(async () => (await page.locator('.four-board i[class*=seat]').count()) >= 2);
    await checkScreen(page, `outside-four-${size}`);

    await page.goto(`${home}?game=battleship`);
    await press(page, /^Play now/);
    await page
      .getByRole('button', { name: /: ship$/ })
      .first()
      .click();
    await checkScreen(page, `outside-dock-${size}`);
    await press(page, 'Ready');
    for (const cell of ['A1', 'C3', 'D4', 'E5', 'G7']) {
      await page.locator('.target').getByRole('button', { name: cell, exact: true }).press('Enter');
      await page
        .locator('.sea')
        .first()
        .getByRole('button', { name: `${cell}:` })
        .waitFor();
    }
    await checkScreen(page, `outside-battle-${size}`);
  }
  await phone.goto(`${home}?game=nim0`);
  await phone.getByRole('radio', { name: 'A {b}' }).waitFor();
  expect(await phone.getByRole('button', { name: /^Play now/ }).count()).toBe(0);
  await phone.goto(`${home}leaderboard/nim0`);
  await checkScreen(phone, 'outside-leaderboard');
  await phone.goto(`${home}organise`);
  await checkScreen(phone, 'outside-organise');
}

async function playBattleshipCup(near, far, server) {
  const cup = await organise(near, 1, { game: 'battleship', format: 'knockout' });
  cup.site = far;
  await cup.enter();
  await cup.ask('start');
  const [{ match: id, entrants }] = await cup.seated();
  const fan = await far.connect();
  let players = entrants.map(cup.playerOf);
  const everyone = [fan, ...players];
  await fan.ask('match:watch', { id });
  for (const player of players) await player.ask('match:watch', { id });
  expect((await players[0].act(id, { type: 'place', fleet: [null, 1, {}, 'x', []] })).error.code).toBe(
    'illegal_move',
  );
  const placed = await Promise.all(
    players.map((player, seat) => player.act(id, { type: 'place', fleet: FLEETS[seat] })),
  );
  expect(placed.map(({ ok }) => ok)).toEqual([true, true]);

  // Seat 0 hits with each shot, and seat 1 starts with three misses.
  const shots = [[...CELLS[1]], [63, 62, 61, ...CELLS[0]]];
  for (let fired = 0, view = await fan.ask('match:watch', { id }); !view.result; fired++) {
    if (fired === 9) {
      await server.kill();
      await server.start();
      players = await Promise.all(players.map((player) => player.again()));
      everyone.push(...players);
    }
    const seat = view.seats.findIndex(({ toAct }) => toAct);
    await players[seat].ask('match:watch', { id });
    view = (await players[seat].act(id, { type: 'fire', cell: shots[seat].shift() })).match;
    expect(view.state.seas.flatMap((sea) => sea.shots)).toHaveLength(fired + 1);
  }
  const { standings } = await cup.reaches(({ status }) => status === 'over');
  expect(standings[0].entrant).toBe(entrants[0]);

  const replay = await far.api(`matches/${id}/replay`);
  const views = everyone.flatMap(({ frames }) => frames.map(({ payload }) => payload.match ?? payload));
  const seen = [
    ...views.filter((view) => view.state?.seas),
    ...replay.views.map((state) => ({ state, you: null })),
  ];
  expect(seen.length).toBeGreaterThan(150);
  for (const { state, you } of seen)
    for (const [owner, { shots: fallen, ...rest }] of state.seas.entries()) {
      const shown = Object.values(rest).flat(2).filter(Number.isInteger);
      if (owner !== you) expect(fallen).toEqual(expect.arrayContaining(shown));
    }
  expect(JSON.stringify([replay, views])).not.toMatch(/"fleet"|"text"|"seed"/);
}

describeWith(['chromium'], 'a screen from outside', () => {
  test('may write styles inline, shows a refusal, and when it throws says so and leaves the page working', async () => {
    const screen = 'export default () => ({ update: ({ state }) => state.a.b, destroy() {} });';
    const GAMES = [writeGame("act: () => '<b>Not yet.</b>'"), writeGame("id: 'torn'", { screen })].join();
    const site = await startSite('sqlite', { GAMES });
    const [ada, ming] = await Promise.all([site.connect(), site.connect()]);
    const visit = await startBrowser(site, /reading 'b'/);
    async function open(game) {
      const { id, invite } = await ada.ask('match:create', { game });
      const { seats } = await ming.ask('match:join', { invite });
      return visit(`m/${id}`, {}, asPlayer((seats[0].toAct ? ada : ming).welcome.token));
    }
    const page = await open('nim');
    await press(page, 'Take one');
    await shows(page, '<b>Not yet.</b>');
    const torn = await open('torn');
    await shows(torn, /screen has failed.*TypeError/);
    await torn.getByRole('button', { name: /Abort/ }).waitFor();
  });

  test('once its game is off the list, a finished match still shows its result, and one in play says why it waits', async () => {
    const site = await startSite('sqlite', { GAMES: writeGame() });
    const [ada, ming] = await twoPlayers(site);
    const id = await startDuel(ada, ming, { game: 'nim' });
    const [first, second] = ada.view(id).seats[0].toAct ? [ada, ming] : [ming, ada];
    await first.act(id, 2);
    await second.act(id, 3, { turn: 1 });
    const running = await startDuel(ada, ming, { game: 'nim' });
    await site.stop();
    const visit = await startBrowser(await serve({ ...site.env, GAMES: '' }));
    for (const path of [`m/${id}`, `m/${id}/replay`, `embed/m/${id}`]) {
      const page = await visit(path, PHONE);
      await shows(page, `${second.welcome.player.name} wins`);
      await shows(page, 'no longer has the game nim');
      await page.goto(page.url().replace(id, running));
      await shows(page, 'This game is not available just now');
    }
  });
});

import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { connectAdmin } from '../support/admin.ts';
import { PHONE, startBrowser } from '../support/browser.ts';
import { scratchFolder } from '../support/cleanup.ts';
import { openDuel } from '../support/duel.ts';
import { startFront } from '../support/front.ts';
import { writeGame } from '../support/outside-games.ts';
import {
  agree,
  asPlayer,
  checkScreen,
  checkWidth,
  follow,
  press,
  sendCode,
  shownName,
  shows,
} from '../support/pages.ts';
import { DIST_URL, emptyStore } from '../support/processes.ts';
import { releaseOf } from '../support/release.ts';
import { serve, startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { eventually } from '../support/waiting.ts';
import { click, showsStones } from './gomoku-page.ts';

const UNREACHABLE = 'The site cannot be reached';

/** The path and text of all that the origin has cached, by cache. */
const cached = (page): Promise<Record<string, Record<string, string>>> =>
  page.evaluate(async () => {
    const all = {};
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      all[name] = {};
      for (const request of await cache.keys())
        all[name][new URL(request.url).pathname] = await (await cache.match(request))?.text();
    }
    return all;
  });

/** Waits until the service worker has kept the build that this page runs. */
const isKept = (page) =>
  eventually(() =>
    page.evaluate(async () => {
      const shell = await (await caches.match('shell.html'))?.text();
      return shell?.includes(document.querySelector('script[type=module]').getAttribute('src'));
    }),
  );

/** Also empties the browser's own cache, so that only what the service worker kept is left. */
async function goOffline(front, page) {
  front.cut();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

async function start(options = {}) {
  const site = await startSite();
  const front = await startFront({ '/': Number(site.env.PORT) });
  const visit = await startBrowser(site);
  const page = await visit(front.url, options);
  await isKept(page);
  return { site, front, page };
}

/** The same code as another build would have it: every script and style has a new name. */
function nextBuild(): URL {
  const [from, root] = [fileURLToPath(DIST_URL), scratchFolder()];
  const web = join(root, 'dist/web');
  const renamed = (text: string) => text.replace(/-([\w-]{7,8})\.(js|css)\b/g, '-$1.next.$2');
  cpSync(join(from, 'web'), web, { recursive: true, filter: (path) => !path.endsWith('assets') });
  mkdirSync(join(web, 'assets'));
  const assets = readdirSync(join(from, 'web/assets')).filter((name) => !/\.(br|gz)$/.test(name));
  for (const file of ['index.html', 'sw.js', ...assets.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(from, 'web', file), 'latin1');
    writeFileSync(join(web, renamed(file)), renamed(text), 'latin1');
  }
  for (const path of ['server', '../package.json']) symlinkSync(join(from, path), join(root, 'dist', path));
  return pathToFileURL(join(root, 'dist/'));
}

const scriptOf = (page) => page.locator('script[type=module]').getAttribute('src');
const runs = (page, script: string) =>
  page
    .locator(`html:has(script[src="${script}"]) .header .me bdi:not(:empty)`)
    .waitFor({ state: 'attached' });

async function openTab(beside, url: string) {
  const page = await beside.context().newPage();
  await page.goto(url, { waitUntil: 'commit' });
  return page;
}

describeWith(['chromium'], 'with no network, after one visit', () => {
  test('the bots play, a match outlasts a reload, and the site comes back by itself', async () => {
    const { site, front, page } = await start(PHONE);
    await goOffline(front, page);
    await page.reload();
    await shows(page, UNREACHABLE);
    await checkScreen(page, 'offline-home');
    const open = (game, name) => page.getByRole('region', { name: game }).getByRole('link', { name }).click();

    await open('1A2B', 'Practise');
    await shows(page, 'It counts for nothing.');
    await press(page, 'Options');
    await page.getByRole('radio', { name: 'Hard', exact: true }).check();
    await press(page, 'Done');
    await shows(page, 'Hard bot');
    await sendCode(page, 'Your secret', '0123');
    await page.getByRole('textbox', { name: 'Your guess' }).waitFor();
    await page.reload();
    const saved = () => page.evaluate(() => JSON.parse(localStorage.getItem('duelhall:/:bulls:practice')));
    const botsFirst = async (type) =>
      (await saved()).moves.find(([seat, action]) => seat === 1 && action.type === type)?.[1].code;
    const firstGuess = await eventually(() => botsFirst('guess'));
    await checkScreen(page, 'practice-bulls');
    await sendCode(page, 'Your guess', await botsFirst('secret'));
    await shows(page, firstGuess === '0123' ? 'Draw' : 'You win by cracking the secret!');
    await checkScreen(page, 'practice-result');

    await follow(page, 'Home');
    await page.evaluate(() => localStorage.setItem('duelhall:/:opener', '1'));
    await open('Gomoku', 'Practise');
    await showsStones(page, 1);
    await click(page, 18, 0, 0);
    await showsStones(page, 3);
    await page.reload();
    await showsStones(page, 3);
    await checkScreen(page, 'practice-gomoku');
    await agree(page, 'Resign');
    await shows(page, 'You resigned, so Hard bot wins');

    for (const path of ['local/gomoku', 'analysis/gomoku']) {
      await page.goto(front.url + path);
      await click(page, path.startsWith('local') ? 18 : 15, 0, 0);
      await showsStones(page, 1);
    }
    await page.goto(`${front.url}help/snake`);
    await page.locator('article h2').first().waitFor();

    await page.goto(`${front.url}leaderboard/bulls`);
    await shows(page, 'This page will open when the connection is back.');
    front.isCut = false;
    await page.getByRole('heading', { name: /Leaderboard/ }).waitFor();
    await page.locator('.brand').click();
    await shows(page, 'Quick match');
    const token = await page.evaluate(() => localStorage.getItem('duelhall:/:token'));
    const { id } = await site.connect({ token });
    expect((await site.api(`players/${id}/matches`)).matches).toEqual([]);
  });

  test('each site on an origin keeps its own files, in one language, and nothing of a player or a match', async () => {
    const root = await startSite();
    const club = await startSite('sqlite', { PUBLIC_URL: 'http://127.0.0.1/club/' });
    const front = await startFront({ '/': Number(root.env.PORT), '/club/': Number(club.env.PORT) });
    await (await connectAdmin(root)).ask('admin:site', { name: 'Our hall', notice: 'Closed on Friday' });
    await eventually(async () => (await root.api('site')).notice);
    const [ada, ming] = await Promise.all(['Adaline', 'Mingzhu'].map((name) => root.connect({ name })));
    const id = await openDuel(ada, ming, { listed: true });

    const visit = await startBrowser(root);
    const page = await visit(`${front.url}m/${id}`, { locale: 'zh-CN' }, async (context) => {
      await asPlayer(ada.welcome.token)(context);
      await context.addInitScript(
        () => (navigator.setAppBadge = async (count) => void (window.badge = count)),
      );
    });
    await isKept(page);
    await eventually(async () => (await page.evaluate('window.badge')) === 1);
    await page.goto(`${front.url}player/${ming.id}`);
    await shows(page, 'Mingzhu');
    await ada.ask('match:resign', { id });
    await eventually(async () => (await page.evaluate('window.badge')) === 0);

    await page.goto(`${front.url}club/`);
    await isKept(page);
    const { installabilityErrors } = await (
      await page.context().newCDPSession(page)
    ).send('Page.getInstallabilityErrors');
    // A test's visitor is in a private window.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    const all = await cached(page);
    expect(Object.keys(all).sort()).toEqual(['duelhall:/', 'duelhall:/club/']);
    for (const base of ['/', '/club/']) {
      const paths = Object.keys(all[`duelhall:${base}`]);
      expect(paths.filter((path) => !path.startsWith(`${base}assets/`)).sort()).toEqual([
        `${base}icon.svg`,
        `${base}shell.html`,
      ]);
      expect(paths.flatMap((path) => /zh-Han./.exec(path) ?? [])).toEqual(['zh-Hans', 'zh-Hans']);
    }
    const text = JSON.stringify(all);
    const secrets = ['Adaline', 'Mingzhu', id, ada.id, ada.welcome.token, 'Closed on Friday', 'og:title'];
    expect(secrets.filter((each) => text.includes(each))).toEqual([]);

    await goOffline(front, page);
    for (const [path, name] of [
      ['', 'Our hall'],
      ['club/', 'duelhall'],
    ]) {
      await page.goto(front.url + path);
      await shows(page, '连不上本站');
      expect(await page.locator('.brand').textContent()).toBe(name);
    }
    await checkScreen(page, 'zh-Hans-offline-home');
    await page.getByRole('link', { name: '与电脑练习' }).first().click();
    await shows(page, '本机练习，不计任何成绩。');
    expect(page.url()).toBe(`${front.url}club/practice/bulls`);
    await checkWidth(page, 'zh-Hans-practice');
  });
});

describeWith(['chromium', 'release'], 'across a deploy', () => {
  test('open tabs and the kept page move to the new build, and back to a release that has no worker', async () => {
    const { site, front, page: home } = await start();
    const [name, old] = [await shownName(home), await scriptOf(home)];
    const next = old.replace(/\.js$/, '.next.js');
    const rules = await openTab(home, `${front.url}help/bulls`);
    await runs(rules, old);

    await site.stop();
    const early = await openTab(home, `${front.url}wall`);
    await shows(early, UNREACHABLE);
    await early.close();

    const deployed = await serve(site.env, { distUrl: nextBuild() });
    await runs(home, next);
    expect(await shownName(home)).toBe(name);
    await isKept(home);
    await eventually(async () => {
      const paths = Object.keys((await cached(home))['duelhall:/']);
      return paths.every((path) => !/\.(js|css)$/.test(path) || path.includes('.next.'));
    });
    // Nobody is pulled out of a page. The next one needs a script that is gone from the server and the cache.
    expect(await scriptOf(rules)).toBe(old);
    await follow(rules, 'Leaderboard');
    await runs(rules, next);
    await rules.getByRole('heading', { name: /Leaderboard/ }).waitFor();
    await isKept(rules);

    // With no tab open, the kept page is the first to meet the other build.
    await Promise.all([home, rules].map((page) => page.goto('about:blank')));
    await deployed.stop();
    await site.restart();
    const later = await openTab(home, front.url);
    await runs(later, old);
    await isKept(later);
    await later.close();

    const release = releaseOf(2);
    front.ports['/'] = (await release.spawn(await emptyStore('sqlite'))).port;
    const [released] = /\.\/assets\/index-[\w-]+\.js/.exec(
      readFileSync(release.file('dist/web/index.html'), 'utf8'),
    );
    await runs(await openTab(home, front.url), released);
  });

  test('the kept page learns of a game that the host has added', async () => {
    const { site, front, page } = await start();
    await page.goto('about:blank');
    await site.stop();
    await serve({ ...site.env, GAMES: writeGame() });
    await (await openTab(page, front.url)).getByRole('radio', { name: 'Nim' }).waitFor();
  });

  test('a page whose first script has gone loads again', async () => {
    const site = await startSite();
    const visit = await startBrowser(site);
    let loads = 0;
    const page = await visit('', {}, (context) =>
      context
        .on('request', (request) => request.isNavigationRequest() && loads++)
        .route('**/assets/index-*.js', (route) =>
          loads > 1 ? route.fallback() : route.fulfill({ status: 404 }),
        ),
    );
    await shows(page, '1 online');
    expect(loads).toBe(2);
  });
});

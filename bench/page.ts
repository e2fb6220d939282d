import { setTimeout as delay } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { launchOptions, PHONE } from '../tests/support/browser.ts';
import { onCleanup, scratchFolder } from '../tests/support/cleanup.ts';
import { emptyStore } from '../tests/support/processes.ts';
import { buildRelease, isReleaseBuilt, NO_HISTORY } from '../tests/support/release-build.js';
import { releaseOf } from '../tests/support/release.ts';
import { median, round, startServer } from './measure.ts';
import { startThrottlingProxy } from './throttling-proxy.ts';

const RELEASE_FORMAT = 2;
const LINE = { downBitsPerSecond: 1_600_000, upBitsPerSecond: 750_000, roundTripMs: 150 };
const CPU_SLOWDOWN = 4;
const PASSES = Number(process.env.BENCH_PASSES ?? 5);
const LOCALES = process.env.PAGE_LOCALES?.split(',') ?? ['en-US', 'zh-CN'];
/** For the browser to finish starting, which is not the page's doing. */
const SETTLE_MS = 1500;
const QUIET_MS = 2500;
const QUIET_TRIES = 20;

/** Runs in the page. The name comes with the server's welcome, so with it and the button a tap starts a match. */
function noteWhenReady() {
  globalThis.readyAtMs = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      const name = document.querySelector('.header .me bdi')?.textContent;
      if (!name || !document.querySelector('main button.primary:enabled')) return;
      watcher.disconnect();
      requestAnimationFrame(() => resolve(performance.now()));
    });
    watcher.observe(document, { childList: true, subtree: true, characterData: true });
  });
}

/** Runs in the page. What the service worker fetches is not among these. */
const pageBytes = () =>
  [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]
    .filter(({ initiatorType }) => initiatorType !== 'fetch')
    .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);

/** In a browser that has just been started, so that no connection is open and no service worker is awake. */
async function visit(proxy, profile: string, locale: string) {
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions(), ...PHONE, locale });
  try {
    const [page] = context.pages();
    await page.addInitScript(noteWhenReady);
    await delay(SETTLE_MS);
    await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    const before = proxy.bytesDown();
    await page.goto(proxy.url, { waitUntil: 'commit' });
    const ms = await Promise.race([
      page.evaluate('readyAtMs'),
      delay(60_000, null, { ref: false }).then(() => Promise.reject(new Error('The page was never ready.'))),
    ]);
    for (let tries = 0, seen = -1; seen !== proxy.bytesDown() && tries < QUIET_TRIES; tries++) {
      seen = proxy.bytesDown();
      await delay(QUIET_MS);
    }
    return { ms, pageBytes: await page.evaluate(pageBytes), allBytes: proxy.bytesDown() - before };
  } finally {
    await context.close();
  }
}

/** The home page on a slow phone, for this build and the last release, which take turns. */
export async function page() {
  buildRelease(RELEASE_FORMAT);
  if (!isReleaseBuilt(RELEASE_FORMAT)) throw new Error(`Nothing to compare with: ${NO_HISTORY}`);
  const servers = {
    release: await releaseOf(RELEASE_FORMAT).spawn({ ...(await emptyStore('sqlite')), RATE_LIMIT: 'off' }),
    'this build': await startServer('sqlite'),
  };
  const rows = {};
  for (const locale of LOCALES) {
    const visits = { release: [], 'this build': [] };
    for (let pass = 0; pass < PASSES; pass++) {
      for (const [name, { port }] of Object.entries(servers)) {
        const proxy = await startThrottlingProxy(port, LINE);
        onCleanup(proxy.close);
        const profile = scratchFolder();
        visits[name].push({
          first: await visit(proxy, profile, locale),
          later: await visit(proxy, profile, locale),
        });
      }
    }
    const of = (name, which, figure) => median(visits[name].map((each) => each[which][figure]));
    for (const name of Object.keys(servers)) {
      const share = (which) => round(of(name, which, 'ms') / of('release', which, 'ms'), 2);
      rows[`${locale}: ${name}`] = {
        'first visit, ms': round(of(name, 'first', 'ms')),
        'first, × release': share('first'),
        'later visit, ms': round(of(name, 'later', 'ms')),
        'later, × release': share('later'),
        'first page, bytes': of(name, 'first', 'pageBytes'),
        'all of a first visit, bytes': of(name, 'first', 'allBytes'),
      };
    }
  }
  return rows;
}

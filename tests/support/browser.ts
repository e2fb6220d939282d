import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from 'playwright-core';
import { onCleanup } from './cleanup.ts';
import { perWorker } from './per-worker.ts';
import { findProgram } from './programs.js';
import { PATIENCE_MS } from './waiting.ts';

/** Not `localhost`, so that pages run as they do for a phone on a LAN: plain http, and no secure context. */
const HOST = 'duelhall.test';
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** A site's address as the browser knows it. */
export const browserUrl = (site: { url: string }, path = '') =>
  new URL(path, site.url.replace('127.0.0.1', HOST)).href;

export const launchOptions = () => ({
  executablePath: findProgram('chromium'),
  args: [
    `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    '--no-proxy-server',
    '--disable-gpu',
    '--disable-quic',
    // Chromium draws its own address bar as web pages, even headless, which doubles the cost of a visitor.
    '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,Translate,MediaRouter,HttpsUpgrades,OptimizationHints,PaintHolding',
  ],
});

const sharedChromium = perWorker(async () => {
  const browser = await chromium.launch(launchOptions());
  onCleanup(() => browser.close());
  return browser;
});

/** Gives a way to open pages. Each visitor has storage of their own. A script error or a CSP refusal fails the test. */
export async function startBrowser(site: { url: string }, expectedError?: RegExp) {
  const browser = await sharedChromium();
  const contexts = [];
  const problems: string[] = [];
  onCleanup(async () => {
    await Promise.all(contexts.map((context) => context.close()));
    if (problems.length > 0) throw new Error(`The page reported: ${problems.join('\n')}`);
  });

  return async function visit(path = '', options = {}, prepare = async (context) => context) {
    const context = await browser.newContext({
      locale: 'en-US',
      reducedMotion: 'reduce',
      ...DESKTOP,
      ...options,
    });
    contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    context.on('weberror', (failure) => problems.push(String(failure.error().stack)));
    context.on('console', (message) => {
      const isNetwork = /Failed to load resource|WebSocket connection|WebSocket is already/.test(
        message.text(),
      );
      if (message.type() === 'error' && !isNetwork && !expectedError?.test(message.text()))
        problems.push(message.text());
    });
    await prepare(context);
    const page = await context.newPage();
    await page.goto(browserUrl(site, path));
    return page;
  };
}

export const scrollsSideways = async (page) =>
  (await page.evaluate('document.documentElement.scrollWidth')) > page.viewportSize().width;

/** What axe-core finds wrong with the page as it is now, and whether it is wider than the screen. */
export async function accessibilityProblems(page): Promise<string[]> {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(AXE);
  const { violations } = await page.evaluate(
    `axe.run({ runOnly: ${JSON.stringify(WCAG)}, resultTypes: ['violations'] })`,
  );
  const overflows = await scrollsSideways(page);
  return [
    ...violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    ),
    ...(overflows ? ['The page scrolls sideways.'] : []),
  ];
}

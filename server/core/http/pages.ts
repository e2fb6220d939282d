import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Router, type Request, type RequestHandler, type Response } from 'express';
import expressStaticGzip from 'express-static-gzip';
import { z } from 'zod';
import { msg } from '../../../shared/i18n/message.ts';
import { cleanCode } from '../../../shared/protocol/codes.ts';
import { meantPath } from '../../../shared/protocol/links.ts';
import { SHELL_FILE } from '../../../shared/protocol/offline.ts';
import { PAGES, type PagePath } from '../../../shared/protocol/pages.ts';
import type { Right } from '../../../shared/protocol/rights.ts';
import type { GameInfo, SiteSettings } from '../../../shared/protocol/site.ts';
import { STRANGER, type Access } from '../access.ts';
import { HostError } from '../base/errors.ts';
import { bilingual } from '../i18n/languages.ts';

/** What a chat app shows of a link. */
export interface Preview {
  title: string;
  description?: string;
}

type MakePreview = (id: string) => Promise<Preview | undefined>;

/** Each feature brings the previews of its own pages, from the page's parameter. One is made only if a stranger has the right. */
export type Previews = Partial<Record<PagePath, { who: Right; make: MakePreview }>>;

export type PagePreviews = Partial<Record<PagePath, MakePreview>>;

/** Where two features share a page, the first that has a preview gives it. */
export function joinPreviews(access: Access, ...features: Previews[]): PagePreviews {
  const joined: PagePreviews = {};
  for (const path of PAGES) {
    for (const { [path]: own } of features) {
      if (!own) continue;
      const earlier = joined[path];
      joined[path] = async (id) =>
        (await earlier?.(id)) ?? ((await access.refusal(own.who, STRANGER, id)) ? undefined : own.make(id));
    }
  }
  return joined;
}

interface Parts {
  basePath: string;
  outsideGames: GameInfo[];
  webDir: string;
  previews: PagePreviews;
  siteUrl: (request: Request) => string;
  readSite: () => Promise<SiteSettings>;
  /** In place of every other page's. */
  embedHeaders: RequestHandler;
}

const INLINE_SCRIPT = /<script>([^]*?)<\/script>/g;
const MANIFEST = 'manifest.webmanifest';
const SITE_TEXTS = {
  open: bilingual(' ', msg('Two-player duels, live, with no sign-up.')),
  members: bilingual(' · ', msg('This site is for its members')),
};

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

function readTemplate(webDir: string): string {
  try {
    return readFileSync(join(webDir, 'index.html'), 'utf8');
  } catch {
    throw new HostError('The browser client has not been built. Run "npm run build".');
  }
}

/** The scripts that the build wrote into the page, as a content security policy names them. */
export function inlineScriptHashes(webDir: string): string[] {
  return [...readTemplate(webDir).matchAll(INLINE_SCRIPT)].map(
    ([, script = '']) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
}

/** The settings that seldom change. An iPhone puts the second under the site's icon. */
const lastingTags = ({ name, access }: SiteSettings): string[] =>
  Object.entries({ 'application-name': name, 'apple-mobile-web-app-title': name, access }).map(
    ([tag, content]) => `<meta name="${tag}" content="${escapeHtml(content)}" />`,
  );

/** Serves the table of pages. Any other address gets the same client, with status 404. */
export function pageRouter({
  basePath,
  outsideGames,
  webDir,
  previews,
  siteUrl,
  readSite,
  embedHeaders,
}: Parts): Router {
  const template = readTemplate(webDir).replace(
    '<base href="/" />',
    () =>
      `<base href="${escapeHtml(basePath)}" /><meta name="games" content="${escapeHtml(JSON.stringify(outsideGames))}" />`,
  );

  // Without the head start, which looks for the browser's player, and with links that leave the frame alone.
  const embedTemplate = template
    .replace(INLINE_SCRIPT, '')
    .replace(/<link rel="manifest"[^>]*>/, '')
    .replace('<base ', '<base target="_blank" ');

  function send(response: Response, tags: string[], page = template): void {
    response.set('Cache-Control', 'no-cache').send(page.replace('</head>', () => `${tags.join('')}</head>`));
  }

  async function sendPage(request: Request, response: Response, preview?: Preview): Promise<void> {
    const site = await readSite();
    const tags = Object.entries({
      title: preview?.title ?? site.name,
      description: preview?.description ?? SITE_TEXTS[site.access],
      image: `${siteUrl(request)}icon-512.png`,
      type: 'website',
    })
      .map(([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}" />`)
      // The client reads these, so that it draws the name and the notice at once.
      .concat(lastingTags(site), `<meta name="notice" content="${escapeHtml(site.notice)}" />`);
    send(response, tags);
  }

  // Every asset has its hash in its name.
  const assets = expressStaticGzip(join(webDir, 'assets'), {
    enableBrotli: true,
    orderPreference: ['br'],
    index: false,
    serveStatic: { immutable: true, maxAge: '1y' },
  });

  const router = Router().use(
    '/assets',
    assets,
    (_request: Request, response: Response) => void response.sendStatus(404),
  );
  // The tag and the headers go together: a page that anyone may frame never starts as the site.
  router.get<string, { id: string }>('/embed/m/:id', embedHeaders, async ({ params: { id } }, response) => {
    const tag = `<meta name="embed" content="${escapeHtml(id)}" />`;
    response.removeHeader('X-Frame-Options');
    send(response, [tag, ...lastingTags(await readSite())], embedTemplate);
  });
  router.use((request, _response, next) => {
    const path = meantPath(request.path.slice(1));
    if (path !== undefined) request.url = `/${path}`;
    next();
  });
  for (const path of PAGES) {
    router.get<string, Record<string, string>>(`/${path}`, async (request, response) => {
      const [param = ''] = Object.values(request.params);
      // The page must load even while the store is away.
      await sendPage(request, response, await previews[path]?.(cleanCode(param)).catch(() => undefined));
    });
  }
  const manifest = z.looseObject({}).parse(JSON.parse(readFileSync(join(webDir, MANIFEST), 'utf8')));
  router.get(`/${MANIFEST}`, async (_request, response) => {
    const { name } = await readSite();
    response.set('Cache-Control', 'no-cache').type('application/manifest+json');
    response.json({ ...manifest, name, short_name: name });
  });
  // Browsers keep this one, so it has no preview and no notice.
  router.get(`/${SHELL_FILE}`, async (_request, response) => send(response, lastingTags(await readSite())));
  router.get('/sw.js', (_request, response, next) => {
    response.set('Cache-Control', 'no-cache');
    next();
  });
  return router
    .use(expressStaticGzip(webDir, { index: false, serveStatic: { maxAge: '1d', redirect: false } }))
    .use((request, response) => sendPage(request, response.status(404)));
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Router, type Request, type Response } from 'express';
import expressStaticGzip from 'express-static-gzip';
import { cleanCode } from '../../shared/protocol/codes.ts';
import type { Lobby } from '../matchmaking/invitations.ts';
import { readProfiles } from '../players/player-store.ts';
import { HostError, type Store } from '../store/store.ts';

export interface PageParts {
  basePath: string;
  webDir: string;
  store: Store;
  lobby: Lobby;
  siteUrl: (request: Request) => string;
}

/** The addresses that the client draws a page for. Any other gets the same client, with status 404. */
const PAGES = [
  '/',
  '/m/:id',
  '/m/:id/replay',
  '/me',
  '/move',
  '/about',
  '/address',
  '/player/:id',
  '/:page/:game',
];
const GAME_PAGES = ['solo', 'local', 'help', 'records', 'leaderboard', 'invite'];

/** A chat app's crawler does not say which language its readers have, so previews are in two. */
const SITE_TITLE = 'duelhall';
const SITE_TEXT = 'Two-player duels, live, with no sign-up. 双人实时对战，无需注册。';

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

function readTemplate(webDir: string): string {
  try {
    return readFileSync(join(webDir, 'index.html'), 'utf8');
  } catch {
    throw new HostError('The browser client has not been built. Run "npm run build".');
  }
}

export function pageRoutes({ basePath, webDir, store, lobby, siteUrl }: PageParts): Router {
  const template = readTemplate(webDir).replace(
    '<base href="/" />',
    () => `<base href="${escapeHtml(basePath)}" />`,
  );

  function sendPage(request: Request, response: Response, title = SITE_TITLE): void {
    const tags = Object.entries({
      title,
      description: SITE_TEXT,
      image: `${siteUrl(request)}icon-512.png`,
      type: 'website',
    })
      .map(([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}" />`)
      .join('');
    response.set('Cache-Control', 'no-cache').send(template.replace('</head>', () => `${tags}</head>`));
  }

  async function invitationTitle(invite: string): Promise<string | undefined> {
    const found = await lobby.findInvited(cleanCode(invite));
    const [host] = await readProfiles(
      store,
      found.ok && found.value.seats[0] ? [found.value.seats[0].id] : [],
    );
    return host?.name ? `${host.name} invites you to a duel · 邀请你对战` : undefined;
  }

  // Every asset has its hash in its name.
  const assets = expressStaticGzip(join(webDir, 'assets'), {
    enableBrotli: true,
    orderPreference: ['br'],
    index: false,
    serveStatic: { immutable: true, maxAge: '1y' },
  });

  return Router()
    .use('/assets', assets, (_request: Request, response: Response) => void response.sendStatus(404))
    .get('/join/:invite', async (request, response) => {
      // The page must load even while the store is away.
      sendPage(request, response, await invitationTitle(request.params.invite).catch(() => undefined));
    })
    .get(PAGES, (request, response, next) => {
      const { page } = request.params;
      if (page === undefined || GAME_PAGES.includes(String(page))) sendPage(request, response);
      else next();
    })
    .use(expressStaticGzip(webDir, { index: false, serveStatic: { maxAge: '1d', redirect: false } }))
    .use((request, response) => sendPage(request, response.status(404)));
}

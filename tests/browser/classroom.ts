import { startBrowser } from '../support/browser.ts';
import { asPlayer, press, sendCode, shows } from '../support/pages.ts';
import { connectPlayer, getJson } from '../support/player.ts';
import { CLASS_SECRET, socketPupils } from '../support/pupils.ts';
import { askTournament } from '../support/tournament.ts';
import { eventually } from '../support/waiting.ts';

export const PROJECTOR = { viewport: { width: 1280, height: 720 } };
export const RUDE = 'Poo Face';
export const CLASS_OF_31 = [
  ...['Ada King', 'Noah', '王小明', RUDE, 'Ben', 'Ben', '=1+1', '陳美玲', '李华', 'José Ruiz'],
  'Maximilian Featherstone',
  ...'Cleo Dev Emma Finn Gus Hana Ivy Jon Kai Lena Mia Nia Omar Pia Quinn Rosa Sam Tess Uma Vic'.split(' '),
];

/** So that a test need not wait for what a page does by itself after some seconds. */
export const withClock = (context) => context.clock.install();

export async function pickName(page, name: string) {
  await press(page, name);
  await press(page, 'That’s me');
  await page.waitForURL(/\/t\/\w+$/);
}

export const solve = (pages) => Promise.all(pages.map((page) => sendCode(page, 'Your guess', CLASS_SECRET)));

/** Reads a tournament's routes as the player with this token. */
export const readerFor = (site, token: string) => async (path: string) =>
  (await getJson(site.url, `api/tournaments/${path}`, { headers: { Authorization: `Bearer ${token}` } }))
    .body;

/** A Swiss with a class list, open at its teacher's desk. All but `absent` have entered, over sockets. */
export async function openClass(site, names: string[], absent: string[], settings = {}) {
  const organiser = await connectPlayer(site.url);
  const { id, code } = await askTournament(organiser, 'create', {
    ...{ name: '七年級 7B', game: 'bulls', format: 'swiss', rounds: 3, pauseMs: null, showUpMs: 30_000 },
    roster: names.map((name, index) => (names.indexOf(name) < index ? `${name} (2)` : name)),
    ...settings,
  });
  const api = readerFor(site, organiser.welcome.token);
  const pupils = socketPupils(site.url);
  const places = (await api(`code/${code}`)).roster.filter(({ name }) => !absent.includes(name));
  const clients = await Promise.all(places.map(({ entrant }) => pupils.enter({ code, entrant })));
  const visit = await startBrowser(site);
  const teacher = await visit(`t/${id}`, {}, asPlayer(organiser.welcome.token));

  return {
    ...{ id, code, api, pupils, visit, teacher },
    clientOf: (entrant) => clients[places.findIndex((place) => place.entrant === entrant)],
    /** The classroom's computer is not the teacher's, so it has the code only from the link. */
    async projector() {
      const link = teacher.getByRole('link', { name: 'Show on the projector' });
      return visit(await link.getAttribute('href'), PROJECTOR, withClock);
    },
    async enter(name: string, device) {
      const page = await visit(`join/${code}`, device, withClock);
      await pickName(page, name);
      return page;
    },
    /** Has those of these pupils who have a match set their secrets. Gives the boards, and those pupils' pages. */
    async seated(round: number, pages: Record<string, unknown>) {
      const boards = await eventually(async () => {
        const { boards } = await api(`${id}/rounds/${round}`);
        return boards?.length > 0 && boards.every(({ match, kind }) => match || kind) && boards;
      });
      const matchOf = (name: string) => boards.find(({ names }) => names.includes(name)).match;
      const playing = Object.entries(pages).filter(([name]) => matchOf(name));
      for (const [name, page] of playing) await page.waitForURL(`**/m/${matchOf(name)}`);
      await Promise.all(playing.map(([, page]) => sendCode(page, 'Your secret', CLASS_SECRET)));
      return { boards, pages: playing.map(([, page]) => page) };
    },
    roundEnds: (round: number) => shows(teacher, `Round ${round + 1} starts when the organiser says`),
  };
}

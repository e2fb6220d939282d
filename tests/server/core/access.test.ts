import { PAGES } from '../../../shared/protocol/pages.ts';
import { REQUESTS } from '../../../shared/protocol/requests.ts';
import { ROUTES } from '../../../shared/protocol/routes.ts';
import { SHAPES } from '../../../shared/protocol/shapes.ts';
import { closeSite, connectAdmin } from '../../support/admin.ts';
import { guess, hostWins, openDuel, playRound, SECRETS, twoPlayers } from '../../support/duel.ts';
import { openClass } from '../../support/groups.ts';
import { payloadFor } from '../../support/payloads.ts';
import { bearer, getJson, startDuel } from '../../support/player.ts';
import { classInPlay, MISTAKES, PUPILS, raceInPlay } from '../../support/school.ts';
import { test } from '../../support/side-by-side.ts';
import { startSite } from '../../support/site.ts';
import { describeOnBothStores } from '../../support/suites.ts';
import { eventually } from '../../support/waiting.ts';

const NOWHERE = 'zzzzzzzz';
/** After this many callers in a second, a list's answer is shared. */
const SHARED_AFTER = 11;
const OPEN_TO_STRANGERS = ['anyone', 'non_pupil'];

/** A stranger has learnt every id of the class but its code and its players', and tries each in every place. */
async function schoolDay(kind, inPlay = classInPlay) {
  const site = await startSite(kind, { RATE_LIMIT: 'on' });
  const cup = await inPlay(site);
  const entrant = cup.players[0].entrant;
  const { seats } = (await cup.site.api(`matches/${cup.over.match}`, cup.organiser)).match;
  const standIn = seats.at(-1).player.id;
  const known = [cup.id, cup.over.match, cup.live.match, entrant, standIn];
  const secrets = [
    ...[...PUPILS, 'Year 7B', cup.code],
    ...cup.players.map(({ id }) => id),
    ...MISTAKES.map((code) => `"${code}"`),
  ];
  const usual = {
    ...{ game: 'bulls', preset: 'standard', format: 'psq', round: 1, board: 1, entrant, other: entrant },
    action: { type: 'guess', code: '0123' },
  };
  return {
    site,
    cup,
    known,
    usual,
    secrets,
    leaksIn: (text) => secrets.filter((each) => text.includes(each)),
  };
}

const pathFor = (pattern: string, id: string, usual) =>
  pattern.replace(/:(\w+)/g, (_, name) => (name === 'other' ? id : (usual[name] ?? id)));

function walkAsStranger(kind, inPlay) {
  test('learns nothing from any route or preview, even one that its teacher has just made popular', async () => {
    const { site, cup, known, usual, secrets, leaksIn } = await schoolDay(kind, inPlay);
    const stranger = await site.connect();
    const read = async (path, init = {}) => (await fetch(site.url + path, init)).text();
    const taught = [];
    const patterns = [...Object.keys(ROUTES).map((path) => `api/${path}`), ...PAGES, 'embed/m/:id'];

    for (const pattern of patterns) {
      const row = ROUTES[pattern.replace(/^api\//, '')];
      for (const path of new Set(known.map((id) => pathFor(pattern, id, usual)))) {
        const times = row?.cost === 'shared' ? SHARED_AFTER : 1;
        taught.push(
          ...(await Promise.all(Array.from({ length: times }, () => read(path, bearer(cup.organiser))))),
        );
        const answers = await Promise.all([read(path), read(`${path}?code=${NOWHERE}`, bearer(stranger))]);
        expect([path, leaksIn(answers.join())]).toEqual([path, []]);
        if (!row || ['public', 'anyone'].includes(row.who)) continue;
        const absent = await read(pathFor(pattern, NOWHERE, usual));
        expect([path, answers]).toEqual([path, [absent, absent]]);
      }
    }
    // The same walk does find these when it may. No player's id is shown even to the teacher.
    expect(leaksIn(taught.join())).toEqual(
      secrets.filter((each) => !cup.players.some(({ id }) => id === each)),
    );
  });

  test('learns nothing from any request, then or as the class plays on, and changes nothing', async () => {
    const { site, cup, known, usual, leaksIn } = await schoolDay(kind, inPlay);
    const before = await cup.view();
    const strangers = [];
    for (const [name, { who, schema }] of Object.entries(REQUESTS)) {
      // One for each request, so that none is cut short by a limit, or by having signed out.
      const stranger = await site.connect();
      strangers.push(stranger);
      const payloads = new Set(known.map((id) => JSON.stringify(payloadFor(name, id, usual))));
      for (const payload of [...payloads].map((text) => JSON.parse(text))) {
        expect([name, schema(SHAPES).safeParse(payload).error]).toEqual([name, undefined]);
        const ack = await stranger.send(name, payload);
        expect([name, ack.error?.code]).not.toEqual([name, 'rate_limited']);
        if (!OPEN_TO_STRANGERS.includes(who))
          expect([name, ack]).toEqual([name, await stranger.send(name, payloadFor(name, NOWHERE, usual))]);
      }
    }
    expect(await cup.view()).toMatchObject({ version: before.version });

    await cup.endRound();
    await eventually(() => cup.players[0].events('tournament:update').at(-1)?.playing === 0);
    expect(leaksIn(JSON.stringify(strangers.map(({ frames }) => frames)))).toEqual([]);
  });

  test('with no player, can watch a public match and do nothing else, whatever token or code it shows', async () => {
    const { site, cup, known, usual, leaksIn } = await schoolDay(kind, inPlay);
    const [ada, ben] = await twoPlayers(site);
    const duel = await openDuel(ada, ben);
    const [before, { version }] = [await cup.view(), ada.view(duel)];
    const nobodies = [];
    for (const name of Object.keys(REQUESTS)) {
      const nobody = await site.connect({ anonymous: true, token: ada.welcome.token });
      nobodies.push(nobody);
      const answers = [];
      for (const id of [duel, ...known]) {
        const ack = await nobody.send(name, { ...payloadFor(name, id, usual), code: cup.code });
        answers.push(ack.ok ? 'ok' : ack.error.code);
      }
      const [own, others] = { 'match:watch': ['ok', 'not_found'], 'match:unwatch': ['ok', 'ok'] }[name] ?? [
        'forbidden',
        'forbidden',
      ];
      expect([name, answers]).toEqual([name, [own, ...known.map(() => others)]]);
    }
    expect(await cup.view()).toMatchObject({ version: before.version });
    const watcher = nobodies.find((each) => each.view(duel));
    expect(await watcher.ask('match:watch', { id: duel })).toMatchObject({
      version,
      you: null,
      spectators: 0,
    });

    await playRound(duel, [ada, ben], ['0123', '0123'].map(guess));
    await watcher.sees(duel, (view) => view.version > version);
    const told = JSON.stringify(nobodies.map(({ frames }) => frames));
    expect(leaksIn(told)).toEqual([]);
    for (const secret of [...SECRETS, ada.welcome.token]) expect(told).not.toContain(`"${secret}"`);
  });
}

describeOnBothStores('a stranger to a class', (kind) => walkAsStranger(kind, classInPlay));
describe('a stranger to a class’s race', () => walkAsStranger('sqlite', raceInPlay));

/** All that a stranger may read of a members' site. A row that is added to this must name nobody. */
const PUBLIC_ROUTES = ['site'];

/** A site with public things to find, which has then turned to members. */
async function closedClub(kind) {
  const { site, cup, known, usual, secrets } = await schoolDay(kind);
  const [ada, ben] = [await site.connect({ name: 'Public Ada' }), await site.connect({ name: 'Public Ben' })];
  const match = await startDuel(ada, ben, { game: 'gomoku', listed: true });
  const { invite } = await ada.ask('match:create', { game: 'bulls' });
  const admin = await connectAdmin(site);
  const ids = [known[0], cup.code, match, invite, ada.id];
  return { site, admin, ada, ids, usual, names: [...secrets.slice(0, 5), 'Public Ada', 'Public Ben'] };
}

describeOnBothStores('a stranger to a members’ site', (kind) => {
  test('is refused every route, even one that a member has just made popular, and no preview names anybody', async () => {
    const { site, admin, ada, ids, usual, names } = await closedClub(kind);
    const pages = [
      ...new Set([...PAGES, 'embed/m/:id'].flatMap((page) => ids.map((id) => pathFor(page, id, usual)))),
    ];
    const previewed = async () => {
      const html = await Promise.all(pages.map(async (path) => (await fetch(site.url + path)).text()));
      return names.filter((name) => html.join().includes(name));
    };
    expect(await previewed()).toEqual(expect.arrayContaining(['Public Ada', 'Public Ben']));
    await closeSite(admin);
    expect(await previewed()).toEqual([]);

    const callers = [{}, bearer(ada), { headers: { Authorization: 'Bearer nobody' } }];
    for (const [pattern, { who, cost }] of Object.entries(ROUTES)) {
      const status = PUBLIC_ROUTES.includes(pattern) ? 200 : 403;
      for (const path of new Set(ids.map((id) => `${site.url}api/${pathFor(pattern, id, usual)}`))) {
        const statusFor = async (init, query = '') => {
          const response = await fetch(path + query, init);
          return response.arrayBuffer().then(() => response.status);
        };
        const times = cost === 'shared' ? SHARED_AFTER : 1;
        const members = await Promise.all(Array.from({ length: times }, () => statusFor(bearer(admin))));
        expect([path, members]).not.toEqual([path, expect.arrayContaining([403])]);
        // A route that is open for signing in says that a token is unknown.
        const asked = who === 'public' ? callers.slice(0, 2) : callers;
        if (who === 'public') expect([path, await statusFor(callers[2])]).toEqual([path, 401]);
        const others = [...asked.map((init) => statusFor(init)), statusFor({}, '?limit=wrong')];
        expect([path, ...new Set(await Promise.all(others))]).toEqual([path, status]);
      }
    }
    for (const path of ['healthz', 'readyz']) expect((await getJson(site.url, path)).status).toBe(200);
  });

  test('with no player, is cut off from the match that it watched, and is refused from then on', async () => {
    const { site, admin, ids } = await closedClub(kind);
    const nobody = await site.connect({ anonymous: true });
    await nobody.ask('match:watch', { id: ids[2] });
    await closeSite(admin);
    await eventually(() => nobody.socket.disconnected);
    await expect(site.connect({ anonymous: true })).rejects.toMatchObject({
      data: { reason: 'members_only' },
    });
  });

  test('is refused every request, on a connection that is yet to be closed', async () => {
    const { site, admin, ids, usual } = await closedClub(kind);
    const strangers = await Promise.all(Object.keys(REQUESTS).map(() => site.connect()));
    // Holds open the moment between the change and the closing of their connections.
    site.app.connections.reconnect = () => {};
    await closeSite(admin);
    await eventually(() => site.app.access.refusal('anyone', { playerId: strangers[0].id }));
    for (const [index, name] of Object.keys(REQUESTS).entries()) {
      const { error } = await strangers[index].send(name, payloadFor(name, ids[2], usual));
      expect([name, error?.code, error?.reason]).toEqual([name, 'forbidden', 'members_only']);
    }
  });
});

/** Everything that each route, page and request tells someone who tries these ids in it. `connect` gives them a new device. */
async function walk(site, known: string[], usual, connect) {
  const reader = await connect();
  const told = [];
  const read = async (path) => (await fetch(site.url + path, bearer(reader))).text();
  for (const pattern of [...Object.keys(ROUTES).map((path) => `api/${path}`), ...PAGES])
    told.push(...(await Promise.all([...new Set(known.map((id) => pathFor(pattern, id, usual)))].map(read))));
  for (const name of Object.keys(REQUESTS).filter((each) => !/^player:(sign-out|delete)$/.test(each))) {
    const payloads = new Set(known.map((id) => JSON.stringify(payloadFor(name, id, usual))));
    await Promise.all([...payloads].map((text) => reader.send(name, JSON.parse(text))));
  }
  return told.join() + JSON.stringify(reader.frames);
}

describe('in a class that lasts', () => {
  test('a pupil’s name reaches no stranger, and a PIN nobody but the leader', async () => {
    const site = await startSite('sqlite', { RATE_LIMIT: 'off' });
    const school = await openClass(site, PUPILS);
    const [ada, ben, cleo] = await Promise.all(PUPILS.slice(0, 3).map((name) => school.signIn(name)));
    const event = await school.play([ada, ben]);
    await school.ask('season');
    const duel = await hostWins(ada, ben, { game: 'bulls', listed: true });
    const waiting = await ada.ask('match:create', { game: 'bulls' });
    const known = [
      ...[school.id, event.id, event.boards[0].match, (await school.hold()).id],
      ...[duel, waiting.id, waiting.invite, ada.id, ada.member],
    ];
    const usual = { game: 'bulls', preset: 'standard', format: 'psq', round: 1, board: 1, season: 1 };
    const secrets = [...PUPILS, 'Year 7B', school.code, ...school.members.map(({ pin }) => `"pin":"${pin}"`)];
    const leaksIn = (text) => secrets.filter((each) => text.includes(each));

    const rival = await openClass(site, ['Zoe']);
    await rival.ask('rename', { name: 'Year 8' });
    for (const stranger of [() => site.connect(), () => rival.signIn('Zoe')])
      expect(leaksIn(await walk(site, known, usual, stranger))).toEqual([]);
    const toClassmate = await walk(site, [school.id, event.id], usual, () => cleo.again());
    expect(leaksIn(toClassmate)).toEqual([...PUPILS, 'Year 7B']);
    expect(toClassmate + JSON.stringify([ada, ben].map(({ frames }) => frames))).not.toContain('"pin"');
    // The same walk does find them all when it may.
    expect(leaksIn(await walk(site, [school.id], usual, () => school.leader.again()))).toEqual(secrets);
  });
});

test('a route refuses a token that is unknown or signed out, and leaves another scheme to the proxy', async () => {
  const site = await startSite();
  const [gone, here] = await Promise.all([site.connect(), site.connect()]);
  await gone.ask('player:sign-out');
  const ask = (Authorization) => getJson(site.url, 'api/games', { headers: { Authorization } });
  expect(await ask('Bearer nobody')).toMatchObject({
    status: 401,
    body: { error: { code: 'unknown_token' } },
  });
  expect((await ask(`Bearer ${gone.welcome.token}`)).body.error.reason).toBe('signed_out');
  expect((await ask(`bearer  ${here.welcome.token}`)).status).toBe(200);
  expect((await ask('Basic YTpi')).status).toBe(200);
});

test('a page of an allowed origin may send a token', async () => {
  const Origin = 'https://club.example';
  const site = await startSite('sqlite', { ALLOWED_ORIGINS: Origin });
  const { ok, headers } = await fetch(`${site.url}api/games`, { method: 'OPTIONS', headers: { Origin } });
  expect([ok, headers.get('Access-Control-Allow-Headers')]).toEqual([true, 'Authorization']);
});

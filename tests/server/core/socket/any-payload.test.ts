import fc from 'fast-check';
import { PAGES } from '../../../../shared/protocol/pages.ts';
import { REQUESTS } from '../../../../shared/protocol/requests.ts';
import { ROUTES } from '../../../../shared/protocol/routes.ts';
import { SHAPES } from '../../../../shared/protocol/shapes.ts';
import { hostWins, openDuel, twoPlayers } from '../../../support/duel.ts';
import { connectPlayer } from '../../../support/player.ts';
import { newStore, runCli, spawnServer } from '../../../support/processes.ts';
import { describeOnBothStores } from '../../../support/suites.ts';

const TEXTS = [
  '',
  ' ',
  '\u0000',
  '\ud800',
  '\n',
  '__proto__',
  'constructor',
  '../..',
  '*',
  '%',
  '=1+1',
  '小明',
  'x'.repeat(600),
];
const NUMBERS = [0, 1, 2, -1, 3, 5000, 0.5, 2 ** 31, 2 ** 53, -(2 ** 53), 1e308];
const JUNK = fc.oneof(
  fc.constantFrom(...TEXTS, ...NUMBERS, null, true, false, [], {}),
  fc.jsonValue({ maxDepth: 2 }),
);
/** They would end the fuzzing player's own connection. */
const LAST = ['player:sign-out', 'player:delete'];

/** A site with one of everything, and for each field name some values that mean something on it. */
async function furnishedSite(kind) {
  const { env } = await newStore(kind);
  // A process of its own, so that making up payloads never holds it up.
  const server = await spawnServer({ ...env, RATE_LIMIT: 'off' });
  const site = Object.assign(server, { connect: (auth = {}) => connectPlayer(server.url, auth) });
  const [[ada, ming], other] = [await twoPlayers(site), await site.connect()];
  const code = /admin#(\S+)/.exec((await runCli(['admin'], env)).stdout)[1];
  await ada.ask('admin:claim', { code });
  const waiting = await ming.ask('match:create', { game: 'gomoku', open: true });
  const challenge = await ming.ask('match:create', { game: 'snake', challenge: ada.id });
  const matches = [await hostWins(ada, ming), await openDuel(ada, ming), waiting.id, challenge.id];
  const tournaments = [];
  for (const format of ['swiss', 'knockout', 'arena']) {
    const { tournament } = await ada.send('tournament:create', {
      name: 'Cup',
      format,
      game: 'bulls',
      listed: true,
    });
    for (const [index, player] of [ming, other].entries())
      await player.ask('tournament:join', { id: tournament.id, name: 'AB'[index] });
    tournaments.push((await ada.send('tournament:start', { id: tournament.id })).tournament);
  }
  const groups = [
    (await ada.send('group:create', { name: 'Class', kind: 'class', roster: ['Cy', 'Di', 'Ed'] })).group,
    (await ada.send('group:create', { name: 'Club', kind: 'club' })).group,
  ];
  groups[1].members = (await ming.send('group:join', { code: groups[1].code })).group.members;
  const tomorrow = new Date(Date.now() + 86_400_000).toISOString();
  for (const closesAt of [undefined, tomorrow]) {
    const request = { name: 'Race', format: 'race', game: 'bulls', listed: true, closesAt };
    const { id } = (await ada.send('tournament:create', request)).tournament;
    await ada.ask('tournament:join', { id, name: 'C' });
    tournaments.push((await ada.send(closesAt ? 'tournament:watch' : 'tournament:start', { id })).tournament);
  }
  const entrants = tournaments.flatMap(({ standings }) => standings.map(({ entrant }) => entrant));
  const ids = {
    match: matches,
    tournament: tournaments.map(({ id }) => id),
    group: groups.map(({ id }) => id),
    player: [other.id, 'bot-hard'],
  };
  const values = {
    game: ['bulls', 'gomoku', 'snake'],
    preset: ['standard', 'classic', 'renju'],
    format: ['swiss', 'round_robin', 'knockout', 'arena', 'race'],
    opponent: ['friend', 'bot', 'none'],
    options: [{}, { length: 2 }, { size: 9 }, { wrap: true }],
    clock: [
      null,
      { initialMs: 5000, incrementMs: 0 },
      { daysPerMove: 1 },
      { daysPerMove: 2, initialMs: 5000 },
      {},
    ],
    action: [
      { type: 'guess', code: '0123' },
      { type: 'place', x: 1, y: 1 },
      { type: 'ready' },
      { type: 'undo' },
    ],
    invite: [waiting.invite],
    code: [...tournaments, ...groups].map(({ code }) => code),
    group: ids.group,
    kind: ['class', 'club'],
    member: groups.flatMap(({ members }) => members.map(({ member }) => member)),
    secrets: [['0123'], ['０１ ２３', '1123'], TEXTS],
    closesAt: [tomorrow, '9999-12-31T23:59:59Z'],
    repeat: ['weekly'],
    timeZone: ['Europe/London', 'Mars/Olympus'],
    entrant: entrants,
    winner: [null, ...entrants],
    challenge: ids.player,
    other: ids.player,
    player: ids.player,
    names: [['Cy', 'Di'], TEXTS],
    roster: [['Cy', 'Di'], TEXTS],
    subscription: TEXTS.map((text) => ({ endpoint: text, keys: { p256dh: text, auth: text } })),
    reaction: ['hello'],
    reason: ['name'],
    round: [1, 2],
    board: [1, 2],
    turn: [0, 1],
    day: ['2026-02-30', '2026-01-01'],
    startsAt: [tomorrow, '0000-01-01T00:00:00Z', '9999-12-31T23:59:59Z'],
  };
  return { site, ada, ids, values };
}

/** Mostly a value that its field's schema takes, so that the request gets as far as its handler. */
function fieldOf(schema, meaningful = []) {
  const taken = [...TEXTS, ...NUMBERS, true, false, undefined].filter(
    (value) => schema.safeParse(value).success,
  );
  const choices = [
    [6, meaningful],
    [meaningful.length > 0 ? 1 : 6, taken],
    [schema.safeParse(undefined).success ? 6 : 0, [undefined]],
  ];
  return fc.oneof(
    { weight: 1, arbitrary: JUNK },
    ...choices
      .filter(([weight, list]) => weight && list.length > 0)
      .map(([weight, list]) => ({ weight: 2 * weight, arbitrary: fc.constantFrom(...list) })),
  );
}

const idsFor = (name, ids) =>
  ids[
    /^(match|tournament|group)/.exec(name)?.[1] ??
      (/^m\//.test(name)
        ? 'match'
        : /^t\//.test(name)
          ? 'tournament'
          : /^g\//.test(name)
            ? 'group'
            : 'player')
  ];

describeOnBothStores('whatever is sent', (kind) => {
  test('no request, route or page gives `internal`, hangs or crashes', async () => {
    const { site, ada, ids, values } = await furnishedSite(kind);
    const failures = [];

    const paths = [
      ...Object.entries(ROUTES).map(([path, { query }]) => [`api/${path}`, query(SHAPES).shape]),
      ...PAGES.map((path) => [path, {}]),
    ];
    for (const [path, shape] of paths) {
      const names = [...(path.match(/(?<=:)\w+/g) ?? []), ...Object.keys(shape)];
      const known = { ...values, id: idsFor(path.replace('api/', ''), ids) };
      const input = fc.record(
        Object.fromEntries(
          names.map((name) => [name, fieldOf(shape[name] ?? SHAPES.z.string(), known[name])]),
        ),
      );
      for (const given of fc.sample(input, { seed: 20, numRuns: names.length > 0 ? 12 : 1 })) {
        const query = new URLSearchParams(
          Object.entries(given)
            .filter(([, value]) => value !== undefined)
            .map(([name, value]) => [name, typeof value === 'string' ? value : JSON.stringify(value)]),
        );
        const url = `${path.replace(/:(\w+)/g, (_, name) => encodeURIComponent(query.get(name) ?? '') || '-')}?${query}`;
        const response = await fetch(site.url + url);
        await response.arrayBuffer();
        if (response.status >= 500) failures.push([url, response.status]);
      }
    }

    const accepted = new Set();
    for (const [name, row] of Object.entries(REQUESTS).filter(([name]) => !LAST.includes(name))) {
      const known = { ...values, id: idsFor(name, ids) };
      const fields = Object.entries(row.schema(SHAPES).shape).map(([field, schema]) => [
        field,
        fieldOf(schema, known[field]),
      ]);
      const payload = fc.oneof(
        { weight: 9, arbitrary: fc.record(Object.fromEntries(fields)) },
        { weight: 1, arbitrary: JUNK },
      );
      for (const value of fc.sample(payload, { seed: 20, numRuns: 6 + 10 * fields.length })) {
        if (JSON.stringify(value).length > 7000) continue;
        const ack = await ada.send(name, value);
        if (ack.ok) accepted.add(name);
        else if (['internal', 'unavailable'].includes(ack.error.code))
          failures.push([name, value, ack.error.code]);
      }
    }
    for (const name of LAST) {
      for (const value of fc.sample(JUNK, { seed: 20, numRuns: 5 })) {
        const ack = await (await site.connect()).send(name, value);
        if (['internal', 'unavailable'].includes(ack.error?.code))
          failures.push([name, value, ack.error.code]);
      }
    }
    expect(failures).toEqual([]);
    expect(site.output.match(/.*Internal fault.*/g)).toBeNull();
    // Most payloads must get past the schemas, or this would test little else.
    expect(accepted.size).toBeGreaterThan(Object.keys(REQUESTS).length * 0.7);
  });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { RECORD_KINDS } from '../../../../server/app.ts';
import { parseLine } from '../../../../server/features/backup/export-lines.ts';
import { BUILT_IN_GAMES } from '../../../../shared/games/registry.ts';
import { PAGES } from '../../../../shared/protocol/pages.ts';
import { REQUESTS } from '../../../../shared/protocol/requests.ts';
import { ROUTES } from '../../../../shared/protocol/routes.ts';
import { SHAPES } from '../../../../shared/protocol/shapes.ts';
import { scratchFolder } from '../../../support/cleanup.ts';
import { damaged, JUNK, NUMBERS, runs, TEXTS } from '../../../support/fuzz.ts';
import { bearer } from '../../../support/player.ts';
import { emptyStore, runCli } from '../../../support/processes.ts';
import { got, newClass, sceneFor, startStage } from '../../../support/scenes.ts';
import { describeOnBothStores } from '../../../support/suites.ts';

const { z } = SHAPES;
/** They end their sender's own connection. */
const LAST = ['player:sign-out', 'player:delete'];
/** The request after one of these gets a new scene. */
const USES_UP = /:(resign|abort|accept|decline|leave|finish|remove|hand-over|delete|ban|site|expel)$/;
const FAULTS = ['internal', 'unavailable'];
/** What the checks before a handler say. */
const GUARDS = ['bad_request', 'forbidden', 'not_found'];
const HEADER = fc.oneof(
  fc.string(),
  fc.constantFrom('bytes=9-1', 'bytes=0-0', 'Bearer', 'zh;q=x,,*', '*', 'null', 'br;q=', '\xff'),
);
const headersOf = (...names) =>
  fc.dictionary(fc.constantFrom(...names), HEADER, { maxKeys: 1, noNullPrototype: true });

/** Values that the schema takes, with `first` before the others. */
function takenBy(schema, first = []) {
  const choices = (schema.unwrap?.() ?? schema).options ?? [];
  return [...first, ...choices, true, false, ...NUMBERS, '1', '999999999999999', ...TEXTS].filter(
    (value) => value !== undefined && schema.safeParse(value).success,
  );
}

/** Each sound payload with a few fields changed, mostly to what their schemas take, and then each as it is. */
function payloadsFor(shape, scene, usualValues, count) {
  const fields = Object.entries(shape).map(([name, schema]) => {
    const known = [
      ...(usualValues[name] ?? []),
      ...(scene.values[name] ?? []),
      ...scene.sound.map((each) => each[name] ?? null),
    ];
    const taken = takenBy(schema, known);
    const value = fc.oneof(JUNK, ...[known, taken, taken].map((list) => fc.constantFrom(undefined, ...list)));
    const fallback = schema.safeParse(undefined).success ? undefined : taken[0];
    return { name, fallback, change: fc.tuple(fc.constant(name), value) };
  });
  const sound = scene.sound.map((each) => [
    each.as,
    Object.fromEntries(fields.map(({ name, fallback }) => [name, each[name] ?? fallback])),
  ]);
  const distinct = [...new Map(sound.map((each) => [each[0]?.id + JSON.stringify(each[1]), each])).values()];
  if (fields.length === 0) return distinct;
  const changes = fc.array(fc.oneof(...fields.map(({ change }) => change)), { minLength: 1, maxLength: 3 });
  const changed = fc.sample(fc.tuple(fc.nat(999), changes), runs(count)).map(([index, entries]) => {
    const [as, payload] = sound[index % sound.length];
    return [as, { ...payload, ...Object.fromEntries(entries) }];
  });
  return [...changed, ...distinct].filter(([, payload]) => JSON.stringify(payload).length < 7000);
}

function urlOf(path, given) {
  const query = new URLSearchParams(
    Object.entries(given)
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => [name, typeof value === 'string' ? value : JSON.stringify(value)]),
  );
  return `${path.replace(/:(\w+)/g, (_, name) => encodeURIComponent(query.get(name) ?? '') || '-')}?${query}`;
}

/** A busy machine may miss a deadline, and a client then asks again. What the input itself causes stays. */
async function patiently(ask, isUnavailable) {
  for (let tries = 1; ; tries++) {
    const answer = await ask();
    if (tries === 15 || !isUnavailable(answer)) return answer;
  }
}

const faultsIn = ({ output }) => output.match(/.*(Internal fault|A game failed).*/g);

describeOnBothStores('whatever is sent', (kind) => {
  test('every request reaches its handler and gives no fault, and what it stores can be exported and imported', async () => {
    const stage = await startStage(kind);
    const { ada, connect } = stage;
    const [failures, unreached] = [[], new Set(Object.keys(REQUESTS))];
    const scenes = new Map();
    for (const [name, row] of Object.entries(REQUESTS)) {
      const { shape } = row.schema(SHAPES);
      const build = sceneFor(name);
      await got(ada, 'admin:site', { access: 'open' });
      const scene = scenes.get(build) ?? (await build(stage, await connect()));
      if (USES_UP.test(name)) scenes.delete(build);
      else scenes.set(build, scene);
      if (name === 'admin:expel') await got(ada, 'admin:site', { access: 'members', keep: true });

      const payloads = payloadsFor(shape, scene, stage.values, 8 * Object.keys(shape).length);
      for (const [as, payload] of [...fc.sample(JUNK, runs(2)).map((junk) => [ada, junk]), ...payloads]) {
        // The admin must stay one.
        if (name.startsWith('admin:') && payload?.id === ada.id) continue;
        const caller = LAST.includes(name) ? await connect() : (as ?? ada);
        // A pupil whom an earlier payload has signed out gets no answer.
        const isGone = () => caller !== ada && !caller.socket.connected;
        if (isGone()) continue;
        const ack = await patiently(
          () => caller.send(name, payload),
          ({ error }) => error?.code === 'unavailable',
        ).catch((error) => {
          if (!isGone()) throw error;
        });
        if (!ack) continue;
        if (FAULTS.includes(ack.error?.code)) failures.push([name, payload, ack.error.code]);
        if (!GUARDS.includes(ack.error?.code)) unreached.delete(name);
      }
    }
    expect([failures, faultsIn(stage.server)]).toEqual([[], null]);
    // One that is named here needs a sound payload in its scene.
    expect([...unreached]).toEqual([]);

    const file = join(scratchFolder(), 'export.jsonl');
    expect(await runCli(['export', file], stage.env)).toMatchObject({ code: 0, stderr: '' });
    expect(await runCli(['import', file], await emptyStore('sqlite'))).toMatchObject({ code: 0 });
    const lines = readFileSync(file, 'utf8').trim().split('\n').slice(1);
    const ofEachKind = new Map(lines.map((line) => [JSON.parse(line).type, line]));
    for (const json of fc.sample(damaged([...ofEachKind.values()]), runs(400)))
      parseLine(json, 3, RECORD_KINDS, BUILT_IN_GAMES);
  });

  test('every route reaches its handler, and no route or page gives a fault', async () => {
    const stage = await startStage(kind);
    const { ada, server } = stage;
    const [failures, unreached] = [[], new Set(Object.keys(ROUTES).map((path) => `api/${path}`))];
    const scenes = new Map();
    const headers = fc.sample(
      headersOf(
        'Accept-Language',
        'Accept-Encoding',
        'Authorization',
        'Cookie',
        'Origin',
        'Range',
        'If-Match',
      ),
      runs(50),
    );
    let sent = 0;
    async function ask(url, init) {
      const response = await patiently(
        () => fetch(server.url + url, init),
        ({ status }) => status === 503,
      );
      await response.arrayBuffer();
      if (response.status >= 500) failures.push([url, init, response.status]);
      return response.status;
    }

    const files = ['embed/m/:id', 'games/nim/:file', 'games/:game/main.js', 'assets/:file', ':file'];
    const values = { ...stage.values, file: ['main.js', 'sw.js', 'shell.html', 'manifest.webmanifest'] };
    for (const [path, query] of [
      ...Object.entries(ROUTES).map(([path, { query }]) => [`api/${path}`, query(SHAPES).shape]),
      ...[...PAGES, ...files].map((path) => [path, {}]),
    ]) {
      const params = (path.match(/(?<=:)\w+/g) ?? []).map((name) => [name, z.any().nonoptional()]);
      const shape = { code: z.string().optional(), ...query, ...Object.fromEntries(params) };
      const build = sceneFor(path);
      if (!scenes.has(build)) scenes.set(build, await build(stage, await stage.connect()));
      for (const [as, given] of payloadsFor(
        shape,
        scenes.get(build),
        values,
        3 * Object.keys(shape).length,
      )) {
        const status = await ask(urlOf(path, given), bearer(as ?? ada));
        if (![400, 401, 403, 404].includes(status)) unreached.delete(path);
        if (sent++ % 7 === 0) await ask(urlOf(path, given), { headers: headers[sent % headers.length] });
      }
    }
    const own = { Origin: new URL(server.url).origin, 'Content-Type': 'application/json' };
    for (const body of fc.sample(fc.oneof(JUNK, fc.record({ token: JUNK })), runs(20)))
      await ask('api/token', { method: 'POST', headers: own, body: JSON.stringify(body) });
    expect([failures, faultsIn(server)]).toEqual([[], null]);
    expect([...unreached]).toEqual([]);
  });

  test('no handshake gives a fault, on an open or a members’ site', async () => {
    const stage = await startStage(kind);
    const { ada, connect } = stage;
    const source = readFileSync(new URL('../../../../shared/protocol/events.ts', import.meta.url), 'utf8');
    const fields = /interface Auth \{.*?\n\}/s.exec(source)[0].match(/\w+(?=\?:)/g);
    const shape = Object.fromEntries([...fields, 'patches'].map((name) => [name, z.any()]));
    const headers = fc.sample(headersOf('Accept-Language', 'User-Agent', 'X-Forwarded-For'), runs(50));
    const failures = [];
    for (const access of ['open', 'members']) {
      await got(ada, 'admin:site', { access });
      const { code: admission } = await got(ada, 'admin:invite', { uses: 10_000 });
      const [ming, moving, recovering] = await Promise.all([0, 1, 2].map(() => connect({ admission })));
      const sound = [
        { name: 'Di', bot: true, patches: true, language: 'ja', admission, admissionId: 'a'.repeat(20) },
        { token: ming.welcome.token },
        { transfer: (await got(moving, 'player:transfer')).code },
        { recovery: (await got(recovering, 'player:recovery')).key },
        (await newClass(stage)).auth,
        { anonymous: true },
      ];
      expect(sound.flatMap(Object.keys)).toEqual(expect.arrayContaining(fields));
      const outcomes = [];
      for (const [, auth] of payloadsFor(shape, { sound, values: {} }, stage.values, 40)) {
        const extraHeaders = headers[outcomes.length % headers.length];
        const outcome = await patiently(
          () =>
            connect(auth, { extraHeaders }).then(
              (player) => (player.close(), 'welcome'),
              (error) => error.data?.code ?? 'internal',
            ),
          (code) => code === 'unavailable',
        );
        outcomes.push(outcome);
        if (FAULTS.includes(outcome)) failures.push([auth, extraHeaders, outcome]);
      }
      expect(outcomes).toEqual(expect.arrayContaining(['welcome', 'unknown_token', 'bad_request']));
    }
    expect([failures, faultsIn(stage.server)]).toEqual([[], null]);
  });
});

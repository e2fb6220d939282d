import fc from 'fast-check';
import { connect } from '../../../../client/sdk/index.ts';
import { applyPatch, diff } from '../../../../shared/protocol/patches.ts';
import { seededRandom } from '../../../../shared/random.ts';
import { onCleanup } from '../../../support/cleanup.ts';
import { guess, openDuel, secret, twoPlayers } from '../../../support/duel.ts';
import { startDuel } from '../../../support/player.ts';
import { startSite } from '../../../support/site.ts';
import { eventually } from '../../../support/waiting.ts';

const overWire = (value) => JSON.parse(JSON.stringify(value));

test('a patch turns any JSON value into any other', () => {
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, -2, 'a', true, null),
      fc.array(tie('json'), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom('a', 'b', '0'), fc.option(tie('json'), { nil: undefined }), {
        maxKeys: 3,
      }),
    ),
  }));
  // The second value is made from parts of the first, as views are.
  const related = fc
    .tuple(fc.array(json, { minLength: 1 }), fc.array(json, { maxLength: 2 }), fc.nat(5), fc.boolean())
    .map(([list, more, kept, inFront]) => [
      list,
      inFront ? [...more, ...list.slice(0, kept)] : [...list.slice(0, kept), ...more],
    ]);
  fc.assert(
    fc.property(fc.oneof(fc.tuple(json, json), related), ([before, after]) => {
      const patch = diff(before, after);
      expect(patch === undefined ? overWire(before) : applyPatch(overWire(before), overWire(patch))).toEqual(
        overWire(after),
      );
    }),
    { seed: 19, numRuns: 3000 },
  );
});

test.each([
  [
    { a: 1, b: 2 },
    { a: 1, b: 3, c: { d: 4 } },
    { b: 3, c: [{ d: 4 }] },
  ],
  [{ a: 1 }, {}, { a: [] }],
  [
    [[1], [2]],
    [[1], [2], [3]],
    [2, [3]],
  ],
  [[{ a: 1 }, { a: 2 }], [{ a: 1 }, { a: 3 }], [[{}, { a: 3 }]]],
  [[1, [2], 3], [1, [2], 4], [[1, {}, 4]]],
])('from %j to %j is %j', (before, after, patch) => {
  expect(diff(before, after)).toEqual(patch);
});

const MOVES = {
  bulls: (view, random) =>
    view.turn === 0 ? secret('0123') : guess(`${4 + random(3)}${7 + random(3)}${random(2)}${2 + random(2)}`),
  gomoku: (_, random) => (random(5) === 0 ? { type: 'undo' } : { type: 'place', x: random(9), y: random(9) }),
  snake: (view, random) =>
    view.state.phase === 'ready'
      ? { type: 'ready' }
      : { type: 'steer', heading: ['up', 'down', 'left', 'right'][random(4)] },
};

/** These follow the time at which a view was made. */
const withoutTimes = (view) =>
  JSON.parse(
    JSON.stringify(view, (key, value) =>
      /^(clock|elapsed|opening|claimIn|countdown)Ms$|^(online|spectators)$/.test(key) ? undefined : value,
    ),
  );

test.each(Object.keys(MOVES))(
  'in %s, each viewer’s client makes the very views that come whole, through reconnections and gaps',
  async (game) => {
    const site = await startSite('sqlite', { RATE_LIMIT: 'off' });
    const plain = [...(await twoPlayers(site)), await site.connect()];
    const id = await startDuel(plain[0], plain[1], { game, options: game === 'snake' ? { speed: 9 } : {} });
    await plain[2].ask('match:watch', { id });
    const viewers = await Promise.all(
      plain.map(async ({ welcome }) => {
        const client = await connect({ url: site.url, token: welcome.token });
        onCleanup(() => client.close());
        const viewer = { client, views: [], patches: 0 };
        client.on('match', (view) => viewer.views.push(view));
        client.socket.on('patch', () => viewer.patches++);
        await client.request('match:watch', { id });
        return viewer;
      }),
    );

    const random = seededRandom(game);
    for (let step = 0; step < 60 && !plain[2].view(id).result; step++) {
      const { client, views } = viewers[random(2)];
      await client.act(views.at(-1), MOVES[game](views.at(-1), random));
      const unlucky = viewers[random(3)].client;
      if (step % 20 === 9) unlucky.socket.io.engine.close();
      if (step % 20 === 4) unlucky.link.received.forget(id);
    }
    if (game === 'snake') await plain[2].sees(id, (view) => view.result);
    else await plain[0].send('match:resign', { id });

    for (const [index, { views, patches }] of viewers.entries()) {
      await Promise.all([
        eventually(() => views.at(-1).result),
        plain[index].sees(id, (view) => view.result),
      ]);
      const whole = new Map(
        plain[index].events('match:update').map((view) => [view.version, withoutTimes(view)]),
      );
      const settle = (view) =>
        JSON.parse(JSON.stringify(view, (key, value) => (key.startsWith('waiting') ? undefined : value)));
      const compared = views.filter(({ version }) => whole.has(version));
      // A steer changes its own seat's waiting turns without a new version.
      expect(compared.map((view) => settle(withoutTimes(view)))).toEqual(
        compared.map(({ version }) => settle(whole.get(version))),
      );
      expect(Math.min(compared.length, patches)).toBeGreaterThan(3);
    }
  },
);

test('a caller who changes a view spoils no later one, and a patch holds nothing hidden', async () => {
  const site = await startSite();
  const [ada, ming] = await twoPlayers(site);
  const id = await openDuel(ada, ming);
  const watchers = await Promise.all(
    [{ token: ming.welcome.token }, {}].map((auth) => site.connect({ ...auth, patches: true })),
  );
  for (const watcher of watchers) await watcher.ask('match:watch', { id });
  const client = await connect({ url: site.url, token: ada.welcome.token });
  onCleanup(() => client.close());
  const { match } = await client.request('match:watch', { id });
  match.state.secrets.reverse();

  const ack = await client.act(match, guess('8642'));
  expect(ack).toMatchObject({
    ok: true,
    match: { state: { secrets: ['5091', null], guesses: [[{ guess: '8642' }], []] } },
  });
  expect(Object.keys(ack)).toEqual(['ok', 'match']);
  for (const watcher of watchers) {
    await eventually(() =>
      watcher.events('patch').some(([, , patch]) => patch.seats?.[0][0].toAct === false),
    );
    expect(JSON.stringify(watcher.frames)).not.toMatch(/"(8642|5091)"/);
  }
  expect(ming.events('patch')).toEqual([]);
});

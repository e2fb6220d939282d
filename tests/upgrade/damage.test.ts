import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { RECORD_KINDS } from '../../server/app.ts';
import bulls from '../../shared/games/bulls/game.ts';
import { onCleanup, scratchFolder } from '../support/cleanup.ts';
import { guess, openDuel, playRound, twoPlayers } from '../support/duel.ts';
import { runCli } from '../support/processes.ts';
import { test, testAlone } from '../support/side-by-side.ts';
import { startSite } from '../support/site.ts';
import { describeOnBothStores } from '../support/suites.ts';
import { eventually } from '../support/waiting.ts';

async function editSnapshot({ app: { store } }, id, edit) {
  const { revision, snapshot } = await store.readMatch(id);
  const body = edit(snapshot);
  await store.commit({ matches: [{ id, expected: revision, entries: [], snapshot: { body, dueAt: 0 } }] });
}

const damagePlayer = ({ app: { store } }, key) =>
  store.commit({ matches: [], records: [{ kind: 'player', key, value: '2:{"id":' }] });

describeOnBothStores('what cannot be read', (kind) => {
  test('blocks neither an export, which names it, nor a ban', async () => {
    const site = await startSite(kind, { RATE_LIMIT: 'off' });
    const [ada, ming] = await twoPlayers(site);
    const [sound, corrupt, foreign, newer] = [
      await openDuel(ada, ming),
      await openDuel(ada, ming),
      await openDuel(ada, ming),
      await openDuel(ada, ming),
    ];
    await site.restart();
    await editSnapshot(site, corrupt, (text) => text.slice(0, 99));
    await editSnapshot(site, foreign, (text) => text.replace('"game":"bulls"', '"game":"chess"'));
    await editSnapshot(site, newer, (text) => text.replace(/"rulesVersion":\d+/, '"rulesVersion":99'));
    await damagePlayer(site, ming.id);
    await eventually(async () => (await site.app.store.listSetAside()).length > 0);

    const file = join(scratchFolder(), 'backup.jsonl');
    const { code, stderr } = await runCli(['export', file], site.storeEnv);
    expect([code, stderr.trim().split('\n').sort()]).toEqual([
      0,
      [
        `Match ${corrupt} is left out: it was set aside.`,
        `Match ${foreign} is left out: it is of a game that this duelhall does not have.`,
        `Match ${newer} is left out: it needs a newer duelhall.`,
        `The player ${ming.id} is left out: it cannot be read.`,
      ].sort(),
    ]);
    expect(readFileSync(file, 'utf8')).toContain(sound);

    expect((await runCli(['ban', ada.id], site.storeEnv)).code).toBe(0);
    await eventually(async () => (await site.api(`matches/${sound}`)).match.result?.reason === 'resigned');
    expect((await runCli(['ban', ming.id], site.storeEnv)).code).toBe(0);
    await expect(ming.again()).rejects.toMatchObject({ data: { code: 'banned' } });
    expect(await site.app.store.listSetAside()).toEqual([corrupt]);
    expect([
      (await site.api(`matches/${foreign}`)).error.code,
      (await site.api(`matches/${newer}`)).error.code,
    ]).toEqual(['not_found', 'unavailable']);
    expect((await runCli(['aside'], site.storeEnv)).stdout).toBe(`1. ${corrupt}: it cannot be read\n`);
    expect(await runCli(['restore', corrupt], site.storeEnv)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/cannot be read/),
    });
  });

  test('a damaged player’s sound match ends by its clock', async () => {
    const site = await startSite(kind);
    const [ada, ming] = await twoPlayers(site);
    const id = await openDuel(ada, ming);
    await ada.act(id, guess('0123'));
    await damagePlayer(site, ming.id);
    await site.skip(600_000);
    expect((await ada.sees(id, (view) => view.result)).result).toMatchObject({
      winner: 0,
      reason: 'timeout',
    });
    expect((await site.api('leaderboards/bulls')).entries).toMatchObject([
      { player: { id: ada.id }, wins: 1 },
    ]);
  });

  test('a match that was set aside leaves the live list, and goes on once it is restored', async () => {
    const site = await startSite(kind);
    const [ada, ming] = await twoPlayers(site);
    const id = await openDuel(ada, ming, { listed: true });
    await playRound(id, [ada, ming], [guess('0123'), guess('4567')]);
    await site.app.store.setAside(id);
    await site.restart();
    expect([(await site.api('matches/live')).matches, await site.app.store.countRows('live')]).toEqual([
      [],
      0,
    ]);
    await site.skip(600_000);

    expect((await runCli(['aside'], site.storeEnv)).stdout).toContain(
      `${id}: a bulls match, which can be restored`,
    );
    expect((await runCli(['restore', id.toUpperCase()], site.storeEnv)).code).toBe(0);
    const back = await ada.again();
    expect(back.welcome.matches).toEqual([id]);
    expect((await back.act(id, guess('8901'), { turn: 2 })).match.state.guesses[0]).toHaveLength(2);
    expect((await runCli(['aside'], site.storeEnv)).stdout).toMatch(/No match/);
  });
});

testAlone(
  'a match of an older rulesVersion plays its log out under its own rules, and is then upgraded',
  async () => {
    const site = await startSite();
    const [ada, ming] = await twoPlayers(site);
    const id = await openDuel(ada, ming);
    await playRound(id, [ada, ming], [guess('0123'), guess('4567')]);
    expect((await site.app.store.readMatch(id)).tail.length).toBeGreaterThan(0);
    await site.stop();

    // The next version stores one more field, and would refuse a guess that is in the log.
    const released = { ...bulls };
    onCleanup(() => Object.assign(bulls, { previous: undefined }, released));
    Object.assign(bulls, {
      rulesVersion: released.rulesVersion + 1,
      previous: {
        game: released,
        upgradeOptions: (options) => options,
        upgradeState: (state) => ({ ...state, banned: '0123' }),
      },
      schemas: { ...released.schemas, state: released.schemas.state.and(z.object({ banned: z.string() })) },
      rules: {
        ...released.rules,
        act(state, seat, action) {
          if (action.code === state.banned)
            return { ok: false, error: { code: 'illegal_move', message: 'Not that one.' } };
          const decision = released.rules.act(state, seat, action);
          return decision.ok ? { ok: true, value: { ...decision.value, banned: state.banned } } : decision;
        },
      },
    });
    await site.restart();
    const back = await ming.again();
    expect((await back.act(id, guess('0123'), { turn: 2 })).error.code).toBe('illegal_move');
    expect((await back.act(id, guess('8901'), { turn: 2 })).match.state.guesses).toMatchObject([
      [{ guess: '0123' }],
      [{ guess: '4567' }, { guess: '8901' }],
    ]);
    const { snapshot, tail } = await site.app.store.readMatch(id);
    expect([JSON.parse(snapshot).match, tail]).toMatchObject([
      { rulesVersion: bulls.rulesVersion, state: { banned: '0123' } },
      [],
    ]);
  },
);

test('every kind of record that the source declares is in the list that export goes through', () => {
  const server = fileURLToPath(new URL('../../server', import.meta.url));
  const declared = readdirSync(server, { recursive: true })
    .filter((path) => path.endsWith('.ts'))
    .flatMap((path) => [
      ...readFileSync(join(server, path), 'utf8').matchAll(
        /(?:: RecordKind<.*> = \{\s*name: |= lineKind\()'([\w-]+)'/g,
      ),
    ])
    .map(([, name]) => name);
  expect(declared).toContain('player');
  expect(RECORD_KINDS.map(({ name }) => name).sort()).toEqual(declared.sort());
});

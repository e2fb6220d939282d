import { join } from 'node:path';
import { removeMatch } from '../../../../server/features/matches/match-store.ts';
import { transact } from '../../../../server/core/store/draft.ts';
import { REQUESTS } from '../../../../shared/protocol/requests.ts';
import { ROUTES } from '../../../../shared/protocol/routes.ts';
import { scratchFolder } from '../../../support/cleanup.ts';
import { DAILY, learnSecret, skipDays, solveIn } from '../../../support/daily.ts';
import { guess, secret as setSecret, twoPlayers } from '../../../support/duel.ts';
import { newStore, runCli } from '../../../support/processes.ts';
import { serve, startSite } from '../../../support/site.ts';
import { soloWin } from '../../../support/solo.ts';
import { describeOnBothStores, describeWith } from '../../../support/suites.ts';
import { eventually } from '../../../support/waiting.ts';

const counts = (...first) => [...first, ...Array(10 - first.length).fill(0)];

async function solveToday(player, secret, tries) {
  return solveIn(player, (await player.ask('match:create', DAILY)).id, secret, tries);
}

describeOnBothStores('the daily puzzle', (kind) => {
  test('has one secret and one match a player, a board by tries and then time, and earns nothing', async () => {
    const site = await startSite(kind);
    const [ada, ming] = await twoPlayers(site);
    const [quitter, quick, program] = await Promise.all(
      [{}, {}, { bot: true }].map((auth) => site.connect(auth)),
    );
    const secret = await learnSecret(quitter);
    const second = await ada.again();
    const [one, other] = await Promise.all([ada, second].map((each) => each.ask('match:create', DAILY)));
    expect(other.id).toBe(one.id);
    await site.skip(60_000);
    const end = await solveIn(ada, one.id, secret, 2);
    expect(end.result).toMatchObject({ reason: 'solved', points: 0, total: 0, board: null });
    expect(await ada.ask('match:create', DAILY)).toMatchObject({ id: one.id, status: 'over' });
    await solveToday(ming, secret, 3);
    await solveToday(quick, secret, 2);
    await solveToday(program, secret, 1);

    const report = await site.api(`daily?player=${ada.id}`);
    expect(report).toMatchObject({ day: end.daily, played: 4, solved: 3, tries: counts(0, 2, 1) });
    expect(report.entries.map(({ player }) => player.id)).toEqual([quick.id, ada.id, ming.id]);
    expect(report.own).toMatchObject({ streak: 1, bestStreak: 1, tries: counts(0, 1), entry: { rank: 2 } });
    expect((await site.api(`daily?player=${quitter.id}`)).own).toMatchObject({ streak: 0, status: 'failed' });
    expect((await site.api('records/bulls/standard')).entries).toEqual([]);

    await quick.send('player:delete');
    expect((await site.api('daily')).entries.map(({ player }) => player.id)).toEqual([ada.id, ming.id]);
  });
});

describeWith(['redis'], 'on two servers', () => {
  test('a crowd that starts the day together gets one secret', async () => {
    const site = await startSite('redis');
    const sites = [site, await serve(site.storeEnv)];
    const players = await Promise.all(Array.from({ length: 12 }, (_, index) => sites[index % 2].connect()));
    expect(new Set(await Promise.all(players.map(learnSecret))).size).toBe(1);
    expect(await site.api('daily')).toMatchObject({ played: 12, solved: 0 });
  });
});

test('the secret does not follow from the date', async () => {
  const sites = await Promise.all([startSite(), startSite(), startSite()]);
  const secrets = await Promise.all(sites.map(async (site) => learnSecret(await site.connect())));
  expect(new Set(secrets).size).toBeGreaterThan(1);
});

test("no list, route, page or frame gives today's secret or match to someone who has not played", async () => {
  const site = await startSite();
  const [ada, ming] = await twoPlayers(site);
  const topics = Object.keys(REQUESTS).filter((name) => /^(lobby|inbox):watch$/.test(name));
  for (const name of topics) await ming.ask(name);
  const secret = await learnSecret(await site.connect());
  const { id } = await ada.ask('match:create', { ...DAILY, listed: true });
  const names = Object.keys(REQUESTS).filter((name) => name.startsWith('match:'));
  const payload = { actionId: 'a', turn: 1, action: guess('0123'), offer: true, reaction: 'hello' };

  async function expectHidden() {
    for (const name of names)
      expect([name, await ming.send(name, { ...payload, id })]).toEqual([
        name,
        await ming.send(name, { ...payload, id: 'ZZZZZZZZ' }),
      ]);
    expect((await ming.send('match:watch', { id })).error.code).toBe('not_found');
    const paths = Object.keys(ROUTES).map((path) =>
      `api/${path}?player=${ada.id}`
        .replace('matches/:id', `matches/${id}`)
        .replace(/:(id|other)/g, ada.id)
        .replace(':game', 'bulls')
        .replace(':preset', 'standard')
        .replace(':invite', id),
    );
    const texts = [JSON.stringify(ming.frames)];
    for (const path of paths) {
      const answer = await fetch(site.url + path);
      if (path.includes(id)) expect([path, answer.status]).toEqual([path, 404]);
      texts.push(await answer.text());
    }
    expect(texts.filter((text) => text.includes(id) || text.includes(`"${secret}"`))).toEqual([]);
    const page = async (path) => (await (await fetch(site.url + path)).text()).replace(/ZZZZZZZZ/g, id);
    for (const end of ['', '/replay'])
      expect(await page(`m/${id}${end}`)).toBe(await page(`m/ZZZZZZZZ${end}`));
  }

  await expectHidden();
  await solveIn(ada, id, secret, 2);
  await expectHidden();
  expect((await (await ada.again()).ask('match:watch', { id })).state.secrets).toEqual([secret]);

  skipDays(site, 1);
  expect((await ming.ask('match:watch', { id })).state.secrets).toEqual([secret]);
  // It is `unavailable` until its thread has started.
  const seats = await eventually(async () => (await site.api(`matches/${id}/analysis`)).seats);
  expect(seats[0]).toHaveLength(2);
});

test('a finish after midnight counts for its player alone, with a streak that outlives its matches and moves with an export', async () => {
  const site = await startSite();
  const [ada, ming] = await twoPlayers(site);
  const own = async (from = site) => (await from.api(`daily?player=${ada.id}`)).own;
  const first = await solveToday(ada, await learnSecret(ming), 2);
  skipDays(site, 1);
  const lateSecret = await learnSecret(ming);
  const late = await ada.ask('match:create', DAILY);
  expect(await own()).toMatchObject({ streak: 1, status: 'playing' });
  skipDays(site, 1);
  const third = await solveToday(ada, await learnSecret(ming), 3);
  expect(await own()).toMatchObject({ streak: 1 });

  await solveIn(ada, late.id, lateSecret, 1);
  for (const { id } of [first, late, third])
    await transact(site.app.store, (draft) => removeMatch(draft, site.app.games, id));
  expect(await own()).toMatchObject({ streak: 3, bestStreak: 3, played: 3, tries: counts(1, 1, 1) });
  expect(await site.api(`daily?day=${late.daily}`)).toMatchObject({ played: 1, solved: 0, entries: [] });

  skipDays(site, 1);
  expect(await own()).toMatchObject({ streak: 3, status: 'unplayed' });
  await learnSecret(ada);
  expect(await own()).toMatchObject({ streak: 0, bestStreak: 3 });

  const file = join(scratchFolder(), 'export.jsonl');
  const { env } = await newStore('sqlite');
  await runCli(['export', file], site.storeEnv);
  await runCli(['import', file], env);
  const copy = await serve(env);
  expect(await own(copy)).toMatchObject({ bestStreak: 3, played: 4, entry: { rank: 1, tries: 2 } });
  expect([await learnSecret(await copy.connect())]).toEqual(first.state.secrets);
});

test('a request that the daily or the coach does not fit is refused with its cause', async () => {
  const site = await startSite();
  const ada = await site.connect();
  const cases = [
    [{ ...DAILY, game: 'snake' }, 'Only bulls'],
    [{ ...DAILY, opponent: 'bot' }, 'played alone'],
    [{ ...DAILY, preset: 'beginner' }, 'standard options'],
    [{ ...DAILY, options: { tries: 20 } }, 'standard options'],
    [{ ...DAILY, coach: true }, 'no coach'],
    [{ game: 'bulls', coach: true }, 'built-in bot'],
    [{ game: 'gomoku', opponent: 'bot', coach: true }, 'no coach'],
  ];
  for (const [request, cause] of cases)
    expect((await ada.send('match:create', request)).error).toEqual({
      code: 'bad_request',
      message: expect.stringContaining(cause),
    });
  expect((await site.api('daily?day=2026-02-30')).error.message).toContain('must be a day');
  expect((await site.api('daily?player=nobody')).own).toBeNull();
});

test('practice counts tries and bot matches, but nothing that was coached', async () => {
  const site = await startSite();
  const ada = await site.connect();
  const coached = await soloWin(ada, undefined, { coach: true });
  expect(ada.view(coached)).toMatchObject({ coach: true, result: { points: 0, board: null } });
  expect((await site.api('records/bulls/standard')).entries).toEqual([]);

  const tries = ada.view(await soloWin(ada)).state.guesses[0].length;
  await ada.ask(
    'match:resign',
    await ada.ask('match:create', { game: 'bulls', opponent: 'none' }).then(({ id }) => ({ id })),
  );
  for (const coach of [true, false]) {
    const { id } = await ada.ask('match:create', { game: 'bulls', opponent: 'bot', level: 'easy', coach });
    await ada.act(id, setSecret('0123'));
    await ada.sees(id, ({ turn }) => turn === 1);
    await ada.ask('match:resign', { id });
  }
  expect((await site.api(`players/${ada.id}/practice`)).games).toEqual({
    bulls: {
      solo: { standard: { played: 2, solved: 1, tries, par: 5.213 } },
      bots: { easy: { wins: 0, losses: 1, draws: 0 } },
    },
  });
});

import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { connect } from '../../../client/sdk/index.ts';
import { onCleanup } from '../../support/cleanup.ts';
import { guess, secret } from '../../support/duel.ts';
import { startSite } from '../../support/site.ts';
import { eventually } from '../../support/waiting.ts';

const EXAMPLE = fileURLToPath(new URL('../../../docs/examples/bot.mjs', import.meta.url));
const runExample = (...args) =>
  promisify(execFile)(process.execPath, [EXAMPLE, ...args], { timeout: 60_000 });

async function open(site, options = {}) {
  const client = await connect({ url: site.url, ...options });
  onCleanup(() => client.close());
  const views = [];
  client.on('match', (view) => views.push(view));
  return { client, views };
}

test('the example bot plays a whole unrated duel, by invitation and in quick match', async () => {
  const site = await startSite();
  const runs = await Promise.all([runExample(site.url), runExample(site.url)]);
  expect(runs.map(({ stdout }) => stdout.slice(0, 6)).sort()).toEqual(['Seat 0', 'Seat 1']);
  const [played] = (await site.api('matches/recent')).matches;
  expect(played.seats.map(({ player }) => player.bot)).toEqual([true, true]);
  const { guesses } = (await site.api(`matches/${played.id}`)).match.state;
  const solvers = [0, 1].filter((seat) => guesses[seat].at(-1).a === 4);
  expect(played.result).toEqual(
    solvers.length === 2 ? { winner: null, reason: 'both_solved' } : { winner: solvers[0], reason: 'solved' },
  );

  const ada = await site.connect();
  const { id, invite } = await ada.ask('match:create', {
    game: 'bulls',
    options: { length: 2, repeats: true, tries: 1 },
  });
  const running = runExample(site.url, invite);
  await ada.sees(id, (view) => view.status === 'playing');
  await ada.act(id, secret('00'));
  await ada.sees(id, (view) => view.turn === 1);
  await ada.act(id, guess('11'));
  expect((await running).stdout).toMatch(/^Seat 1: .*(exhausted|solved)/);
  expect((await site.api('leaderboards/bulls')).total).toBe(0);
});

test('through a restart, the client stays the same player, follows on, sends what waited, and queues again', async () => {
  const site = await startSite();
  const [{ client: ada, views }, { client: ming }] = [await open(site), await open(site)];
  const playerId = ada.welcome.player.id;
  const { match } = await ada.request('match:create', { game: 'bulls' });
  await ming.request('match:join', { invite: match.invite });
  await ada.request('queue:join', { game: 'gomoku' });

  await site.stop();
  const acting = [ming.act(match, secret('0123')), ming.act(match, secret('4567'))];
  expect((await ming.act(match, secret('8901'), { retry: false })).error.code).toBe('unavailable');
  await site.restart();
  expect((await Promise.all(acting)).map((ack) => ack.error?.code)).toEqual([undefined, 'wrong_turn']);
  await eventually(() => views.at(-1).seats[1].toAct === false && views.at(-1).status === 'playing');
  expect(ada.welcome.player.id).toBe(playerId);
  await eventually(async () => (await site.api('queue')).queues.length === 1);
});

test('a burst past the rate limit is waited out, and a refused player is told why', async () => {
  const site = await startSite();
  const { client } = await open(site);
  const acks = await Promise.all(
    Array.from({ length: 70 }, () => client.request('player:rename', { name: 'Ada' })),
  );
  expect(acks.filter((ack) => !ack.ok)).toEqual([]);
  await expect(connect({ url: site.url, token: 'nobody' })).rejects.toMatchObject({
    refusal: { code: 'unknown_token' },
  });
});

test('a client says which followed match is gone after it reconnects', async () => {
  const site = await startSite();
  const { client } = await open(site);
  const gone = [];
  client.on('gone', ({ id }) => gone.push(id));
  const [lost, kept] = await Promise.all([0, 1].map(() => client.request('match:create', { game: 'bulls' })));
  await site.app.store.setAside(lost.match.id);
  await site.restart();
  await eventually(() => gone.length > 0);
  expect((await client.request('match:watch', { id: kept.match.id })).ok).toBe(true);
  expect(gone).toEqual([lost.match.id]);
});

test('an address works without its scheme, and one that cannot work is refused at once', async () => {
  const site = await startSite();
  const { client } = await open(site, { url: ` localhost:${new URL(site.url).port} ` });
  expect(client.welcome.protocol).toBe(1);
  for (const url of ['', 'redis://localhost', 'two words'])
    await expect(connect({ url })).rejects.toThrow(`url must look like http://localhost:3000, not "${url}".`);
});

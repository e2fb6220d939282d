import { connect } from '../../../client/sdk/index.ts';
import { onCleanup } from '../../support/cleanup.ts';
import { serve, startSite } from '../../support/site.ts';
import { finishTournaments, organise } from '../../support/tournament.ts';
import { eventually } from '../../support/waiting.ts';

test('the client follows its tournament and each of its matches, also one made while it was away', async () => {
  const site = await startSite();
  const cup = await organise(site, 1, { rounds: 2 });
  const client = await connect({ url: site.url });
  onCleanup(() => client.close());
  const seen = { paired: [], match: [], tournament: [] };
  for (const name of Object.keys(seen)) client.on(name, (event) => seen[name].push(event));
  await client.request('tournament:join', { code: cup.code, name: 'Bot' });
  await cup.ask('start');
  const [first] = await cup.seated();
  await eventually(() => seen.match.at(-1)?.id === first.match && seen.tournament.at(-1).round === 1);

  // The second round begins on another port, which the client knows nothing of.
  await site.stop();
  const elsewhere = await serve(site.storeEnv);
  await cup.reconnect(elsewhere);
  await cup.ask('decide', { round: 1, board: 1, winner: null });
  await cup.ask('next', { round: 2 });
  const [second] = await cup.seated(2);
  await elsewhere.stop();
  await site.restart();

  await eventually(() => seen.match.some(({ id }) => id === second.match));
  expect(seen.paired).toEqual([first, second].map(({ match }) => ({ tournament: cup.id, id: match })));
  expect(seen.tournament.at(-1)).toMatchObject({ round: 2, you: { name: 'Bot', points: 0.5 } });
});

test('on a new connection, a request that waited is not held up behind every finished tournament', async () => {
  const site = await startSite();
  const client = await connect({ url: site.url });
  onCleanup(() => client.close());
  const finished = await finishTournaments(client, 5);

  await site.stop();
  await eventually(() => client.link.state === 'connecting');
  const seen = [];
  client.on('tournament', ({ id }) => seen.push(id));
  client.on('match', () => seen.push('the request'));
  void client.request('match:create', { game: 'gomoku' });
  await site.restart();

  await eventually(() => finished.every((id) => seen.includes(id)) && seen.includes('the request'));
  expect(seen.indexOf('the request')).toBeLessThan(2);
});

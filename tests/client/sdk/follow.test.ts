import { connect } from '../../../client/sdk/index.ts';
import { onCleanup } from '../../support/cleanup.ts';
import { openDuel, secret } from '../../support/duel.ts';
import { startSite } from '../../support/site.ts';
import { eventually } from '../../support/waiting.ts';

async function open(site) {
  const client = await connect({ url: site.url });
  onCleanup(() => client.close());
  return client;
}

function follower(client, name, payload) {
  const seen = [];
  return { seen, stop: client.follow(name, payload, (each) => seen.push(each)) };
}

/** Answers come in order, so after this one the server has taken whatever the client sent before. */
const roundTrip = (client) => client.request('player:account', {});

const TOPICS = {
  async match(ada, ming) {
    const { id, invite } = await ada.ask('match:create', { game: 'bulls' });
    await ming.ask('match:join', { invite });
    return {
      payload: { id },
      change: () => ada.act(id, secret('0123')),
      hasChanged: (view) => !view.seats[0].toAct,
    };
  },
  async tournament(ada, ming) {
    const { tournament } = await ada.send('tournament:create', {
      name: 'Cup',
      game: 'bulls',
      format: 'swiss',
      actionId: 'cup-0001',
    });
    return {
      payload: { id: tournament.id },
      change: () => ming.ask('tournament:join', { code: tournament.code, name: 'Ming' }),
      hasChanged: (view) => view.total === 1,
    };
  },
  lobby: (ada) => ({
    payload: {},
    change: () => ada.ask('match:create', { game: 'bulls', open: true }),
    hasChanged: (view) => view.open.length === 1,
  }),
};

test.each(Object.keys(TOPICS))(
  'one follower of a %s stops, twice, and the other follows on',
  async (name) => {
    const site = await startSite();
    const { payload, change, hasChanged } = await TOPICS[name](await site.connect(), await site.connect());
    const client = await open(site);
    const [leaving, staying] = [follower(client, name, payload), follower(client, name, payload)];
    await eventually(() => leaving.seen.length > 0 && staying.seen.length > 0);

    leaving.stop();
    leaving.stop();
    await roundTrip(client);
    await change();
    await eventually(() => hasChanged(staying.seen.at(-1).value));
    expect(leaving.seen.some(({ value }) => hasChanged(value))).toBe(false);
  },
);

test('each follower hears of its own match alone, and the last to stop unwatches it', async () => {
  const site = await startSite();
  const [ada, ming, client] = [await site.connect(), await site.connect(), await open(site)];
  const ids = [await openDuel(ada, ming), await openDuel(ada, ming)];
  const [first, second] = ids.map((id) => follower(client, 'match', { id: id.toUpperCase() }));
  await ada.sees(ids[0], (view) => view.spectators === 1);
  await eventually(() => second.seen.length > 0);

  first.stop();
  await eventually(async () => (await ada.ask('match:watch', { id: ids[0] })).spectators === 0);
  expect([first, second].map(({ seen }) => [...new Set(seen.map(({ value }) => value.id))])).toEqual(
    ids.map((id) => [id]),
  );
});

test('a follower is told once that there is no such match', async () => {
  const client = await open(await startSite());
  const { seen } = follower(client, 'match', { id: 'nothing' });
  await eventually(() => seen.length > 0);
  await roundTrip(client);
  expect(seen.map(({ error }) => error.code)).toEqual(['not_found']);
});

import { hashOf } from '../../../../server/core/base/hash.ts';
import { removeExpired } from '../../../../server/features/backup/retention.ts';
import { DAY_MS } from '../../../../shared/time.ts';
import { hostWins, twoPlayers } from '../../../support/duel.ts';
import { startDuel } from '../../../support/player.ts';
import { serve, startSite } from '../../../support/site.ts';
import { soloWin } from '../../../support/solo.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { eventually } from '../../../support/waiting.ts';

const refusal = (connecting) =>
  connecting.then(
    () => 'welcomed',
    ({ data }) => data,
  );
const fullWidth = (text) =>
  text.replace(/[!-~]/g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0));
const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 15_0 like Mac OS X) AppleWebKit/605.1.15 Version/15.0 Safari/604.1';

describeOnBothStores('players', (kind) => {
  test('a key signs its player in however it is typed, until it is replaced', async () => {
    const site = await startSite(kind);
    const ada = await site.connect({ name: 'Ada' });
    const { key } = await ada.send('player:recovery');
    expect(key).toMatch(/^([2-9A-HJKMNP-Z]{4}-){5}[2-9A-HJKMNP-Z]{4}$/);
    const typings = [
      key,
      key.toLowerCase().replaceAll('-', ' '),
      fullWidth(key),
      ` ${key.replaceAll('-', '—')}\n`,
    ];
    const welcomes = await Promise.all(
      typings.map(async (recovery) => (await site.connect({ recovery })).welcome),
    );
    expect(welcomes.map(({ player }) => player.id)).toEqual(typings.map(() => ada.id));
    expect(new Set(welcomes.map(({ token }) => token)).size).toBe(typings.length);
    const [stored] = await site.app.store.read('player', [ada.id]);
    expect(stored.toUpperCase().replaceAll('-', '')).not.toContain(key.replaceAll('-', ''));

    const next = await ada.send('player:recovery');
    for (const recovery of [key, '', 7, {}])
      expect(await refusal(site.connect({ recovery }))).toMatchObject({ code: 'unknown_token' });
    expect((await site.connect({ recovery: next.key })).id).toBe(ada.id);
  });

  test('signing the others out closes them on every server, and voids the key and the links', async () => {
    const site = await startSite(kind);
    const other = kind === 'redis' ? await serve(site.storeEnv) : site;
    const ada = await site.connect();
    const { key } = await ada.send('player:recovery');
    const phone = await other.connect({ recovery: key }, { extraHeaders: { 'user-agent': IPHONE } });
    const { code } = await phone.send('player:transfer');
    const secondTab = await ada.again(other.url);
    expect((await ada.send('player:account')).account).toMatchObject({
      hasKey: true,
      devices: [{ current: true }, { current: false, label: 'Safari · iPhone' }],
    });

    await ada.ask('player:sign-out', { others: true });
    await eventually(() => phone.socket.disconnected);
    expect(await refusal(phone.again())).toMatchObject({ code: 'unknown_token', reason: 'signed_out' });
    for (const auth of [{ recovery: key }, { transfer: code }])
      expect(await refusal(site.connect(auth))).toMatchObject({ code: 'unknown_token' });
    expect((await secondTab.send('player:account')).account).toMatchObject({
      hasKey: false,
      devices: [{ current: true }],
    });
  });

  test('signing out revokes this token and every link, and leaves the key and the other devices', async () => {
    const site = await startSite(kind);
    const ada = await site.connect();
    const { key } = await ada.send('player:recovery');
    const phone = await site.connect({ recovery: key });
    const links = [await ada.send('player:transfer'), await ada.send('player:transfer')];
    const [out, late] = await Promise.all([
      ada.send('player:sign-out'),
      ada.send('player:recovery').catch(() => ({})),
    ]);
    expect(out).toEqual({ ok: true });
    expect(late.key).toBeUndefined();
    await eventually(() => ada.socket.disconnected);
    for (const auth of [{ token: ada.welcome.token }, ...links.map(({ code }) => ({ transfer: code }))])
      expect(await refusal(site.connect(auth))).toMatchObject({ code: 'unknown_token' });
    expect((await site.connect({ recovery: key })).id).toBe(ada.id);
    const { code } = await phone.send('player:transfer');
    expect((await site.connect({ transfer: code })).id).toBe(ada.id);
    expect(await refusal(site.connect({ transfer: code }))).toMatchObject({ code: 'unknown_token' });
  });
});

test('guessing keys is limited for an address, and tokens go on working', async () => {
  const site = await startSite();
  const ada = await site.connect();
  const { key } = await ada.send('player:recovery');
  for (let guess = 0; guess < 20; guess++)
    expect(await refusal(site.connect({ recovery: `guess ${guess}` }))).toMatchObject({
      code: 'unknown_token',
    });
  expect(await refusal(site.connect({ recovery: key }))).toMatchObject({
    code: 'rate_limited',
    retryAfterMs: expect.any(Number),
  });
  expect((await ada.again()).id).toBe(ada.id);
});

test('a twenty-first device signs out the one seen longest ago', async () => {
  const site = await startSite();
  const ada = await site.connect();
  const { key } = await ada.send('player:recovery');
  for (let count = 2; count <= 20; count++) (await site.connect({ recovery: key })).close();
  expect((await ada.send('player:account')).account.devices).toHaveLength(20);
  await site.connect({ recovery: key });
  await eventually(() => ada.socket.disconnected);
  expect(await refusal(ada.again())).toMatchObject({ reason: 'signed_out' });
});

test('a guest who never played is kept if they hold a key', async () => {
  const site = await startSite();
  const [holder, guest] = await twoPlayers(site);
  await holder.ask('player:recovery');
  await removeExpired(site.app, Date.now() + 31 * DAY_MS, 0, new AbortController().signal);
  expect((await holder.again()).id).toBe(holder.id);
  expect(await refusal(guest.again())).toEqual({ code: 'unknown_token', message: expect.any(String) });
});

test('a player has something to lose once they have a rating, or a tournament of their own', async () => {
  const site = await startSite();
  const [ada, ming] = await twoPlayers(site);
  expect((await ada.send('player:account')).account.hasSomethingToLose).toBe(false);
  await hostWins(ada, ming);
  expect((await ada.send('player:account')).account.hasSomethingToLose).toBe(true);
  const teacher = await site.connect();
  await teacher.ask('tournament:create', { name: 'Class', game: 'bulls', format: 'swiss' });
  expect((await teacher.send('player:account')).account.hasSomethingToLose).toBe(true);
});

test('deleting a player erases their key and what is kept under their id', async () => {
  const site = await startSite();
  const [ada, ming] = await twoPlayers(site);
  await soloWin(ada);
  await ada.ask('player:block', { id: ming.id, blocked: true });
  const { key } = await ada.send('player:recovery');
  const kept = async () =>
    (await Promise.all(['practice', 'blocks'].map((kind) => site.app.store.read(kind, [ada.id]))))
      .flat()
      .filter(Boolean);
  expect(await kept()).toHaveLength(2);
  await ada.ask('player:delete');
  await eventually(async () => (await kept()).length === 0);
  expect(await refusal(site.connect({ recovery: key }))).toMatchObject({ code: 'unknown_token' });
});

test('a transfer code as format 1 stored it still works', async () => {
  const site = await startSite();
  const ada = await site.connect();
  await site.app.store.commit({
    matches: [],
    records: [{ kind: 'transfer', key: hashOf('old'), value: ada.id }],
  });
  expect((await site.connect({ transfer: 'old' })).id).toBe(ada.id);
});

test('a guest is named in the chosen language, whatever the browser’s', async () => {
  const site = await startSite();
  const nameOf = async (language, header) =>
    (await site.connect({ language }, { extraHeaders: { 'accept-language': header } })).welcome.player.name;
  expect(await nameOf('zh-Hans', 'en-US')).toMatch(/^\p{Script=Han}+\d+$/u);
  expect(await nameOf('en', 'zh-CN')).toMatch(/^\w+ \w+ \d+$/);
});

test('a Chinese name reaches others whole, and no name makes a person a bot', async () => {
  const site = await startSite();
  const ada = await site.connect();
  const guest = await site.connect({ language: 'zh-Hant' });
  for (const name of [guest.welcome.player.name, '快乐的熊猫'.repeat(4), 'BOT', '机器人', 'Bot (hard)']) {
    await guest.ask('player:rename', { name });
    const { seats, rated } = ada.view(await startDuel(guest, ada));
    expect([seats[0].player, rated]).toEqual([{ id: guest.id, name, bot: false }, true]);
  }
});

import { HOUR_MS } from '../../../../shared/time.ts';
import { connectAdmin } from '../../../support/admin.ts';
import { askGroup, openClass, openClub, skipDate } from '../../../support/groups.ts';
import { codeOf } from '../../../support/player.ts';
import { allSent, startPushService } from '../../../support/push.ts';
import { linesOf, startReceiver } from '../../../support/receiver.ts';
import { test } from '../../../support/side-by-side.ts';
import { startSite } from '../../../support/site.ts';
import { askTournament } from '../../../support/tournament.ts';
import { eventually } from '../../../support/waiting.ts';

const weekly = () => ({
  repeat: 'weekly',
  startsAt: new Date(Date.now() + HOUR_MS).toISOString(),
  timeZone: 'UTC',
});

test('a club’s members hear of an event and of its start, without its name, until they leave', async () => {
  const service = await startPushService();
  const site = await startSite('sqlite', service.settings);
  const club = await openClub(site, ['Ann', 'Ben', 'Cy', 'Di']);
  const [ann, ben, cy, di] = club.players;
  const phones = [await service.subscribe(ann), await service.subscribe(ben)];
  const { id } = await club.hold({ name: 'Secret Cup' });
  const news = { kind: 'event', body: 'Open it to take part.', url: `${site.url}t/${id}`, badge: 0 };
  for (const phone of phones)
    expect(await phone.gets(1)).toEqual({ ...news, title: 'Your club has a new event' });
  await allSent(site);

  service.answer = () => [503];
  for (const player of [cy, di]) await askTournament(player, 'join', { id });
  await askTournament(club.leader, 'start', { id });
  await eventually(() => phones.every((phone) => phone.tries().length > 1));
  await askGroup(ben, 'leave', { id: club.id });
  await eventually(async () =>
    (await linesOf(site, 'notifications')).every(({ heldUntil }) => heldUntil === 0),
  );
  service.answer = () => [201];
  await site.skip(30_000);
  await allSent(site);
  expect(phones.map((phone) => phone.taken().slice(1))).toEqual([
    [{ ...news, title: 'It is time for your club’s event' }],
    [],
  ]);
});

test('a weekly event tells its members when its time comes, and passes its announcements on to the next', async () => {
  const [service, chat] = [await startPushService(), await startReceiver()];
  const site = await startSite('sqlite', { ...service.settings, WEBHOOK_URL: chat.origin });
  const club = await openClub(site, ['Ann'], await connectAdmin(site));
  const first = await club.hold({ ...weekly(), announce: true });
  await eventually(() => chat.posts[0]);
  const phone = await service.subscribe(club.players[0]);
  skipDate([site], 2 * HOUR_MS);
  await site.skip(5000);
  const { events } = await club.reaches((view) => view.events.length > 1);
  await allSent(site);
  expect(phone.taken()).toMatchObject([
    { title: 'It is time for your club’s event', url: `${site.url}t/${first.id}` },
  ]);
  expect(JSON.parse((await eventually(() => chat.posts[1])).body)).toMatchObject({
    event: 'tournament.created',
    text: expect.stringContaining('Only the club’s members can open this.'),
    tournament: { id: events.find(({ id }) => id !== first.id).id },
  });
});

test('a pupil cannot subscribe, and a class’s event cannot be announced', async () => {
  const service = await startPushService();
  const site = await startSite('sqlite', { ...service.settings, WEBHOOK_URL: service.origin });
  const group = await openClass(site, ['Ann'], await connectAdmin(site));
  const { subscription } = service.newDevice();
  expect(await codeOf((await group.signIn('Ann')).send('push:subscribe', { subscription }))).toBe(
    'forbidden',
  );
  await expect(group.hold({ announce: true })).rejects.toThrow('cannot be announced');
});

import fc from 'fast-check';
import { readConfig } from '../../../../server/core/base/config.ts';
import { LANGUAGE_TAGS, translatorFor } from '../../../../server/core/i18n/languages.ts';
import { chatText } from '../../../../server/features/tournaments/announcements/chat-text.ts';
import { parseName } from '../../../../shared/protocol/names.ts';
import { ANNOUNCED_EVENTS } from '../../../../shared/protocol/tournaments.ts';
import { DAY_MS, HOUR_MS } from '../../../../shared/time.ts';
import { connectAdmin } from '../../../support/admin.ts';
import { codeOf } from '../../../support/player.ts';
import { linesOf, startReceiver } from '../../../support/receiver.ts';
import { test } from '../../../support/side-by-side.ts';
import { startSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { organise } from '../../../support/tournament.ts';
import { eventually } from '../../../support/waiting.ts';

const TOKEN = 'the-token-of-the-hook';

async function siteWithChat(kind = 'sqlite') {
  const chat = await startReceiver();
  const site = await startSite(kind, { WEBHOOK_URL: `${chat.origin}/hooks/${TOKEN}`, TZ: 'UTC' });
  const admin = await connectAdmin(site);
  const lines = () => linesOf(site, 'announcements');
  return {
    ...{ chat, site, admin },
    announced: (settings = {}) => organise(site, 0, { announce: true, ...settings }, admin),
    posts: () => chat.posts.map(({ body, status }) => ({ ...JSON.parse(body), status })),
    allPosted: () => eventually(async () => (await lines()).length === 0),
    /** Gives the line once it has failed that often, and nothing is under way. */
    failed: (times) =>
      eventually(async () =>
        (await lines()).find((line) => line.failures >= times && line.pausedUntil > site.app.time.now()),
      ),
  };
}

describeOnBothStores('announcements', (kind) => {
  test('come in order and under the same ids once the chat is back, the last with the podium', async () => {
    const { chat, site, admin, announced, posts, allPosted, failed } = await siteWithChat(kind);
    chat.answer = () => [500];
    const cup = await announced({ name: 'Cup <!channel>', rounds: 1 });
    for (const name of ['@everyone', 'Ben']) await cup.enter(name);
    await cup.ask('start');
    const [board] = await cup.seated();
    await cup.play(board, board.names.indexOf('@everyone'));
    await cup.reaches(({ status }) => status === 'over');
    await failed(1);
    const [{ id }] = posts();
    expect(posts().filter((post) => post.id !== id)).toEqual([]);
    expect(site.logs.join('')).toContain('webhook_failed');

    chat.answer = () => [204];
    await site.skip(HOUR_MS);
    await allPosted();
    const url = `${site.url}t/${cup.id}`;
    const taken = posts().filter(({ status }) => status === 204);
    expect(taken).toEqual(
      [
        ['tournament.created', 'open', `New tournament: “Cup ＜!channel＞”\n${url}`],
        ['tournament.started', 'running', `“Cup ＜!channel＞” has begun.\n${url}`],
        ['tournament.finished', 'over', `“Cup ＜!channel＞” is over.\n${url}\n🥇 ＠everyone`],
      ].map(([event, status, text], index) => ({
        ...{ id: index === 0 ? id : expect.any(String), event, url, text, content: text, status: 204 },
        tournament: expect.objectContaining({ id: cup.id, name: 'Cup <!channel>', status }),
      })),
    );
    expect(new Set(taken.map((post) => post.id)).size).toBe(3);
    expect(chat.posts[0]).toMatchObject({
      path: `/hooks/${TOKEN}`,
      headers: { 'content-type': 'application/json' },
    });
    expect(JSON.stringify(posts())).not.toContain(cup.code);
    const answers = [await site.api('site'), await admin.send('admin:overview'), admin.frames];
    expect(JSON.stringify([answers, site.logs, await site.command(['export', '-'])])).not.toContain(TOKEN);
  });
});

test('a post is tried within a minute, then as late as a 429 says or after a restart, and is given up after a day', async () => {
  const { chat, site, announced, posts, allPosted, failed } = await siteWithChat();
  chat.answer = () => [429, { 'retry-after': '3000' }];
  await announced();
  const pauseAfter = async (times) => (await failed(times)).pausedUntil - site.app.time.now();
  expect(await pauseAfter(1)).toBeLessThan(60_000);
  for (let times = 2; times <= 6; times++) {
    await site.skip(4 * HOUR_MS);
    expect(await pauseAfter(times)).toBeGreaterThan(2_900_000);
  }
  // Its pause is now of minutes, which no wait in a test would outlast.
  const tries = posts().length;
  await site.restart();
  await eventually(() => posts().length > tries);
  await failed(7);
  chat.answer = () => [204];
  await site.skip(5 * HOUR_MS);
  await allPosted();
  expect(posts().filter(({ status }) => status === 204)).toEqual([]);
});

test('only an admin announces, nothing with a roster, and nothing that has been deleted', async () => {
  const { chat, site, admin, announced, posts, allPosted, failed } = await siteWithChat();
  const request = { name: 'Cup', format: 'swiss', game: 'bulls', announce: true };
  expect(await codeOf((await site.connect()).send('tournament:create', request))).toBe('forbidden');
  expect(await codeOf(admin.send('tournament:create', { ...request, roster: ['Ann'] }))).toBe('bad_request');
  const without = await connectAdmin(await startSite());
  expect((await without.send('tournament:create', request)).error.message).toContain('WEBHOOK_URL');

  await (await organise(site, 0, {}, admin)).ask('finish');
  const enrolled = await announced({
    language: 'zh-TW',
    startsAt: new Date(Date.now() + DAY_MS).toISOString(),
  });
  await allPosted();
  await enrolled.ask('enrol', { names: ['Ann'] });
  await enrolled.ask('finish');
  await allPosted();
  expect(posts()).toMatchObject([
    { tournament: { id: enrolled.id }, text: expect.stringMatching(/月.+日.+UTC/) },
  ]);

  chat.answer = () => [500];
  const deleted = await announced();
  await failed(1);
  await deleted.ask('delete');
  chat.answer = () => [204];
  await site.skip(HOUR_MS);
  await allPosted();
  expect(posts().filter(({ status }) => status === 204)).toEqual([]);
});

test('a wrong WEBHOOK_URL is refused without being quoted', async () => {
  for (const WEBHOOK_URL of [`example.test/${TOKEN}`, `https://name:${TOKEN}@example.test/`]) {
    expect(() => readConfig({ WEBHOOK_URL })).toThrow(/^WEBHOOK_URL /);
    expect(() => readConfig({ WEBHOOK_URL })).not.toThrow(TOKEN);
  }
});

test('no name mentions, links or formats anything, and a post fits Discord', async () => {
  const pieces = fc.constantFrom(
    ...[
      '@everyone',
      '@here',
      '<!channel>',
      '<@U024BE7LH>',
      '<@&1>',
      '<#C1>',
      '~town-square',
      '#tag',
      '&lt;',
      '\\x40',
    ],
    ...[
      '[a](b)',
      'https://',
      'example',
      '.test',
      '。test',
      'www.',
      'mailto:a',
      '**',
      '`',
      '||',
      '_',
      ':smile:',
      ' ',
      '{name}',
    ],
    ...['👨‍👩‍👧‍👦'.repeat(20), `q${'\u0316'.repeat(400)}`],
  );
  const name = fc
    .array(fc.oneof(pieces, fc.string({ unit: 'grapheme', maxLength: 4 }), fc.string({ maxLength: 4 })), {
      maxLength: 8,
    })
    .map((parts) => parts.join(''))
    .filter((typed) => parseName(typed, 1024).ok);
  const url = `https://example.test/${'a'.repeat(480)}`;
  const occasion = fc.record({
    event: fc.constantFrom(...ANNOUNCED_EVENTS),
    name,
    podium: fc.array(fc.record({ rank: fc.integer({ min: 1, max: 3 }), name }), {
      maxLength: 14,
      size: 'max',
    }),
  });
  const property = fc.property(occasion, fc.constantFrom(...LANGUAGE_TAGS), (told, language) => {
    const text = chatText({ ...told, start: null, url }, translatorFor(language));
    const [headline, link, ...places] = text.split('\n');
    expect(link).toBe(url);
    for (const line of [headline, ...places])
      expect(line).not.toMatch(/[@#<>&*_~`|[\]\\/]|:\S|[\p{L}\d][.。．｡][\p{L}\d]/u);
    expect(text.length).toBeLessThanOrEqual(2000);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

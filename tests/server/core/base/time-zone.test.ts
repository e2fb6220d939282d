import { readConfig } from '../../../../server/core/base/config.ts';
import { getJson } from '../../../support/player.ts';
import { newStore, spawnServer } from '../../../support/processes.ts';

test.each([
  ['Asia/Shanghai', 'Asia/Shanghai'],
  [' "Asia/Taipei" ', 'Asia/Taipei'],
  ["'asia / tokyo'", 'Asia/Tokyo'],
  ['America/New York', 'America/New_York'],
  [':Europe/London', 'Europe/London'],
  ['UTC', 'UTC'],
  ['', undefined],
])('TZ=%s is %s', (TZ, zone) => {
  expect(readConfig({ TZ }).timeZone).toBe(zone);
});

test.each(['Asia/Beijing', 'UTC+8', 'GMT+8', '+08:00', 'CST-8'])('TZ=%s stops the start', (TZ) => {
  expect(() => readConfig({ TZ })).toThrow(`TZ must be the name of a time zone`);
});

test('a quoted zone ends the day at its own midnight, and the banner names it', async () => {
  const server = await spawnServer({ ...(await newStore('sqlite')).env, TZ: '"Asia/Shanghai"' });
  const { nextInMs } = (await getJson(server.url, 'api/daily')).body;
  expect(Math.round((Date.now() + nextInMs) / 3_600_000) % 24).toBe(16);
  expect(server.output).toContain('midnight in Asia/Shanghai');
});

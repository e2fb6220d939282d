import { startSite } from '../../../support/site.ts';

test('the cookie is traded only with the site’s own pages, and signs no socket in', async () => {
  const friend = 'https://friend.example';
  const site = await startSite('sqlite', {
    PUBLIC_URL: 'https://games.example/club/',
    ALLOWED_ORIGINS: friend,
  });
  const ada = await site.connect();
  const { token } = ada.welcome;
  const post = (body, headers = {}) =>
    fetch(`${site.url}api/token`, {
      method: 'POST',
      body: JSON.stringify(body),
      headers: { 'content-type': 'application/json', origin: new URL(site.url).origin, ...headers },
    });

  const [cookie, ...attributes] = (await post({ token })).headers.get('set-cookie').split('; ');
  expect(attributes).toEqual(expect.arrayContaining(['HttpOnly', 'SameSite=Strict', 'Path=/club/api/token']));
  expect(await (await post({}, { cookie })).json()).toEqual({ token });
  expect(await (await post({})).json()).toEqual({ token: null });
  for (const headers of [{ origin: friend }, { origin: 'null' }, { 'sec-fetch-site': 'same-site' }])
    for (const body of [{}, { token: 'another' }])
      expect((await post(body, { cookie, ...headers })).status).toBe(403);
  expect((await post({ token: 'a; Path=/' })).status).toBe(400);
  expect((await site.connect({}, { extraHeaders: { cookie } })).id).not.toBe(ada.id);
  expect((await post({ token: null }, { cookie })).headers.get('set-cookie')).toMatch(/^[\w-]+=; .*1970/);
});

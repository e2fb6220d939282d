import { connectAdmin } from '../support/admin.ts';
import { PHONE, startBrowser } from '../support/browser.ts';
import { secret } from '../support/duel.ts';
import { openClub } from '../support/groups.ts';
import { asPlayer, checkScreen, press, shows } from '../support/pages.ts';
import { startPushService } from '../support/push.ts';
import { startReceiver } from '../support/receiver.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { eventually } from '../support/waiting.ts';

const SLOW = { game: 'bulls', clock: { daysPerMove: 3 } };
const QUESTION = 'Get a notification when it is your move?';
const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148';

/** Runs in the page. It stands in for the browser's link to its maker's push service, which no test may contact. */
function useOwnService({ endpoint, keys }) {
  const bytes = (text) => Uint8Array.fromBase64(text, { alphabet: 'base64url' }).buffer;
  const held = () =>
    localStorage.subscribedWith
      ? {
          endpoint,
          options: { applicationServerKey: bytes(localStorage.subscribedWith) },
          getKey: (name) => bytes(keys[name]),
          unsubscribe: async () => delete localStorage.subscribedWith,
        }
      : null;
  if (!('PushManager' in window)) return;
  // Chromium's headless shell has no place for notifications, and always denies them.
  Object.defineProperty(Notification, 'permission', { get: () => localStorage.permission ?? 'default' });
  Notification.requestPermission = async () => (localStorage.permission = 'granted');
  PushManager.prototype.getSubscription = async () => held();
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.subscribedWith = applicationServerKey;
    return held();
  };
}

const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

describeWith(['chromium'], 'notifications', () => {
  test('are offered on joining a slow match, reach the worker, follow the language and can be turned off', async () => {
    const service = await startPushService();
    const site = await startSite('sqlite', service.settings);
    const [ada, ming] = await Promise.all([site.connect({ name: 'Ada' }), site.connect({ name: 'Ming' })]);
    const { id, invite } = await ada.ask('match:create', SLOW);
    await ming.ask('match:join', { invite });
    await ming.act(id, secret('2736'));
    ming.close();
    const phone = service.newDevice();
    const stored = async () => (await site.app.store.read('push-subscribers', [ming.id]))[0];

    // By its loopback address the site is a secure context.
    const visit = await startBrowser(site);
    const page = await visit(`${site.url}m/${id}`, PHONE, async (context) => {
      await asPlayer(ming.welcome.token)(context);
      await context.addInitScript(useOwnService, phone.subscription);
    });
    await shows(page, QUESTION);
    await checkScreen(page, 'push-offer');
    expect([await stored(), await page.evaluate('Notification.permission')]).toEqual([null, 'default']);
    await press(page, 'Notify me');
    await shows(page, 'Notifications are on for this device.');
    expect(await page.evaluate('localStorage.subscribedWith')).toBe((await site.api('site')).pushKey);

    await setHidden(page, true);
    await eventually(async () => !(await site.app.store.hasPageInView(ming.id)));
    await ada.act(id, secret('5091'));
    const move = await phone.gets(1);
    await ada.ask('match:resign', { id });
    const result = await phone.gets(2);

    const cdp = await page.context().newCDPSession(page);
    const registered = new Promise((resolve) =>
      cdp.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
        const own = registrations.find(({ scopeURL }) => scopeURL === site.url);
        if (own) resolve(own.registrationId);
      }),
    );
    await cdp.send('ServiceWorker.enable');
    const to = { origin: new URL(site.url).origin, registrationId: await registered };
    const [worker] = page.context().serviceWorkers();
    await worker.evaluate(() => {
      [self.shown, self.badges] = [[], []];
      self.navigator.setAppBadge = async (count) => self.badges.push(count);
      self.registration.showNotification = async (title, options) => self.shown.push({ title, ...options });
    });
    for (const [index, message] of [move, result].entries()) {
      await cdp.send('ServiceWorker.deliverPushMessage', { ...to, data: JSON.stringify(message) });
      await eventually(async () => (await worker.evaluate('self.badges.length')) > index);
    }
    const tag = `${site.url}m/${id}`;
    expect(await worker.evaluate('self.shown')).toMatchObject([
      { title: 'Your move', body: 'Against Ada', tag },
      { title: 'You won your match', tag },
    ]);

    expect(await worker.evaluate('self.badges')).toEqual([1, 0]);

    // Only a real tap may open or focus a window, so the worker is asked which it would.
    const tap = () =>
      worker.evaluate(
        (tag) =>
          new Promise((resolve) => {
            self.clients.openWindow = async (url) => resolve(`open ${url}`);
            WindowClient.prototype.focus = async function () {
              resolve(`focus ${this.url}`);
            };
            const parts = { notification: { tag, close() {} }, waitUntil() {} };
            self.dispatchEvent(Object.assign(new Event('notificationclick'), parts));
          }),
        tag,
      );
    expect(await tap()).toBe(`focus ${tag}`);
    await page.goto(`${site.url}me`);
    expect(await tap()).toBe(`open ${tag}`);

    await page.getByRole('checkbox', { name: 'Notify me on this device', checked: true }).waitFor();
    await checkScreen(page, 'push-settings');
    await page.getByRole('combobox').selectOption('zh-Hant');
    await eventually(async () => (await stored()).includes('zh-Hant'));
    await page.getByRole('checkbox', { name: '在這台裝置上通知我' }).click();
    await eventually(async () => (await stored()) === null);
    await page.getByRole('checkbox', { name: '在這台裝置上通知我', checked: false }).waitFor();
    await checkScreen(page, 'push-settings-zh');
  });

  test('where they cannot work, the page says what would make them', async () => {
    const site = await startSite();
    const ada = await site.connect({ name: 'Ada' });
    const { id } = await ada.ask('match:create', SLOW);
    const club = await openClub(site, []);
    await ada.ask('group:join', { code: club.code });
    const visit = await startBrowser(site);
    const withoutPush = async (context) => {
      await asPlayer(ada.welcome.token)(context);
      await context.addInitScript(() => {
        delete window.PushManager;
        Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });
      });
    };
    for (const [path, userAgent, remedy] of [
      [`g/${club.id}`, IPHONE, /Add to Home Screen/],
      [`m/${id}`, `${IPHONE} MicroMessenger/8.0`, /your phone’s own browser/],
    ]) {
      const page = await visit(site.url + path, { ...PHONE, userAgent }, withoutPush);
      await shows(page, remedy);
      await checkScreen(page, `push-remedy-${path[0]}`);
      expect(await page.getByRole('button', { name: 'Notify me' }).count()).toBe(0);
      await press(page, 'Not now');
      await page.getByText(remedy).waitFor({ state: 'detached' });
    }
    await shows(await visit('me'), /starts with https/);
  });

  test('an admin of a site with a webhook can have a tournament announced, unless it has a class list', async () => {
    const chat = await startReceiver();
    const site = await startSite('sqlite', { WEBHOOK_URL: chat.origin });
    const visit = await startBrowser(site);
    const page = await visit('organise', {}, asPlayer((await connectAdmin(site)).welcome.token));
    const announce = page.getByRole('checkbox', { name: 'Announce it in the site’s chat' });
    await announce.check();
    await checkScreen(page, 'organise-announce');
    await page.getByLabel('Class list (optional)').fill('Ann');
    await announce.waitFor({ state: 'detached' });
    await page.getByLabel('Class list (optional)').fill('');
    await press(page, 'Get the code');
    const { body } = await eventually(() => chat.posts[0]);
    expect(JSON.parse(body)).toMatchObject({ event: 'tournament.created' });
  });
});

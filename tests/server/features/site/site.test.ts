import { connectAdmin } from '../../../support/admin.ts';
import { serve, startSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { eventually } from '../../../support/waiting.ts';
const codeOf = async (player, name, payload) => (await player.send(name, payload)).error?.code;

describeOnBothStores('the site', (kind) => {
  test('the site’s name and notice reach every server’s pages, as text', async () => {
    const site = await startSite(kind);
    const other = kind === 'redis' ? await serve(site.storeEnv) : site;
    const [admin, ada] = [await connectAdmin(site), await other.connect()];
    expect((await ada.send('site:watch')).site).toEqual({ name: 'duelhall', notice: '', access: 'open' });
    await admin.ask('admin:site', { name: ' <b>"棋社"</b> ', notice: 'Two\r\nlines' });
    const settings = { name: '<b>"棋社"</b>', notice: 'Two lines', access: 'open' };
    expect(await eventually(() => ada.events('site:update').at(-1))).toEqual(settings);
    expect(await (await fetch(other.url)).text()).toContain('&#60;b&#62;&#34;棋社');
    expect(await codeOf(admin, 'admin:site', { name: 'x'.repeat(41) })).toBe('bad_request');
    await admin.ask('admin:site', { name: '' });
    expect(await other.api('site')).toMatchObject({ name: 'duelhall', notice: 'Two lines' });
  });
});

import { connectPlayer, startDuel } from '../support/player.ts';
import { emptyStore, runCli, spawnServer } from '../support/processes.ts';
import { allSent, startPushService } from '../support/push.ts';
import { linesOf, startReceiver } from '../support/receiver.ts';
import { test } from '../support/side-by-side.ts';
import { serve } from '../support/site.ts';
import { describeOnBothStores } from '../support/suites.ts';
import { askTournament } from '../support/tournament.ts';
import { eventually } from '../support/waiting.ts';

describeOnBothStores('a server that is killed', (kind) => {
  test('with one post refused and another under way loses no notification and no announcement', async () => {
    const [service, chat] = await Promise.all([startPushService(), startReceiver()]);
    const env = { ...(await emptyStore(kind)), ...service.settings, WEBHOOK_URL: `${chat.origin}/hook` };
    const server = await spawnServer(env);
    const [ada, ming, host] = await Promise.all([0, 1, 2].map(() => connectPlayer(server.url)));
    await host.ask('admin:claim', { code: /admin#(\S+)/.exec((await runCli(['admin'], env)).stdout)[1] });
    const phones = [await service.subscribe(ada), await service.subscribe(ming)];
    service.answer = ({ path }) => (path === phones[0].path ? [500] : null);
    chat.answer = () => null;

    const id = await startDuel(ada, ming, { game: 'bulls', clock: { daysPerMove: 1 } });
    const request = { name: 'Cup', format: 'swiss', game: 'bulls', announce: true };
    await askTournament(host, 'finish', { id: (await askTournament(host, 'create', request)).id });
    await eventually(() => chat.posts.length > 0 && phones.every((phone) => phone.tries().length > 0));
    await server.kill();

    // Time moves past the leases first. Moving it under a post would end that post's lease too, and send it twice.
    service.answer = chat.answer = () => [500];
    const between = await serve(env);
    await between.skip(55_000);
    await between.stop();

    service.answer = chat.answer = () => [201];
    // On Redis two servers take over, and only one of them may send each.
    const [site] = await Promise.all((kind === 'redis' ? [env, env] : [env]).map((each) => serve(each)));
    await allSent(site);
    await eventually(async () => (await linesOf(site, 'announcements')).length === 0);
    for (const phone of phones)
      expect(phone.taken()).toMatchObject([{ kind: 'your_move', url: `${server.url}m/${id}` }]);
    const [cutOff, ...later] = chat.posts.map(({ body, status }) => ({ ...JSON.parse(body), status }));
    expect(later.filter(({ status }) => status === 201)).toMatchObject([
      { event: 'tournament.created', id: cutOff.id },
      { event: 'tournament.finished' },
    ]);
  });
});

import { openDuel, twoPlayers } from '../support/duel.ts';
import { startSite } from '../support/site.ts';
import { describeOnBothStores } from '../support/suites.ts';

/** Far more than the network's buffers hold, so reaching it means that the server is hoarding. */
const MOST_VIEWS = 60_000;

describeOnBothStores('a spectator who stops reading', (kind) => {
  test('is dropped once the network’s buffers are full, and the players go on', async () => {
    const site = await startSite(kind, { RATE_LIMIT: 'off' });
    const [ada, ming] = await twoPlayers(site);
    const id = await openDuel(ada, ming);
    const fan = await site.connect();
    await fan.ask('match:watch', { id });
    const { ws } = fan.socket.io.engine.transport;
    ws.pause();

    let views = 0;
    while ((await ada.ask('match:watch', { id })).spectators === 1 && views < MOST_VIEWS) {
      for (let count = 0; count < 500; count++, views++) fan.socket.emit('match:watch', { id });
    }
    ws.terminate();
    expect(views).toBeGreaterThan(0);
    expect(views).toBeLessThan(MOST_VIEWS);
    expect((await ming.ask('match:resign', { id })).result.winner).toBe(0);
  });
});

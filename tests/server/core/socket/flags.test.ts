import { guess, openDuel } from '../../../support/duel.ts';
import { startSite } from '../../../support/site.ts';

test('a handshake’s yes or no may be a string, and is otherwise refused', async () => {
  const site = await startSite();
  for (const bot of [true, 'true', false, 'false'])
    expect((await site.connect({ bot })).welcome.player.bot).toBe(String(bot) === 'true');
  for (const name of ['bot', 'patches'])
    for (const value of [1, 'yes', '', {}])
      await expect(site.connect({ [name]: value })).rejects.toMatchObject({
        data: { code: 'bad_request', message: `auth.${name} must be true or false.` },
      });

  const [ada, ming, fan] = await Promise.all([{}, {}, { patches: 'true' }].map((auth) => site.connect(auth)));
  const id = await openDuel(ada, ming);
  await fan.ask('match:watch', { id });
  const patch = new Promise((resolve) => fan.socket.once('patch', resolve));
  await ada.act(id, guess('0123'));
  expect(await patch).toBeDefined();
});

import { hostWins } from './duel.ts';
import { eventually } from './waiting.ts';

const DUEL = { game: 'gomoku' };

/** Adds the kinds of record that only rare or passing things leave. Clearing a board comes before other duels of its game. */
export async function furnishCorners(site) {
  const [ren, sol, tam] = await Promise.all(['Ren', 'Sol', 'Tam'].map((name) => site.connect({ name })));
  const rematch = await hostWins(ren, sol);
  await site.command(['clear-board', 'bulls', '--yes']);
  const [{ id: season }] = (await site.api('seasons/bulls')).seasons;
  await ren.ask('match:rematch', { id: rematch });

  const phone = await site.connect({ transfer: (await sol.send('player:transfer')).code });
  await sol.ask('player:sign-out', { others: true });
  await sol.ask('player:transfer');

  const admin = await site.connect({ name: 'Admin' });
  await admin.ask('admin:claim', { code: /admin#(\S+)/.exec(await site.command(['admin']))[1] });
  await admin.ask('admin:recover', { id: tam.id });
  await admin.ask('player:delete');
  await tam.ask('match:create', { ...DUEL, actionId: 'once' });

  const bots = await Promise.all([0, 1].map(() => site.connect({ bot: true })));
  const strangers = await Promise.all([0, 1].map(() => site.connect()));
  for (const [pair, request] of [
    [bots, { ladder: true }],
    [strangers, {}],
  ] as const) {
    for (const player of pair) await player.ask('queue:join', { ...DUEL, ...request });
    const { id } = await eventually(() => pair[0].events('queue:matched')[0]);
    await pair[0].ask('match:abort', { id });
  }
  await tam.ask('queue:join', { game: 'snake' });

  const leaver = await site.connect({ name: 'Leaver' });
  const left = await hostWins(leaver, sol, { rated: false });
  await leaver.ask('player:delete');

  return {
    season: { id: season, face: await site.api(`seasons/bulls/${season}`) },
    rematch: { id: rematch, tokens: [ren.welcome.token, sol.welcome.token] },
    revokedToken: phone.welcome.token,
    left,
  };
}

export async function expectCorners(site, { season, rematch, revokedToken, left }) {
  expect(await site.api(`seasons/bulls/${season.id}`)).toMatchObject(season.face);
  const [, sol] = await Promise.all(rematch.tokens.map((token) => site.connect({ token })));
  expect((await sol.send('inbox:watch')).inbox.rematches).toMatchObject([{ id: rematch.id }]);
  await expect(site.connect({ token: revokedToken })).rejects.toMatchObject({
    data: { code: 'unknown_token' },
  });
  expect((await site.api(`matches/${left}`)).match.seats[0].player).toMatchObject({
    name: '',
    deleted: true,
  });
}

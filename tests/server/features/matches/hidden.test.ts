import { guess, playRound, secret } from '../../../support/duel.ts';
import { startSite } from '../../../support/site.ts';
import { eventually } from '../../../support/waiting.ts';

/** Ids are random, and times follow the clock. */
const normalised = (value) =>
  JSON.stringify(value, (key, field) =>
    /Ms$|At$|^(at|id|match|entrant|entrants|version|spectators|online)$/.test(key) ? undefined : field,
  );

/** A listed tournament's match up to a pending guess. Gives all that the opponent, the organiser and a spectator were sent. */
async function seenByOthers(hiddenSecret: string, hiddenGuess: string) {
  const site = await startSite();
  const [ada, ming, organiser, fan] = await Promise.all(
    ['Ada', 'Ming', 'Org', 'Fan'].map((name) => site.connect({ name, patches: name !== 'Ada' })),
  );
  const others = [ming, organiser, fan];
  const request = { name: 'Cup', format: 'knockout', game: 'bulls', options: { length: 6 }, listed: true };
  const { tournament } = await organiser.send('tournament:create', request);
  const topics = [
    ['lobby:watch', {}],
    ['inbox:watch', {}],
    ['tournament:watch', { id: tournament.id }],
  ];
  for (const viewer of others) for (const [name, payload] of topics) await viewer.ask(name, payload);
  await ada.ask('tournament:join', { id: tournament.id, name: 'First' });
  await ming.ask('tournament:join', { id: tournament.id, name: 'Second' });
  const { invite } = await ada.ask('match:create', { game: 'gomoku', listed: true });
  await organiser.ask('tournament:start', { id: tournament.id });
  const { id } = await eventually(() => ada.events('tournament:paired')[0]);

  const plain = await ming.again();
  for (const viewer of [ada, plain, ...others]) await viewer.ask('match:watch', { id });
  await playRound(id, [ada, plain], [secret(hiddenSecret), secret('546370')]);
  const seat = ada.view(id).you;
  const patchesSince = others.map((viewer) => viewer.events('patch').length);
  await ada.act(id, guess(hiddenGuess));
  await plain.sees(id, (view) => view.turn === 1 && !view.seats[seat].toAct);

  const views = [];
  for (const viewer of others)
    for (const [name, payload] of [...topics.slice(1), ['match:watch', { id }]])
      views.push(await viewer.send(name, payload));
  views.push(
    await eventually(async () => {
      const { lobby } = await fan.send('lobby:watch');
      return lobby.live.some(({ seats }) => seats.filter(({ toAct }) => toAct).length === 1) && lobby.live;
    }),
  );
  const routes = await Promise.all(
    ['', '/standings', '/rounds/1'].map((path) => site.api(`tournaments/${tournament.id}${path}`)),
  );
  const lastPatches = others.map((viewer, index) =>
    viewer
      .events('patch')
      .slice(patchesSince[index])
      .map(([, , patch]) => patch)
      .find((patch) => patch.seats?.[0][seat].toAct === false),
  );

  const { seed } = JSON.parse((await site.app.store.readMatch(id)).snapshot).match;
  const leaks = (seen, hidden) => hidden.filter((text) => JSON.stringify(seen).includes(`"${text}"`));
  expect(leaks(ada.frames, [hiddenSecret, hiddenGuess, invite])).toHaveLength(3);
  expect(
    leaks(
      [others.map(({ frames }) => frames), routes, site.logs],
      [hiddenSecret, hiddenGuess, invite, seed, ada.welcome.token],
    ),
  ).toEqual([]);
  expect(leaks([ming.frames, fan.frames, routes, site.logs], [tournament.code])).toEqual([]);
  expect(lastPatches).not.toContain(undefined);
  return {
    seat,
    seen: JSON.parse(
      normalised([views, routes, lastPatches]).replaceAll(tournament.code, 'CODE').replaceAll(id, 'ID'),
    ),
  };
}

test('what is hidden changes nothing in another viewer’s patches, lobby, inbox or tournament', async () => {
  const miss = await seenByOthers('918273', '102938');
  let hit;
  // This guess scores 5A0B, which must not show before the round closes. Seats may be drawn at random.
  while (hit?.seat !== miss.seat) hit = await seenByOthers('746152', '546371');
  expect(hit.seen).toEqual(miss.seen);
});

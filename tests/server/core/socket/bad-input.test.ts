import { once } from 'node:events';
import fc from 'fast-check';
import { REQUESTS } from '../../../../shared/protocol/requests.ts';
import { guess, openDuel, playRound, secret, twoPlayers } from '../../../support/duel.ts';
import { getJson } from '../../../support/player.ts';
import { startSite } from '../../../support/site.ts';

test('each bad request gets the contract’s error, in the contract’s order, and costs nothing', async () => {
  const site = await startSite('sqlite', { RATE_LIMIT: 'off' });
  const [ada, ming] = await twoPlayers(site);
  const fan = await site.connect();
  const id = await openDuel(ada, ming, { clock: null });
  const waiting = await ada.ask('match:create', { game: 'bulls' });
  const move = (more) => ({ id, actionId: 'x', turn: 1, action: guess('0123'), ...more });
  const before = await ada.ask('match:watch', { id });

  for (const [who, event, payload, code, reason] of [
    [ada, 'match:act', move({ action: { type: 'guess', code: 1234 } }), 'bad_request'],
    [fan, 'match:act', move({ action: { type: 'dance' } }), 'bad_request'],
    [ada, 'match:act', move({ actionId: 'x'.repeat(65) }), 'bad_request'],
    [ada, 'match:act', move({ id: 'nowhere2' }), 'not_found'],
    [fan, 'match:act', move({ turn: 9 }), 'not_seated'],
    [ada, 'match:act', move({ turn: 0, action: guess('11') }), 'wrong_turn'],
    [ada, 'match:act', move({ id: waiting.id, turn: 0, action: secret('0123') }), 'wrong_turn'],
    [ada, 'match:act', move({ action: secret('0123') }), 'illegal_move', 'secrets_set'],
    [ada, 'match:act', move({ action: guess('12a') }), 'invalid_code', 'not_digits'],
    [ada, 'match:act', move({ action: guess('11234') }), 'invalid_code', 'length'],
    [ada, 'match:act', move({ action: guess('1123') }), 'invalid_code', 'repeats'],
    [ada, 'match:rematch', { id }, 'too_early'],
    [ada, 'match:claim', { id }, 'too_early'],
    [fan, 'match:resign', { id }, 'not_seated'],
    [ada, 'match:create', { game: 'chess' }, 'bad_request'],
    [ada, 'match:create', { game: 'bulls', preset: 'constructor' }, 'bad_request'],
    [ada, 'match:create', { game: 'bulls', options: { length: 7 } }, 'bad_request'],
    [ada, 'match:create', { game: 'bulls', options: { colour: 'red' } }, 'bad_request'],
    [ada, 'match:create', { game: 'bulls', clock: { initialMs: 4999, incrementMs: 0 } }, 'bad_request'],
    [
      ada,
      'match:create',
      { game: 'bulls', opponent: 'none', clock: { initialMs: 5000, incrementMs: 0 } },
      'bad_request',
    ],
    [ada, 'match:create', { game: 'snake', clock: { initialMs: 5000, incrementMs: 0 } }, 'bad_request'],
    [ada, 'match:create', { game: 'gomoku', opponent: 'none' }, 'bad_request'],
    [ada, 'queue:join', { game: 'bulls', preset: 'none' }, 'bad_request'],
    [ada, 'player:rename', { name: ' ' }, 'invalid_name'],
    [ada, 'toString', {}, 'bad_request'],
  ]) {
    const { error } = await who.send(event, payload);
    expect([event, payload, error?.code, error?.reason]).toEqual([event, payload, code, reason]);
    expect(error.message.length).toBeGreaterThan(10);
  }

  expect(await ada.ask('match:watch', { id })).toMatchObject({
    version: before.version,
    state: before.state,
  });
  const typed = await ada.ask('match:act', move({ action: guess('０ １，２－３'), unknown: true }));
  expect(typed.state.guesses[0]).toEqual([{ guess: '0123', a: 0, b: 2 }]);
  expect((await ada.act(id, guess('4567'))).error.code).toBe('wrong_turn');
  await expect(site.connect({ name: 'a\u202e' })).rejects.toMatchObject({ data: { code: 'invalid_name' } });
});

test('any arguments at all get an error or are ignored, and nobody else notices', async () => {
  const site = await startSite('sqlite', { RATE_LIMIT: 'off' });
  const [ada, ming] = await twoPlayers(site);
  const id = await openDuel(ada, ming);
  const rogue = await site.connect();
  const field = fc.constantFrom('id', 'game', 'invite', 'action', 'options', 'turn', 'name', '__proto__');
  const values = [
    null,
    [],
    7,
    'x',
    Buffer.from('binary'),
    { id: '\u0000' },
    { invite: '\ud800' },
    ...fc.sample(fc.dictionary(field, fc.jsonValue()), { seed: 7, numRuns: 40 }),
  ];
  for (const event of Object.keys(REQUESTS).filter((name) => name.startsWith('match:'))) {
    for (const value of values) rogue.socket.emit(event, value);
    rogue.socket.emit(event);
    const acks = await Promise.all(values.map((value) => rogue.send(event, value)));
    expect(acks.filter((ack) => ack.ok && event !== 'match:unwatch')).toEqual([]);
    expect(acks.filter((ack) => ['internal', 'unavailable'].includes(ack.error?.code))).toEqual([]);
  }
  rogue.socket.emit('error', new Error('x'));
  rogue.socket.emit(42, 1, 2, 3);
  rogue.socket.emit('player:rename', { name: 'x'.repeat(8200) });
  await once(rogue.socket, 'disconnect');
  await playRound(id, [ada, ming], [guess('0123'), guess('4567')]);
  expect(ada.view(id).turn).toBe(2);
});

test('one connection’s requests apply in the order sent, without waiting for acks', async () => {
  const site = await startSite();
  const [ada, ming] = await twoPlayers(site);
  const { id, invite } = await ada.ask('match:create', { game: 'bulls' });
  const acks = await Promise.all([
    ming.send('match:join', { invite }),
    ming.act(id, secret('0123')),
    ming.act(id, secret('4567')),
    ming.send('match:unwatch', { id }),
  ]);
  expect(acks.map((ack) => ack.error?.code)).toEqual([undefined, undefined, 'wrong_turn', undefined]);
  const heard = ming.frames.length;
  await ada.ask('match:resign', { id });
  await ming.ask('queue:leave');
  expect(ming.frames.slice(heard).map(({ event }) => event)).toEqual(['ack']);
});

test.each([
  ['matches/nowhere2', 404, 'not_found'],
  ['matches/%E0%A4%A', 400, 'bad_request'],
  ['matches/%00', 404, 'not_found'],
  ['matches/live?limit=-1', 400, 'bad_request'],
  ['matches/live?offset=1&offset=2', 400, 'bad_request'],
  ['players/nobody', 404, 'not_found'],
  ['players/nobody/matches', 404, 'not_found'],
  ['leaderboards/chess', 404, 'not_found'],
  ['records/gomoku/classic', 404, 'not_found'],
  ['records/snake/classic?sort=tries', 400, 'bad_request'],
  ['nothing', 404, 'not_found'],
])('/api/%s is %i', async (path, status, code) => {
  const site = await startSite();
  expect(await getJson(site.url, `api/${path}`)).toMatchObject({ status, body: { error: { code } } });
});

test('no frame, answer or log holds a secret, a pending guess, an invite or a token', async () => {
  const site = await startSite();
  const [ada, ming] = await twoPlayers(site);
  const fan = await site.connect();
  const { id, invite } = await ada.ask('match:create', {
    game: 'bulls',
    options: { length: 6 },
    listed: true,
  });
  await fan.ask('match:watch', { id });
  await ming.ask('match:join', { invite });
  await ada.sees(id, (view) => view.status === 'playing');
  await playRound(id, [ada, ming], [secret('918273'), secret('546370')]);
  await ada.act(id, guess('102938'));
  await Promise.all(
    [ming, fan].map((viewer) => viewer.sees(id, (view) => view.turn === 1 && !view.seats[0].toAct)),
  );
  const paths = [
    `matches/${id}`,
    `matches/${id}/replay`,
    `matches/${id}/analysis`,
    'matches/live',
    `players/${ada.id}`,
  ];
  const answers = await Promise.all(paths.map((path) => site.api(path)));
  expect([answers[1].error.code, answers[2].error.code]).toEqual(['too_early', 'too_early']);

  const leaks = (seen, hidden) => hidden.filter((text) => JSON.stringify(seen).includes(text));
  const adas = ['918273', '102938', invite, ada.welcome.token];
  expect(leaks(ada.frames, adas)).toEqual(adas);
  expect(leaks(ming.frames, adas)).toEqual([]);
  expect(leaks([fan.frames, answers, site.logs], [...adas, '546370'])).toEqual([]);
});

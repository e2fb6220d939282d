import { place } from '../shared/games/gomoku/positions.ts';
import { guess, secret } from '../support/duel.ts';
import { openClass } from '../support/groups.ts';
import { startFirefox, startWebKit } from '../support/other-browsers/drivers.ts';
import { startGate } from '../support/other-browsers/gate.ts';
import { Visitor } from '../support/other-browsers/visitor.ts';
import { connectPlayer, type Player } from '../support/player.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { askTournament } from '../support/tournament.ts';
import { eventually } from '../support/waiting.ts';

/** The visitor takes seat 1, by the host's link. */
async function joinDuel(visitor: Visitor, host: Player, request: object) {
  const { id, invite } = await host.ask('match:create', request);
  await visitor.open(`join/${invite}`);
  await visitor.click('button', 'Join');
  await host.sees(id, (view) => view.status === 'playing');
  return id;
}

async function playBulls(visitor: Visitor, host: Player, save) {
  const id = await joinDuel(visitor, host, { game: 'bulls' });
  async function looksOf(code: string) {
    await visitor.read('textbox', 'Your secret', 'element.focus()');
    await visitor.press(...Array(4).fill('Backspace'), ...code);
    return visitor.picture('textbox', 'Your secret');
  }
  expect((await looksOf('1234')) === (await looksOf('2736'))).toBe(false);
  await visitor.click('*', 'Hide my secret');
  expect((await looksOf('1234')) === (await looksOf('2736'))).toBe(true);
  await save('masked');
  await visitor.click('button', 'Set secret');
  await host.act(id, secret('5091'));
  await host.sees(id, (view) => view.turn === 1);
  await host.act(id, guess('0123'));

  await visitor.read('textbox', 'Your guess', 'element');
  expect(await visitor.evaluate('return document.body.innerText.replace(/\\s/g, "")')).not.toContain('2736');
  for (const digit of '5091') await visitor.click('button', digit);
  await visitor.click('button', 'Guess');
  expect((await host.sees(id, (view) => view.result)).result.winner).toBe(1);
  await visitor.shows('You win');
  await save('bulls');
}

async function playGomoku(visitor: Visitor, host: Player, save) {
  const id = await joinDuel(visitor, host, { game: 'gomoku', options: { size: 9 } });
  for (let view = host.view(id), stones = 0; !view.result;) {
    const { turn, state, seats } = view;
    if (seats[0].toAct) {
      await host.act(id, place((state.moves.length >> 1) * 2, 0));
    } else {
      await visitor.shows('Your move');
      // The first by pointer, on the middle point, and the rest by keyboard, to its right.
      if (stones++ === 0) await visitor.click('application', /./);
      else await visitor.press('ArrowRight', 'Enter');
      await visitor.shows(/Waiting for Ada|You win/);
    }
    view = await host.sees(id, (later) => later.turn > turn || later.result);
  }
  expect(host.view(id).result.winner).toBe(1);
  await visitor.shows('You win');
  await save('gomoku');
}

async function playSnake(visitor: Visitor, host: Player, save) {
  const id = await joinDuel(visitor, host, { game: 'snake' });
  await visitor.click('button', 'Ready');
  await host.act(id, { type: 'ready' });
  await host.sees(id, ({ state }) => state.phase === 'countdown');
  // The page may learn of the countdown later than the host does.
  await eventually(() => visitor.press('ArrowUp').then(() => host.view(id).state.snakes[1].heading === 'up'));
  await host.sees(id, (view) => view.result);
  await visitor.read('button', 'Rematch', 'element');
  const colours = await visitor.evaluate(`
    const canvas = document.querySelector('canvas');
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;`);
  expect(colours).toBeGreaterThan(4);
  await save('snake');
}

async function raceAsPupil(visitor: Visitor, host: Player, save, site) {
  const group = await openClass(site, ['Ben Li', '王小明'], host);
  const { id } = await group.hold({ format: 'race', secrets: ['5091'], minutes: 60 });
  const pin = [...group.authOf('王小明').pin];
  await visitor.open(`join/${group.code}`);
  await visitor.click('button', '王小明');
  for (const digit of pin.slice(0, -1)) await visitor.click('button', digit);
  await save('pin');
  await visitor.reloadsBy(() => visitor.click('button', pin.at(-1)));
  await visitor.shows('You’re in!');
  await askTournament(host, 'start', { id });

  for (const digit of '5019') await visitor.click('button', digit);
  await visitor.click('button', 'Guess');
  await eventually(async () => (await askTournament(host, 'watch', { id })).progress?.[0]?.tries === 1);
  // A reload is not a reopened tab, which would sign the pupil out.
  await visitor.reloadsBy(() => visitor.evaluate('setTimeout(() => location.reload(), 100)'));
  await visitor.read('timer', 'Time left in this round', 'element');
  for (const digit of '5091') await visitor.click('button', digit);
  await save('race');
  await visitor.click('button', 'Guess');
  await visitor.shows('You came first');
  const { standings } = await askTournament(host, 'watch', { id });
  expect(standings).toMatchObject([{ name: '王小明', race: { solved: 1, tries: 2 } }]);

  await visitor.reloadsBy(() => visitor.click('button', /^Not me/));
  await visitor.shows('Tap your name');
  expect(await visitor.evaluate("return sessionStorage.getItem('duelhall:/:pupil')")).toBeNull();
}

async function enterTournament(visitor: Visitor, host: Player, save) {
  const request = { actionId: 'cup', name: 'Friday cup', game: 'bulls', format: 'swiss' };
  const { id, code } = (await host.send('tournament:create', request)).tournament;
  await host.ask('tournament:join', { code, name: 'Ada' });
  await visitor.open(`join/${code}`);
  await visitor.read('textbox', 'Your name', '(element.focus(), element.select())');
  await visitor.press(...'Grace');
  await visitor.click('button', 'Enter');
  await visitor.shows('You’re in!');
  await save('entered');
  await host.ask('tournament:start', { id });
  await visitor.read('textbox', 'Your secret', 'element');
  // The same player throughout, so the browser has kept its token over every page load, and a pupil's sitting.
  const first = host.events('match:update').find((view) => view.result).seats[1].player;
  const token = await visitor.read('textbox', 'Your secret', "localStorage.getItem('duelhall:/:token')");
  const grace = await connectPlayer(host.url, { token });
  expect(grace.id).toBe(first.id);
  expect((await grace.send('tournament:watch', { id })).tournament.you.name).toBe('Grace');
}

describe.each([
  ['Firefox', ['firefox'], startFirefox],
  ['WebKit', ['webkit', 'xvfb'], startWebKit],
])('%s', (name, programs, start) => {
  describeWith(programs, 'on plain http', () => {
    test('plays a duel of each game, masks a secret, races as a pupil, and enters a tournament as its own player', async () => {
      const site = await startSite();
      const host = await site.connect({ name: 'Ada' });
      const visitor = new Visitor(await start(await startGate(site)), site);
      const save = (screen: string) => visitor.saveScreen(`${name}-${screen}`);
      await visitor.open();
      await visitor.shows('1A2B');
      expect(await visitor.evaluate('return isSecureContext')).toBe(false);
      await save('home');

      for (const play of [playBulls, playGomoku, playSnake, raceAsPupil, enterTournament])
        await play(visitor, host, save, site);
      expect(await visitor.scriptErrors()).toEqual([]);
    });
  });
});

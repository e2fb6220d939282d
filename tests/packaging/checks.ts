// What every way of running duelhall must pass.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/steps.js';
import { scratchFolder } from '../support/cleanup.ts';
import { guess, hostWins, openDuel, playRound, secret, SECRETS } from '../support/duel.ts';
import { connectPlayer, getJson, type Player } from '../support/player.ts';
import { eventually } from '../support/waiting.ts';

/** Many modules load on demand, so only loading them all shows that none needs a developer's package. */
export function checkModules(installed: string, node = process.execPath) {
  const sources = readdirSync(join(ROOT, 'server'), { recursive: true }).filter((file) =>
    /(?<!\.d)\.ts$/.test(file),
  );
  const built = sources
    .filter((file) => file !== 'cli.ts')
    .map((file) => join(installed, 'dist/server', file.replace(/ts$/, 'js')));
  assert.deepEqual(
    built.filter((file) => !existsSync(file)),
    [],
  );
  const user = scratchFolder();
  mkdirSync(join(user, 'node_modules'));
  symlinkSync(installed, join(user, 'node_modules/duelhall'));
  const { exports } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  const names = [...built, ...Object.keys(exports).map((name) => `duelhall${name.slice(1)}`)];
  const program = `for (const name of ${JSON.stringify(names)}) await import(name); process.exit();`;
  execFileSync(node, ['--input-type=module', '--eval', program], { cwd: user, stdio: 'inherit' });
}

/** Fetches the pages' files, and plays two bots, a duel and a tournament's first pairing. */
export async function checkPlay(url: string, installed: string) {
  assert.match(await (await fetch(url)).text(), /<script[^>]+assets\//);
  for (const file of readdirSync(join(installed, 'dist/web/assets')))
    assert.equal((await fetch(`${url}assets/${file}`, { method: 'HEAD' })).status, 200, file);

  const [ada, ming] = await Promise.all([connectPlayer(url), connectPlayer(url)]);
  const againstBot = (game) => ada.ask('match:create', { game, opponent: 'bot', level: 'hard' });
  const bulls = await againstBot('bulls');
  await ada.act(bulls.id, secret('5091'));
  await ada.sees(bulls.id, (view) => view.turn === 1);
  const gomoku = await againstBot('gomoku');
  await ada.sees(gomoku.id, (view) => view.seats[view.you].toAct);
  await ada.act(gomoku.id, { type: 'place', x: 0, y: 0 });
  await ada.sees(gomoku.id, (view) => view.state.moves.length >= 2 && view.seats[view.you].toAct);
  const id = await hostWins(ada, ming);
  await eventually(async () => (await getJson(url, `api/matches/${id}/analysis`)).status === 200);

  const { tournament } = await ada.send('tournament:create', {
    actionId: '1',
    name: 'Cup',
    game: 'bulls',
    format: 'swiss',
  });
  for (const [name, player] of Object.entries({ ada, ming }))
    await player.ask('tournament:join', { code: tournament.code, name });
  await ada.ask('tournament:start', { id: tournament.id });
  await eventually(() => ming.events('tournament:paired').length > 0);
}

export const checkLog = (log: string) => assert.doesNotMatch(log, /worker_failed|Internal fault/);

/** Leaves a duel in its second round. Gives a way to finish it, on a site that should have kept it. */
export async function leaveDuel(host: Player, guest: Player) {
  const id = await openDuel(host, guest, { clock: null });
  await playRound(id, [host, guest], [guess('0123'), guess('4567')]);
  return async function finish(url: string) {
    const players = await Promise.all([host.again(url), guest.again(url)]);
    for (const player of players) assert.equal((await player.ask('match:watch', { id })).turn, 2);
    await playRound(id, players, [guess(SECRETS[1]), guess('0123')]);
    assert.equal(players[0].view(id).result.winner, 0);
  };
}

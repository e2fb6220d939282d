// The package as a bot writer gets it: packed, and unpacked into a project of their own.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { TSC, VITE } from '../scripts/steps.js';
import { installPackage } from './support/package.ts';

const RELEASED_USES = `
import { Client, connect, ConnectionRefused, type Ack, type ClientEvents, type ClientOptions, type ErrorCode, type MatchView, type Payload, type Profile, type Refusal, type RequestName, type Welcome } from 'duelhall/client';
interface OwnAction { type: string; code: string }
interface OwnOptions { length: number }
declare const action: OwnAction, options: OwnOptions, loose: object;
const settings: ClientOptions = { url: '', bot: true };
const client = await connect(settings).catch((error) => { throw error instanceof ConnectionRefused ? error.refusal : error; });
const welcome: Welcome = client.welcome;
const me: Profile = welcome.player;
const payload: Payload<'match:create'> = { game: me.name, options, clock: { initialMs: 5000, incrementMs: 0 } };
const ack: Ack<'match:create'> = await client.request('match:create', payload);
if (ack.ok) await client.act(ack.match, action); else { const refusal: Refusal = ack.error; const code: ErrorCode = refusal.code; console.log(code); }
client.on('match', (view: ClientEvents['match']) => {
  const own = view as MatchView<{ guesses: string[] }, OwnOptions>;
  if (view.game === 'bulls') void client.act(own, { type: 'anything' }, { retry: false });
  void client.act({ id: view.id, turn: view.turn, game: 'bulls' as const } as { id: string; turn: number; game: 'bulls' }, loose);
});
export const play = <View extends MatchView>(by: Client, view: View) => by.act(view, { type: 'ready' });
export const send = <Name extends RequestName>(name: Name, body: Payload<Name>): Promise<Ack<Name>> => client.request(name, body);
export const mock: MatchView = { id: '', game: '', preset: null, options, clock: null, rated: false, version: 1, status: 'waiting', turn: 0, you: null, spectators: 0, seats: [{ player: me, online: true, toAct: false, clockMs: null }], state: null, openingMs: null, claimInMs: null, elapsedMs: 0, series: [0, 0], result: null, origin: 'invitation', listed: false, claimable: false, drawOffer: null, drawOffersLeft: 0 };
await client.request('queue:leave', {});
`;

const TYPED_USES = `
import { connect } from 'duelhall/client';
import { isGame, score, type Bot } from 'duelhall/rules';
const client = await connect({ url: '' });
client.on('match', (view) => {
  if (isGame(view, 'gomoku')) void client.act(view, { type: 'place', x: view.options.size - 1, y: view.state?.moves.length ?? 0 });
  if (!isGame(view, 'bulls')) return;
  const { a, b }: { a: number; b: number } = score('0123', view.state?.guesses[0]?.[0]?.guess ?? '');
  void client.act(view, { type: 'guess', code: String(a + b) });
  // @ts-expect-error
  void client.act(view, { type: 'gues', code: 1234 });
  // @ts-expect-error
  void client.act(view, { type: 'place', x: 0, y: 0 });
  // @ts-expect-error
  console.log(view.options.size);
});
export const passes: Bot<'snake'> = async () => null;
// @ts-expect-error
export const mayNotPass: Bot<'bulls'> = () => null;
`;

test('the packed package has its manual, each example spars, released and typed programs compile, and the rules bundle for a browser', async () => {
  const { project, home, node, cli } = installPackage();
  const links = readdirSync(home, { recursive: true })
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) =>
      [...readFileSync(join(home, page), 'utf8').matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, link]) =>
        join(dirname(page), link),
      ),
    );
  expect(links).toContain('docs/hosting.md');
  expect(links.filter((link) => !existsSync(join(home, link)))).toEqual([]);

  for (const game of ['bulls', 'gomoku', 'snake']) {
    const { stdout, stderr } = await node(
      cli,
      'spar',
      game,
      `${game}.mjs`,
      'easy',
      '--games',
      '12',
      '--seed',
      'example',
      '--json',
    );
    expect([game, stderr.replace(/^Game \d of.*\n/gm, ''), JSON.parse(stdout).wins > 0]).toEqual([
      game,
      '',
      true,
    ]);
  }

  writeFileSync(join(project, 'released.mts'), RELEASED_USES);
  writeFileSync(join(project, 'typed.mts'), TYPED_USES);
  const flags = '--noEmit --strict --skipLibCheck --allowJs --module nodenext --target es2022'.split(' ');
  writeFileSync(
    join(project, 'bulls.mjs'),
    `// @ts-check\n${readFileSync(join(project, 'bulls.mjs'), 'utf8')}`,
  );
  expect((await node(TSC, ...flags, 'released.mts', 'typed.mts', 'bot.mjs', 'bulls.mjs')).stdout).toBe('');

  writeFileSync(
    join(project, 'index.html'),
    '<script type="module">import * as rules from "duelhall/rules"; window.rules = rules;</script>',
  );
  expect((await node(VITE, 'build', '--logLevel', 'warn')).stderr).toBe('');
  const [script] = readdirSync(join(project, 'dist/assets'));
  expect(readFileSync(join(project, 'dist/assets', script)).length).toBeLessThan(10_000);
  const listing = await node(
    '--input-type=module',
    '-e',
    'console.log(Object.keys(await import("duelhall/rules")).join())',
  );
  expect(listing.stdout).toBe('candidates,isGame,legalPoints,safeSteps,score\n');
});

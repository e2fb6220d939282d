import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scoreInterval } from '../../../server/cli/bots/score-interval.ts';
import { scratchFolder } from '../../support/cleanup.ts';
import { CLI, runCli } from '../../support/processes.ts';

function writeBot(source: string, extension = 'mjs') {
  const file = join(scratchFolder(), `my bot.${extension}`);
  writeFileSync(file, source);
  return file;
}

/** Without the lines of progress, which only a slow run prints. */
async function spar(...args) {
  const run = await runCli(['spar', ...args]);
  return { ...run, stderr: run.stderr.replace(/^Game \d+ of.*\n/gm, '') };
}

test('the same seed gives the same games, also to a bot that uses chance, and sides alternate', async () => {
  const run = (seed) =>
    spar('bulls', 'docs/examples/bulls.mjs', 'hard', '--games', '12', '--seed', seed, '--show', '2');
  const [first, again, other] = (await Promise.all(['a', 'a', 'b'].map(run))).map(({ stdout }) =>
    stdout.replace(/Time a move.*/, ''),
  );
  expect(again).toBe(first);
  expect(other.split('\n').slice(0, 20)).not.toEqual(first.split('\n').slice(0, 20));
  expect(first).toMatch(
    /^Game 2: hard in seat 0, docs\/examples\/bulls.mjs in seat 1\n[^]*Seat 1 plays \{"type":"guess"[^]*4A0B/,
  );
  expect(first).toMatch(/Score: [\d.]+% \(95% confidence: [\d.]+% to [\d.]+%\)/);
});

test('a bot sees only its seat’s view, and what it prints stays out of the JSON', async () => {
  const bot = writeBot(`export default async (view) => {
    if (view.state.secrets[1 - view.you] !== null) throw new Error('a leak');
    console.log('thinking');
    return { type: view.turn ? 'guess' : 'secret', code: '012' + (3 + view.turn % 7) };
  };`);
  const { stdout, stderr } = await spar('bulls', bot, 'hard', '--games', '4', '--seed', 'x', '--json');
  expect(JSON.parse(stdout)).toEqual({ games: 4, wins: 0, draws: 0, losses: 4 });
  expect(stderr).toMatch(/^(thinking\n)+$/);
});

test.each([
  ['throws', 'export default (view) => view.nothing.there;', /threw TypeError: .*'there'.* \(line 1\)/],
  ['hangs', 'export default () => { for (;;); };', /gave no answer within 0.2 s/, ['--timeout', '200']],
  ['exits', 'export default () => process.exit(3);', /exited with code 3/],
  ['returns nothing', 'export default () => {};', /kept answering nothing, which is refused: action/],
  [
    'returns nonsense',
    'export default () => ({ type: "gues", code: 1234 });',
    /kept answering \{"type":"gues","code":1234\}.*action\.type/,
  ],
  [
    'plays illegally',
    'export default () => ({ type: "secret", code: "1111" });',
    /refused: A code may not repeat a digit\./,
  ],
])('a bot that %s loses each game, and one line names the cause', async (_, source, cause, flags = []) => {
  const { code, stdout, stderr } = await spar(
    'bulls',
    'easy',
    writeBot(source),
    '--games',
    '2',
    '--json',
    ...flags,
  );
  expect([code, JSON.parse(stdout), stderr.trim().split('\n')]).toEqual([
    0,
    { games: 2, wins: 2, draws: 0, losses: 0 },
    [expect.stringMatching(cause)],
  ]);
});

test.each([
  [/There is no file nowhere.mjs/, () => ['bulls', 'nowhere.mjs', 'hard']],
  [/has no default export/, () => ['bulls', writeBot('export const bot = 1;'), 'hard']],
  [
    /cannot be loaded: SyntaxError.*node --check/,
    () => ['bulls', 'hard', writeBot('export default (view) => {')],
  ],
  [/a bot is a JavaScript module/, () => ['bulls', writeBot('print(1)', 'py'), 'hard']],
  [/Make it executable/, () => ['gomoku', `piskvork:${writeBot('print(1)', 'py')}`, 'hard']],
  [/'--games <N>' argument missing/, () => ['bulls', 'easy', 'hard', '--games']],
  [/A Piskvork engine cannot play bulls/, () => ['bulls', 'hard', 'piskvork:x']],
  [/Cannot run the engine .*ENOENT/, () => ['gomoku', 'hard', 'piskvork:./nowhere']],
  [/GAME must be one of/, () => ['chess', 'easy', 'hard']],
  [/--preset must be one of/, () => ['bulls', 'easy', 'hard', '--preset', 'x']],
  [/--games must be a whole number from 1, not "0"/, () => ['bulls', 'easy', 'hard', '--games', '0']],
])('%s is said in one line', async (cause, args) => {
  const { code, stdout, stderr } = await spar(...args());
  expect([code, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringMatching(cause)]]);
});

test('a Piskvork engine is a player, through Swap2 and under Renju', async () => {
  const passive = writeBot(`export default ({ state: { black, moves } }) => {
    if (black === null && moves.length >= 3) return { type: 'choose', colour: 'white' };
    for (let cell = 0; ; cell += 2) {
      const [x, y] = [cell % 15, Math.floor(cell / 15) * 3 % 15];
      if (!moves.some(([a, b]) => a === x && b === y)) return { type: 'place', x, y };
    }
  };`);
  const engine = `piskvork:${process.execPath} ${CLI} engine`;
  const { stdout, stderr } = await spar(
    'gomoku',
    engine,
    passive,
    '--preset',
    'renju',
    '--games',
    '2',
    '--think',
    '100',
    '--json',
  );
  expect([JSON.parse(stdout), stderr]).toEqual([{ games: 2, wins: 2, draws: 0, losses: 0 }, '']);
});

test('in Snake a bot need not get ready, may pass, and its first loss can be shown', async () => {
  const { stdout } = await spar(
    'snake',
    writeBot('export default () => null;'),
    'medium',
    '--games',
    '2',
    '--seed',
    's',
    '--show',
    'lost',
  );
  expect(stdout).toMatch(
    /^Game 1: [^]*a a A[^]*medium wins: crash[^]*0 won, 0 drawn, 2 lost[^]*--seed s --show 1/,
  );
  expect(stdout).not.toContain('Game 2');
});

test('the interval is Wilson’s', () => {
  const rounded = (points, games) => scoreInterval(points, games).map((share) => Number(share.toFixed(4)));
  expect([rounded(50, 100), rounded(0, 10), rounded(10, 10)]).toEqual([
    [0.4038, 0.5962],
    [0, 0.2775],
    [0.7225, 1],
  ]);
});

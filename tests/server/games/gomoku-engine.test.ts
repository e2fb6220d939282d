import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { startEngine } from '../../../shared/games/gomoku/bot/engine.ts';

const CLI = fileURLToPath(new URL('../../../dist/server/cli.js', import.meta.url));
const POINT = expect.stringMatching(/^\d+,\d+$/);

function open() {
  let time = 0;
  const session = startEngine({ version: '1', seed: 'seed', now: () => time++ });
  const say = (...lines) => lines.flatMap((line) => session.answer(line));
  say('START 15', 'INFO timeout_turn 60');
  return { say, now: () => time };
}

const board = (own, other) => [
  'BOARD',
  ...own.map((at) => `${at},1`),
  ...other.map((at) => `${at},2`),
  'DONE',
];
const FAR = ['0,14', '2,14', '4,14', '6,14', '8,14'];

test('the command answers on its standard streams, and exits at END though its input stays open', async () => {
  const child = spawn(process.execPath, [CLI, 'engine'], { timeout: 60_000 });
  child.stdin.write(
    'about\r\nSTART 15\r\nINFO timeout_turn 0\r\n\r\nBEGIN\r\nTURN 0, 0\r\nRESTART\r\nEND\r\n',
  );
  const [output, [code]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  expect(output.trim().split('\n')).toEqual([
    expect.stringMatching(/^name="duelhall", version="\d/),
    'OK',
    POINT,
    POINT,
    'OK',
  ]);
  expect(code).toBe(0);
});

test.each([
  [0, true],
  [1, false],
  [4, false],
])('under rule %i, it makes six: %s', (rule, makesSix) => {
  const [move] = open().say(`INFO rule ${rule}`, ...board(['1,1', '2,1', '3,1', '5,1', '6,1'], FAR));
  expect([move, move === '4,1']).toEqual([POINT, makesSix]);
});

test('a stone that is taken back can be played again', () => {
  const { say } = open();
  expect(say(...board(FAR.slice(0, 3), ['0,0', '1,0', '2,0', '3,0']))).toEqual(['4,0']);
  expect(say('TAKEBACK 4,0', 'TAKEBACK 3,0', 'TURN 4,0')).toEqual(['OK', 'OK', '3,0']);
});

test.each([
  [['START 40'], /^ERROR The size/],
  [['TURN 15,0'], /^ERROR .*not a point/],
  [['TAKEBACK 1,1'], /^ERROR There is no stone/],
  [board(['1,1'], ['1,1']), /^ERROR 1,1 is taken/],
  [board(['1,1', '2,2'], []), /^ERROR The opponent must/],
  [['INFO rule 8', 'TURN 1,1', 'INFO rule 0'], /^ERROR The rule/],
  [['SWAP'], /^UNKNOWN/],
])('%j is refused, and changes nothing', (lines, answer) => {
  const { say } = open();
  expect(say(...lines)).toEqual([expect.stringMatching(answer)]);
  expect(say('TURN 1,1')).toEqual([POINT]);
});

test('it keeps within the time that is left of the match', () => {
  const { say, now } = open();
  say('INFO timeout_turn 30000', 'INFO time_left 900', ...board(['7,7', '3,9'], ['8,8', '11,4']));
  expect(now()).toBeLessThan(100);
});

import { readdirSync, readFileSync } from 'node:fs';
import { winningLine } from '../../../../shared/games/gomoku/board.ts';
import { writeList } from '../../../../shared/games/gomoku/notation/list.ts';
import { pointName } from '../../../../shared/games/gomoku/notation/names.ts';
import { readStudy } from '../../../../shared/games/gomoku/notation/read.ts';
import { mainLine } from '../../../../shared/games/gomoku/notation/tree.ts';

const FOLDER = new URL('../../../fixtures/gomoku-records/', import.meta.url);
/** Unlike any of the files, so that what they say is seen to count. */
const USUAL = { size: 19, rule: 'freestyle' };
const bytesOf = (name) => readFileSync(new URL(name, FOLDER));

function reading(record) {
  const { study, foul, cause, text } = readStudy(record, USUAL);
  if (cause) return `${cause} ${text}`.trim();
  const { size, rule, tree } = study;
  return `${size} ${rule}: ${writeList(size, tree)}${foul ? `, foul ${pointName(size, foul)}` : ''}`;
}

const READINGS = {
  'big5.sgf': '15 freestyle: h8 i7 g9',
  'chinese-contest.txt': '15 renju: h8 h9 j10',
  'erased-stones.sgf': '15 freestyle: h8 i7 h7 h9',
  'gm5.sgf': '15 freestyle: h8 i9 j6',
  'lost-by-foul.sgf': '15 renju: h8 a15 i8 a13 j7 a11 j6 a9, foul J8',
  'playok.txt': '15 exact: c9 d12 f13 e10 g9 h9',
  'quest-opening.sgf': '15 freestyle: h8 i9 j6 g7 g8 i8',
  'renju-trailer.psq': '15 renju: h8 a15 i8 a13 j7 a11 j6 a9, foul J8',
  'renjunet.xml': '15 renju: h8 h9 i8 g8',
  'result-suffix.txt': '19 freestyle: h8 i9 j10 g7',
  'rule-number.sgf': '15 exact: a8 a15 b8 c15 c8 e15 e8 g15 f8 i15 d8',
  'shift-jis.sgf': '15 freestyle: h8 i7 g9 j6 k5 l4',
};

test.each(readdirSync(FOLDER))('%s is read as a player would read it', (name) => {
  expect(reading(bytesOf(name))).toBe(READINGS[name]);
});

test('under rule 1, six in a row has not won', () => {
  const { rule, tree } = readStudy(bytesOf('rule-number.sgf'), USUAL).study;
  expect(winningLine(mainLine(tree), rule)).toBeNull();
});

test.each([
  ['is not named', ['CA[Shift_JIS]', ''], 'encoding'],
  ['is unknown', ['Shift_JIS', 'Klingon'], 'charset Klingon'],
])('a file whose character set %s is refused, and loses no move unseen', (_, [old, changed], refusal) => {
  const text = bytesOf('shift-jis.sgf').toString('latin1').replace(old, changed);
  expect(reading(Buffer.from(text, 'latin1'))).toBe(refusal);
});

test('erasing a stone in one variation leaves it in the others', () => {
  expect(reading('(;B[hh];W[ii](;B[gg])(;AE[ii];W[jj]))')).toBe('15 freestyle: h8 i7 (j6) g9');
});

test('RenjuNet’s database explains a game’s rule', () => {
  const rules = '<rule id="7" name="Gomoku - Swap 2" category="2"></rule>';
  expect(reading(`${rules}<game id="1" rule="7"><move>h8</move></game>`)).toBe('15 exact: h8');
});

test.each(['playok.txt', 'renjunet.xml', 'chinese-contest.txt'])('of two games like %s, it tells', (name) => {
  const once = bytesOf(name);
  const first = readStudy(once, USUAL);
  expect(first.hasMore).toBe(false);
  expect(readStudy(Buffer.concat([once, once]), USUAL)).toEqual({ ...first, hasMore: true });
});

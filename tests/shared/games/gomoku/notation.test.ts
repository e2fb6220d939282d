import sabaki from '@sabaki/sgf';
import fc from 'fast-check';
import { Unreadable } from '../../../../shared/games/gomoku/notation/faults.ts';
import { writeList } from '../../../../shared/games/gomoku/notation/list.ts';
import { writePsq } from '../../../../shared/games/gomoku/notation/psq.ts';
import { checkStudy, readStudy } from '../../../../shared/games/gomoku/notation/read.ts';
import { writeSgf } from '../../../../shared/games/gomoku/notation/sgf.ts';
import {
  mainLine,
  pathsOf,
  treeOf,
  withMainLine,
  withoutPath,
  withPath,
} from '../../../../shared/games/gomoku/notation/tree.ts';
import { RULES } from '../../../../shared/games/gomoku/options.ts';

const USUAL = { size: 15, rule: 'freestyle' };
const THREE = [
  [7, 7],
  [8, 6],
  [9, 5],
];
const PSQ = 'Piskvorky 15x15, 11:11, 0\n';

/** Lines that branch off each other, too short for a five. */
const studies = fc
  .record({ size: fc.integer({ min: 9, max: 20 }), rule: fc.constantFrom(...RULES) })
  .chain(({ size, rule }) => {
    const points = [0, 1, size - 1].flatMap((x) => [0, 4, size - 1].map((y) => [x, y]));
    const lines = fc.array(fc.shuffledSubarray(points, { minLength: 1 }), { minLength: 1, maxLength: 12 });
    return lines.map((paths) => ({ size, rule, tree: paths.reduce(withPath, []) }));
  });
const names = fc.oneof(
  fc.string({ unit: 'grapheme' }),
  fc.constantFrom('8,8', '１,１', '-1', 'a]b\\', '(;B[aa])', 'Piskvorky 9x9', 'x\n3,3'),
);

test('every format reads back what it wrote, whatever the players are called', () => {
  fc.assert(
    fc.property(studies, names, names, (study, black, white) => {
      const { size, tree } = study;
      expect(readStudy(writeSgf(study, { PB: black, PW: white }), USUAL).study).toEqual(study);
      for (const separator of [' ', ''])
        expect(readStudy(writeList(size, tree, separator), study).study).toEqual(study);
      const psq = writePsq(study, mainLine(tree), [black, white]);
      expect(readStudy(psq, USUAL).study).toEqual({ ...study, tree: treeOf(mainLine(tree)) });
    }),
    { seed: 5 },
  );
});

test('another program reads our SGF, and we read how it writes the same game', () => {
  fc.assert(
    fc.property(studies, names, (study, name) => {
      const games = sabaki.parse(writeSgf(study, { PB: name }));
      expect(games[0].data).toMatchObject({ GM: ['4'], PB: [name] });
      expect(readStudy(sabaki.stringify(games), USUAL).study).toEqual(study);
    }),
    { seed: 5, numRuns: 40 },
  );
});

test('a damaged text gives a legal study or a cause, and never throws', () => {
  const texts = studies.chain((study) =>
    fc.constantFrom(
      writeSgf(study),
      writeList(study.size, study.tree),
      writePsq(study, mainLine(study.tree)),
    ),
  );
  fc.assert(
    fc.property(texts, fc.nat(), fc.nat(5), fc.string({ maxLength: 3 }), (text, at, cut, added) => {
      const damaged = text.slice(0, at % text.length) + added + text.slice((at % text.length) + cut);
      const result = readStudy(damaged, USUAL);
      expect(result instanceof Unreadable || checkStudy(result.study) === null).toBe(true);
    }),
    { seed: 5, numRuns: 500 },
  );
});

test.each([
  'h8 i9 J10',
  'h8i9j10',
  '\ufeffH8, I9, J10.\r\n',
  '1. h8 i9 2. j10',
  '1) h8\n2) i9\n3) j10',
  'ｈ８，ｉ９、ｊ１０。',
  'h8-i9-j10',
  'h8 i9 j10 ½-½',
  '(;B[hh];W[aa];B[ab];AE[aa:ab]AW[ig];B[jf])',
  `\ufeff${PSQ}8,8,0\r\n9,7,15\r\n\r\n10,6,20\r\nONE.zip\r\nTWO.zip\r\n-1\r\n1,League`,
  `${PSQ}8, 8\n9, 7\n10, 6`,
  '"Piskvorky 15x15"; 11:11; 0\n8;8;0\n9;7;0\n10;6;0\n;;\n-1;;',
  'From a mail:\n( ;GM[4]C[a (;) \\] b]\n;B[hh];W[ig]\n;B [jf] )',
  '(;GaMe[4]SiZe[15]AB[hh][jf]AW[ig])',
])('%j is three stones up a diagonal', (text) => {
  expect(readStudy(text, USUAL).study).toEqual({ ...USUAL, tree: treeOf(THREE) });
});

test.each([
  [' ', 'empty', '', 0],
  ['h8 hello', 'word', 'hello', 2],
  ['h8 9 j10', 'word', '9', 2],
  ['h8 (i9', 'brackets', '', 0],
  ['h8 p9', 'off_board', 'P9', 2],
  ['h8 i9 H8', 'occupied', 'H8', 3],
  ['a1 a9 b1 b9 c1 c9 d1 d9 e1 e9', 'after_end', 'E9', 10],
  [`${PSQ}8,8,0\n9,,0\n`, 'line', '9,,0', 3],
  [`${PSQ}8,8,0\nnine\n10,6,0`, 'line', 'nine', 3],
  ['Piskvorky 15x20, 11:11, 0\n1,1,0', 'size', '15 × 20', 0],
  ['(;SZ[25];B[aa])', 'size', '25 × 25', 0],
  ['(;GM[2];B[aa])', 'other_game', 'GM[2]', 0],
  ['(;GM[5];B[aa])', 'other_game', 'GM[5]', 0],
  ['{[C6][a][b];B(J,10)}', 'other_game', 'C6', 0],
  ['[GameType "20"]\n1. e4 e5', 'other_game', 'GameType 20', 0],
  ['(;RU[8];B[aa])', 'rule', '8', 0],
  [`${PSQ}8,8,0\n-1\n1,Caro`, 'rule', 'Caro', 0],
  ['(;B[aa];W[bb];B[cc];AE[bb])', 'colours', '', 2],
  ['B(H,8);B(H,9)', 'colours', '', 2],
  ['B(H,8);W(H,)', 'word', 'W(H,)', 2],
  ['<game id="1"><move>h8 h9 i', 'brackets', '', 0],
  ['(;B[aa];B[bb])', 'colours', '', 2],
  ['(;B[aa];W[bb]', 'brackets', '', 0],
  ['(;RU[Renju];B[hg];W[aa];B[hf];W[ac];B[ih];W[ae];B[jh];W[ag];B[hh];W[ai])', 'forbidden', 'H8', 9],
])('%j is refused as %s', (text, cause, part, number) => {
  const { cause: given, text: named, number: counted } = readStudy(text, USUAL);
  expect([given, named, counted]).toEqual([cause, part, number]);
});

test('a game that names no rule and plays on past a six is read as exact', () => {
  const text = 'a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1 k9';
  expect(readStudy(text, USUAL)).toMatchObject({ study: { rule: 'exact' }, isRuleGuessed: true });
});

test('a variation can become the main line, and be removed', () => {
  const tree = withPath(treeOf(THREE), [THREE[0], [0, 0]]);
  expect(writeList(15, tree)).toBe('h8 i9 (a15) j10');
  expect(writeList(15, withMainLine(tree, pathsOf(tree)[3]))).toBe('h8 a15 (i9 j10)');
  expect(writeList(15, withoutPath(tree, THREE.slice(0, 2)))).toBe('h8 a15');
});

import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { inBatches } from '../../../../client/features/tournaments/roster/batches.ts';
import { readRoster } from '../../../../client/features/tournaments/roster/roster.ts';
import { parseName, sameNameKey } from '../../../../shared/protocol/names.ts';

const LATIN = ['Ada King', 'Ben', 'Cleo'];
const CHINESE = ['王小明', '李华', '陈美玲'];

test.each([
  ['lines', 'Ada King\nBen\nCleo', LATIN],
  ['CRLF, a byte-order mark and blank lines', '\ufeffAda King\r\n\r\n Ben \r\nCleo\r\n\r\n', LATIN],
  ['one line of commas', 'Ada King, Ben,Cleo,', LATIN],
  ['one line of semicolons', 'Ada King; Ben; Cleo', LATIN],
  ['one row of a spreadsheet', 'Ada King\tBen\tCleo', LATIN],
  ['a comma after each line', 'Ada King,\nBen,\nCleo', LATIN],
  ['a header', 'Student name\nAda King\nBen\nCleo', LATIN],
  ['a header over a list', 'Names:\nAda King, Ben, Cleo', LATIN],
  ['a numbered list', '1. Ada King\n2) Ben\n03 Cleo', LATIN],
  ['bullets', '• Ada King\n- Ben\n* Cleo', LATIN],
  ['seat numbers and other details', '1\tAda King\tF\t7B\n2\tBen\tM\t7B\n3\tCleo\tF\t7B', LATIN],
  ['addresses', 'Ada King,a@example.org\nBen,b@example.org\nCleo,c@example.org', LATIN],
  [
    'a title, a header and notes',
    'Autumn term\n\nNo.;Name;Notes\n1;Ada King;late, often\n2;Ben;\n3;Cleo;new',
    LATIN,
  ],
  ['first and last names', 'Last name,First name\nKing,Ada\n,Ben\n,Cleo', LATIN],
  ['a table in Markdown', '| # | Name |\n|---|---|\n| 1 | Ada King |\n| 2 | Ben |\n| 3 | Cleo |', LATIN],
  ['quoted commas', '"King, Ada"\n"Ode, Ben"', ['King, Ada', 'Ode, Ben']],
  ['a stray quotation mark', '"Ada\nBen\nCleo', ['"Ada', 'Ben', 'Cleo']],
  ['a name that starts with a number', '50 Pence\nBen\nCleo', ['50 Pence', 'Ben', 'Cleo']],
  ['seat numbers alone', '1\n2\n3', ['1', '2', '3']],
  ['Chinese commas', '王小明，李华、陈美玲', CHINESE],
  ['spaces between Chinese names', '王小明 李华　陈美玲', CHINESE],
  ['a padded name', '王小明\n李　华\n陈美玲', CHINESE],
  ['Chinese seat numbers', '１號王小明\n02李华\n3.陈美玲', CHINESE],
  ['a Chinese numbered list', '1、王小明\n2、李华\n3、陈美玲', CHINESE],
  ['a Chinese table of spaces', '座号 姓名 性别\n1 王小明 男\n2 李 华 女\n3 陈美玲 女', CHINESE],
  ['family and given names', '姓\t名\n王\t小明\n李\t华\n陈\t美玲', CHINESE],
  ['a list folded in two', '座號\t姓名\t座號\t姓名\n1\t王小明\t3\t李华\n2\t陈美玲\t\t', CHINESE],
  ['equal names in different seats', '4\tBen\n9\tAda\n17\tben', ['Ben (4)', 'Ada', 'ben (17)']],
  ['student numbers, which stay private', '20260101\tBen\n20260102\tBen', ['Ben (1)', 'Ben (2)']],
  ['short student numbers', '学号\t姓名\n17\t李华\n18\t李华', ['李华 (1)', '李华 (2)']],
  ['names that look alike', 'Tom\nTorn\nMarnie\nMamie', ['Tom', 'Torn', 'Marnie', 'Mamie']],
  ['a stray tab among semicolons', 'No;Name\n1;Ada\tKing\n2;Ben\n3;Cleo', LATIN],
  ['teams', 'Team 1\nTeam 2', ['Team 1', 'Team 2']],
  ['numbers and uneven spaces', '1.  Ada King\n2. Ben\n3.   Cleo', LATIN],
  ['nothing', ' \n\t\n', []],
])('a roster is read from %s', (_, pasted, names) => {
  expect(readRoster(pasted)).toMatchObject({ names, invalid: [] });
});

const WHOLE = ['Ada Marsh', 'Ben Ng', 'Cleo Diaz'];
const FOLDED = ['Ada Marsh', 'Dev Rao', 'Ben Ng', 'Eva Lund', 'Cleo Diaz', 'Finn Roe'];
const LAST_FIRST = ['Marsh, Ada', 'Ng, Ben', 'Diaz, Cleo'];
const FILES = {
  'canvas.csv': LAST_FIRST,
  'chat-chain.txt': CHINESE,
  'classroom.csv': WHOLE,
  'folded-first-last.tsv': FOLDED,
  'google-forms.tsv': WHOLE.slice(0, 2),
  'groups.txt': ['Ada', 'Ben', 'Cleo', 'Dev'],
  'japanese-header.txt': ['山田太郎', '佐藤花子', '鈴木一郎'],
  'last-first-unquoted.csv': ['Marsh Ada', 'Ng Ben', 'Diaz Cleo'],
  'moodle-tw.csv': ['王小明', '陳美玲'],
  'ms-forms.tsv': WHOLE.slice(0, 2),
  'name-vorname.csv': ['Lena Krüger', 'Jonas Weiß', 'Mia Krüger'],
  'nickname-column.tsv': ['Adaline Marsh', 'Ben Ng', 'Cleo Diaz'],
  'pdf-copy-zh.txt': CHINESE,
  'pupil-called-last.csv': ['Ada Marsh', 'Ben Last', 'Cleo Diaz'],
  'semicolon-last-first.txt': LAST_FIRST,
  'two-columns-spaces.txt': FOLDED,
};
const FOLDER = new URL('../../../fixtures/rosters/', import.meta.url);

test.each(readdirSync(FOLDER))('%s gives its people', (file) => {
  expect(readRoster(readFileSync(new URL(file, FOLDER), 'utf8')).names).toEqual(FILES[file]);
});

describe('a paste that is in doubt waits for the teacher, and a tap mends it:', () => {
  test.each([
    ['King, Ada\nOde, Ben', {}, ['King Ada', 'Ode Ben']],
    ['King, Ada\nOde, Ben', { columns: [1, 0] }, ['Ada King', 'Ben Ode']],
    ['King, Ada\nOde, Ben', { columns: [1] }, ['Ada', 'Ben']],
    ['King, Ada\nOde, Ben', { isList: true }, ['King', 'Ada', 'Ode', 'Ben']],
    ['Lovelace, Ada', { isList: false }, ['Lovelace Ada']],
    ['中文姓名\t英文名\n王小明\tMing\n李华\tHua', { columns: [1] }, ['Ming', 'Hua']],
    ['Ben\nAda\nBen', {}, ['Ben (1)', 'Ada', 'Ben (2)']],
    ['Ben\nAda\nBen', { ticked: { 2: false } }, ['Ben', 'Ada']],
    ['Class 7B\nAda\nBen', {}, ['Ada', 'Ben']],
    ['Platz\tSchüler\n1\tAda\n2\tBen', {}, ['Ada', 'Ben']],
    ['1. Ada\n2. Ben\nTwo in all', {}, ['Ada', 'Ben']],
    ['1. Ada\n2. Ben\nCleo', { ticked: { 2: true } }, ['Ada', 'Ben', 'Cleo']],
    ['Ada\nBen\n共2人', {}, ['Ada', 'Ben']],
    ['Ada Ben Cleo Dev', {}, ['Ada', 'Ben', 'Cleo', 'Dev']],
    ['Ana de la Cruz', { isList: false }, ['Ana de la Cruz']],
  ])('%j with %j', (pasted, choices, names) => {
    expect(readRoster(pasted).isSure).toBe(false);
    expect(readRoster(pasted, choices)).toMatchObject({ isSure: true, names });
  });

  test('a name that the list has already', () => {
    const listed = ['Ben', 'Tom'];
    expect(readRoster('ben\nTorn', undefined, listed)).toMatchObject({
      isSure: false,
      known: ['ben'],
      names: ['Torn'],
    });
    expect(readRoster('Ben\nTorn', { ticked: { 0: true } }, listed).names).toEqual(['Ben (2)', 'Torn']);
  });
});

test('a name that is too long is named', () => {
  const long = 'Wolfeschlegelsteinhausenbergerdorff';
  expect(readRoster(`No\tName\n1\tAda\n\n2\t${long}\n3\t`).invalid).toEqual([long]);
});

const name = fc.oneof(
  fc.stringMatching(/^[B-D][aeiou][wxz]{1,5}( [J-L][aeiou]{2,6})?$/),
  fc.string({ unit: fc.constantFrom(...'王李陈林小明华美玲志'), minLength: 2, maxLength: 4 }),
);

test('any class comes out of any tidy table as it went in', () => {
  const style = fc.record({
    delimiter: fc.constantFrom('\t', ',', '，', ';'),
    newline: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
    header: fc.constantFrom(null, ['No.', 'Name', 'Sex'], ['座號', '姓名', '性別']),
    from: fc.constantFrom(0, 1),
    to: fc.constantFrom(2, 3),
  });
  fc.assert(
    fc.property(
      fc.uniqueArray(name, { minLength: 2 }),
      style,
      (names, { delimiter, newline, header, from, to }) => {
        const rows = [...(header ? [header] : []), ...names.map((each, index) => [index + 1, each, 'F'])];
        const pasted = rows.map((row) => row.slice(from, to).join(delimiter)).join(newline);
        expect(readRoster(pasted)).toMatchObject({ names, isSure: true });
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

test('whatever is pasted, no row is left out unasked, and the names are distinct', () => {
  const piece = fc.oneof(
    name,
    fc.constantFrom(...'\t\n\n,，;"| 12.', 'Name', 'Ben', 'Ben (1)', '\0', '\u202e'),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
      const { names, invalid, isSure, rows, header } = readRoster(pieces.join(''));
      if (isSure) expect(names).toHaveLength(rows.length - Number(header >= 0));
      expect(names.filter((each) => !parseName(each).ok)).toEqual(invalid);
      expect(new Set(names.map(sameNameKey)).size).toBe(names.length);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a long roster goes in parts that each fit in a message', () => {
  const names = Array.from({ length: 2000 }, (_, index) => `${'陳'.repeat(20)}${index}`);
  const parts = inBatches(names);
  expect(parts.flat()).toEqual(names);
  expect(Math.max(...parts.map((part) => Buffer.byteLength(JSON.stringify(part))))).toBeLessThan(7000);
  expect(inBatches([])).toEqual([]);
});

import fc from 'fast-check';
import { inBatches } from '../../../../client/features/tournaments/roster/batches.ts';
import { readRoster } from '../../../../client/features/tournaments/roster/roster.ts';
import { parseName } from '../../../../shared/protocol/names.ts';

/** Reads a paste, and answers its questions in turn. A number picks that choice of columns. */
function read(pasted: string, ...replies: (boolean | number)[]) {
  const answers = {};
  for (const reply of replies) {
    const { question } = readRoster(pasted, answers);
    answers[question.key] = typeof reply === 'number' ? question.choices[reply].id : reply;
  }
  return readRoster(pasted, answers);
}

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
  ['nothing', ' \n\t\n', []],
])('a roster is read from %s', (_, pasted, names) => {
  expect(read(pasted).roster).toMatchObject({ names, invalid: [] });
});

describe('a paste that can be read in two ways gets a question', () => {
  test('two columns of words', () => {
    const pasted = 'King, Ada\nOde, Ben';
    expect(read(pasted).question.choices.map(({ names }) => names)).toEqual([
      ['King', 'Ode'],
      ['Ada', 'Ben'],
      ['King Ada', 'Ode Ben'],
      ['Ada King', 'Ben Ode'],
      ['King', 'Ada', 'Ode'],
    ]);
    expect(read(pasted, 3).roster.names).toEqual(['Ada King', 'Ben Ode']);
    expect(read(pasted, 4).roster.names).toEqual(['King', 'Ada', 'Ode', 'Ben']);
  });

  test('two kinds of name', () => {
    expect(read('中文姓名\t英文名\n王小明\tMing\n李华\tHua', 1).roster.names).toEqual(['Ming', 'Hua']);
  });

  test('equal names with nothing to tell them apart', () => {
    const pasted = 'Ben\nAda\nBen';
    expect(read(pasted).question).toMatchObject({ kind: 'twins', text: 'Ben' });
    expect(read(pasted, true).roster).toMatchObject({
      names: ['Ben (1)', 'Ada', 'Ben (2)'],
      numbered: ['Ben (1)', 'Ben (2)'],
    });
    expect(read(pasted, false).roster.names).toEqual(['Ben', 'Ada']);
  });

  test.each([
    ['Class 7B\nAda\nBen', 'Class 7B'],
    ['Platz\tSchüler\n1\tAda\n2\tBen', 'Schüler'],
    ['1. Ada\n2. Ben\nTwo in all', 'Two in all'],
    ['Ada\nBen\n共2人', '共2人'],
  ])('a line unlike the rest: %j', (pasted, text) => {
    expect(read(pasted).question).toMatchObject({ kind: 'isName', text });
    expect(read(pasted, false).roster.names).toEqual(['Ada', 'Ben']);
  });

  test('one line of words', () => {
    expect(read('Ada Ben Cleo Dev', true).roster.names).toEqual(['Ada', 'Ben', 'Cleo', 'Dev']);
    expect(read('Ana de la Cruz', false).roster.names).toEqual(['Ana de la Cruz']);
  });
});

test('the preview has what was left out, and the line of a name that is too long', () => {
  const long = 'Wolfeschlegelsteinhausenbergerdorff';
  expect(read(`No\tName\n1\tAda\n\n2\t${long}\n3\t`).roster).toEqual({
    names: ['Ada'],
    skipped: ['No Name', '3'],
    numbered: [],
    invalid: [{ line: 4, text: long }],
  });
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
        expect(read(pasted).roster.names).toEqual(names);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

test('whatever is pasted, the questions end, and the names are valid and distinct', () => {
  const piece = fc.oneof(
    name,
    fc.constantFrom(...'\t\n\n,，;"| 12.', 'Name', 'Ben', 'Ben (1)', '\0', '\u202e'),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), fc.boolean(), (pieces, reply) => {
      const answers = {};
      let reading = readRoster(pieces.join(''));
      while (reading.question) {
        const { key, choices } = reading.question;
        expect(answers).not.toHaveProperty([key]);
        answers[key] = choices ? choices.at(reply ? 0 : -1).id : reply;
        reading = readRoster(pieces.join(''), answers);
      }
      const { names } = reading.roster;
      expect(names.filter((each) => !parseName(each).ok)).toEqual([]);
      expect(new Set(names).size).toBe(names.length);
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

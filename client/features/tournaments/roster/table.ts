import Papa from 'papaparse';

export interface Row {
  /** Counted from 1, as in the spreadsheet or the text box. */
  line: number;
  cells: string[];
}

const QUOTED_OR_COMMA = /"[^"\n]*"|[，、；;﹐､]/g;
const QUOTED = /"[^"\n]*"/g;

/** Chinese lists pad a name of two characters to the width of three. */
const PADDED_NAME = /(^|\P{Script=Han})(\p{Script=Han})[^\S\t\n]+(\p{Script=Han})(?!\p{Script=Han})/gu;

/** Chinese has no spaces inside a name, so there a space may part cells. */
const SPACE_IN_CHINESE = /(\p{Script=Han})[^\S\t\n]+(?=[\p{Script=Han}\d])/gu;

const RULE_LINE = /^[\s|:+=_-]*$/;

function cleanCell(cell: string): string {
  return cell
    .normalize('NFC')
    .replace(/[\u200b\u200e\u200f\u2060\ufeff\u202a-\u202e]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^=?"([^"]*)"$/, '$1')
    .trim()
    .replace(PADDED_NAME, '$1$2$3');
}

/** The text with one character between all its cells, and that character. */
function withOneDelimiter(text: string): { text: string; delimiter: string } {
  const lines = text
    .replace(QUOTED, '')
    .split('\n')
    .filter((line) => line.trim() !== '');
  const inMostLines = (mark: string): boolean =>
    lines.length > 1 && lines.filter((line) => line.includes(mark)).length > lines.length / 2;
  // A tab that only indents or trails says nothing about the columns, nor does a stray one among commas.
  const hasTabs = lines.some((line) => line.trim().includes('\t'));
  if (hasTabs && (inMostLines('\t') || !inMostLines(','))) return { text, delimiter: '\t' };
  const delimiter = [';', '|'].find(inMostLines);
  if (delimiter) return { text, delimiter };
  const commas = text.replace(QUOTED_OR_COMMA, (found) => (found.length > 1 ? found : ','));
  if (commas.replace(QUOTED, '').includes(',')) return { text: commas, delimiter: ',' };
  const spaced = text.replace(PADDED_NAME, '$1$2$3').replace(SPACE_IN_CHINESE, '$1,');
  return { text: spaced.replace(/^(\s*\d+)[^\S\n]+(?=\p{Script=Han})/gmu, '$1,'), delimiter: ',' };
}

/** The rows of a paste that hold anything. */
export function readTable(pasted: string): Row[] {
  const { text, delimiter } = withOneDelimiter(
    pasted
      .replace(/\r\n?|[\u2028\u2029\v\f\u0085]/g, '\n')
      .replace(/^\ufeff?(sep=.(?=\n))?/i, '')
      .replaceAll('\u001a', ''),
  );
  const parse = (quoteChar: string): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(text, { delimiter, newline: '\n', quoteChar });
  const quoted = parse('"');
  // A stray quotation mark would swallow the lines after it, so then no mark quotes.
  const { data } = quoted.errors.length === 0 ? quoted : parse('\0');
  return data
    .map((cells, index) => ({ line: index + 1, cells: cells.map(cleanCell) }))
    .filter(({ cells }) => !RULE_LINE.test(cells.join('')));
}

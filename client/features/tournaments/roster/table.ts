import Papa from 'papaparse';

const QUOTED = /"[^"\n]*"/g;

/** Chinese lists pad a name of two characters to the width of three. */
const PADDED_NAME = /(^|\P{Script=Han})(\p{Script=Han})[^\S\t\n]+(\p{Script=Han})(?!\p{Script=Han})/gu;

const RULE_LINE = /^[\s|:+=_-]*$/;

function cleanCell(cell: string): string {
  return cell
    .normalize('NFC')
    .replace(/[\u200b\u200e\u200f\u2060\ufeff\u202a-\u202e]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^=?"([^"]*)"$/, '$1')
    .trim();
}

/** Where a line has no Latin word, as in Chinese, any space parts cells. Elsewhere it takes two. */
function withCommas(line: string): string {
  const isUnspaced = /\p{Script=Han}/u.test(line) && !/[a-z]{2}/i.test(line);
  const parting = isUnspaced
    ? /"[^"]*"|\s*[,，、；;﹐､]\s*|\s+(?![(（])/g
    : /"[^"]*"|\s*[,，、；;﹐､]\s*|\s{2,}/g;
  return line
    .trim()
    .replace(/^(\d+[.)]?)\s+/, '$1 ')
    .replace(parting, (found) => (found.startsWith('"') ? found : ','));
}

/** The rows of a paste that hold anything, all of one width. */
export function readTable(pasted: string): string[][] {
  const text = pasted
    .replace(/\r\n?|[\u2028\u2029\v\f\u0085]/g, '\n')
    .replace(/^\ufeff?(sep=.(?=\n))?/i, '')
    .replaceAll('\u001a', '')
    .replace(PADDED_NAME, '$1$2$3');
  const lines = text
    .replace(QUOTED, '"')
    .split('\n')
    .flatMap((line) => line.trim() || []);
  const inMostLines = (mark: string): boolean =>
    lines.filter((line) => line.includes(mark)).length >= lines.length / 2;
  const hasTabs = lines.some((line) => line.includes('\t')) && ![',', ';'].some(inMostLines);
  const delimiter = hasTabs ? '\t' : ['\t', ';', '|'].find(inMostLines);
  const parted = delimiter ? text : text.split('\n').map(withCommas).join('\n');
  const parse = (quoteChar: string): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(parted, { delimiter: delimiter ?? ',', newline: '\n', quoteChar });
  const quoted = parse('"');
  // A stray quotation mark would swallow the lines after it, so then no mark quotes.
  const { data } = quoted.errors.length === 0 ? quoted : parse('\0');
  const rows = data.map((cells) => cells.map(cleanCell)).filter((cells) => !RULE_LINE.test(cells.join('')));
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const filled = [...Array(width).keys()].filter((column) => rows.some((cells) => cells[column]));
  return rows.map((cells) => filled.map((column) => cells[column] ?? ''));
}

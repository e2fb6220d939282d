import { createReadStream } from 'node:fs';
import type { Games } from '../../../shared/games/game.ts';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { HostError } from '../../core/base/errors.ts';
import { STORE_FORMAT } from '../../core/store/store.ts';
import { headerSchema, type Item } from './export-format.ts';
import { parseLine } from './export-lines.ts';
import type { RecordKind } from '../../core/store/records.ts';

/** Far more than the longest match takes. A file with longer lines is something else. */
const LINE_LIMIT = 64 * 1024 * 1024;

/** Stands for a file's name in messages. */
const STANDARD_INPUT = 'Standard input';

/** PowerShell and Notepad save as UTF-16, with a mark that says so. */
function encodingOf(start: Buffer): string {
  const mark = start.subarray(0, 2).toString('hex');
  return mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8';
}

/** No text starts with this byte. The name says less: standard input has none, and older versions compressed nothing. */
const GZIP_START = 0x1f;

async function* bytesOf(file: string): AsyncIterable<Buffer> {
  const input: AsyncIterable<Buffer> = file === STANDARD_INPUT ? process.stdin : createReadStream(file);
  const rest = input[Symbol.asyncIterator]();
  const first = await rest.next();
  if (first.done) return;
  async function* all(start: Buffer): AsyncIterable<Buffer> {
    yield start;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  // A failure reaches the reader through the last stream.
  yield* first.value[0] === GZIP_START
    ? pipeline(all(first.value), createGunzip(), () => undefined)
    : all(first.value);
}

/** Numbered from 1. The decoder drops a byte-order mark, and refuses bytes that would spoil a name. */
async function* textLines(file: string): AsyncIterable<[number, string]> {
  let decoder: TextDecoder | undefined;
  let rest = '';
  let number = 0;
  try {
    for await (const chunk of bytesOf(file)) {
      decoder ??= new TextDecoder(encodingOf(chunk), { fatal: true });
      const lines = (rest + decoder.decode(chunk, { stream: true })).split(/\r*\n|\r(?=[^\r\n])/);
      rest = lines.pop() ?? '';
      for (const line of lines) yield [++number, line];
      if (rest.length > LINE_LIMIT)
        throw new HostError(`${file}, line ${number + 1}: too long to be part of a duelhall export.`);
    }
  } catch (error) {
    if (error instanceof HostError || !(error instanceof Error)) throw error;
    if ('code' in error && String(error.code).startsWith('Z_'))
      throw new HostError(`${file} is truncated or damaged: it cannot be decompressed (${error.message}).`);
    if ('syscall' in error) throw new HostError(`Cannot read ${file}: ${error.message}`);
    throw new HostError(
      `${file}, line ${number + 1} or soon after: not UTF-8 text, so not a duelhall export as it was written.`,
    );
  }
  yield [number + 1, rest];
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

interface Header {
  type: 'header';
  matchTime: number | null;
}

/** The header and then the records. Anything wrong, a missing end too, throws with the line and the cause. */
export async function* readExport(
  path: string,
  kinds: readonly RecordKind[],
  games: Games,
): AsyncGenerator<Header | Item> {
  const file = path === '-' || path === '/dev/stdin' ? STANDARD_INPUT : path;
  let records: number | undefined;
  let format = STORE_FORMAT;
  let hasEnded = false;
  let lastNumber = 1;
  const wrong = (cause: string): HostError => new HostError(`${file}, line ${lastNumber}: ${cause}`);

  for await (const [number, untrimmed] of textLines(file)) {
    const text = untrimmed.trim();
    if (text === '') continue;
    lastNumber = number;
    if (hasEnded) throw wrong('there is more after the export’s last line.');
    if (records === undefined) {
      const header = headerSchema.safeParse(parseJson(text)).data;
      if (!header) throw wrong('this is not a duelhall export.');
      if (header.format > STORE_FORMAT)
        throw wrong(
          `format ${header.format} is newer than this duelhall, which reads up to ${STORE_FORMAT}.`,
        );
      records = 0;
      format = header.format;
      yield { type: 'header', matchTime: header.matchTime ?? null };
      continue;
    }
    const json = parseJson(text);
    if (json === undefined) throw wrong('not valid JSON. The file is truncated or damaged.');
    const line = parseLine(json, format, kinds, games);
    if (typeof line === 'string') throw wrong(line);
    if (line.type === 'end') {
      if (line.lines !== records)
        throw wrong(`the export had ${line.lines} records, but the file has ${records}.`);
      hasEnded = true;
    } else {
      records++;
      if (line.type !== 'unused') yield line;
    }
  }
  if (!hasEnded)
    throw wrong(
      records === undefined
        ? 'the file is empty.'
        : 'the file is truncated: the export’s last line is missing.',
    );
}

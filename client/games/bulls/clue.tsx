import type { JSX } from 'preact';
import { marksOf, type Score } from '../../../shared/games/bulls/score.ts';
import { tileNote, type Notes } from './notes.ts';
import { hasPegs, inSentence } from './pegs.ts';
import { CodeSymbol, Sentence } from './symbol.tsx';

export const MASK = '•';

/** A code as a row of tiles, which take their size from the text around them. */
export function Code({
  code,
  symbols,
  notes = '',
}: {
  code: string;
  symbols: number;
  notes?: Notes;
}): JSX.Element {
  return (
    <span class={hasPegs(symbols) ? 'bulls-code pegs' : 'bulls-code'} translate={false}>
      {Array.from(code, (digit, place) => (
        <span key={place} data-note={tileNote(notes, digit, place)} style={{ '--place': String(place) }}>
          <CodeSymbol digit={digit} symbols={symbols} />
        </span>
      ))}
    </span>
  );
}

/** A few secrets, side by side. */
export function CodeList({ codes, symbols }: { codes: readonly string[]; symbols: number }): JSX.Element {
  return (
    <span class="bulls-left" translate={false}>
      <Sentence text={codes.map((code) => inSentence(code, symbols)).join(' ')} />
    </span>
  );
}

/** A is round and filled, B square and outlined, so that colour is not needed to tell them apart. */
export function Pips({ a, b, length }: Score & { length: number }): JSX.Element {
  return (
    <span class="bulls-pips" aria-hidden="true">
      {marksOf({ a, b }, length).map((mark, index) => (
        <i key={index} data-mark={mark} style={{ '--place': String(index) }} />
      ))}
    </span>
  );
}

/** The counts are large and their letters small, so that 0A is not read as a word. */
export function ScoreMarks({ a, b, length }: Score & { length: number }): JSX.Element {
  return (
    <span class="bulls-score" translate={false}>
      <span>
        <b data-count={a}>
          {a}
          <sub>A</sub>
        </b>
        <b data-count={b}>
          {b}
          <sub>B</sub>
        </b>
      </span>
      <Pips {...{ a, b, length }} />
    </span>
  );
}

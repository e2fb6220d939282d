import type { JSX } from 'preact';
import type { Score } from '../../../shared/games/bulls/score.ts';
import { tileNote, type Notes } from './notes.ts';

export const MASK = '•';

/** A code as a row of tiles, which take their size from the text around them. */
export function Code({ code, notes = '' }: { code: string; notes?: Notes }): JSX.Element {
  return (
    <span class="bulls-code" translate={false}>
      {Array.from(code, (digit, place) => (
        <span key={place} data-note={tileNote(notes, digit, place)} style={{ '--place': String(place) }}>
          {digit}
        </span>
      ))}
    </span>
  );
}

/** A is round and filled, B square and outlined, so that colour is not needed to tell them apart. */
export function ScoreMarks({ a, b }: Score): JSX.Element {
  return (
    <span class="bulls-score" translate={false}>
      <span class="bulls-a" data-count={a}>{`${a}A`}</span>
      <span class="bulls-b" data-count={b}>{`${b}B`}</span>
    </span>
  );
}

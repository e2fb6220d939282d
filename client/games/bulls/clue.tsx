import type { JSX } from 'preact';
import type { Score } from '../../../shared/games/bulls/score.ts';
import { noteOn, type Notes } from './notes.ts';

export const MASK = '•';

export function Code({ code, notes = '' }: { code: string; notes?: Notes }): JSX.Element {
  return (
    <span class="bulls-code">
      {Array.from(code, (digit, place) => (
        <span key={place} data-note={noteOn(notes, digit)}>
          {digit}
        </span>
      ))}
    </span>
  );
}

/** A is round and filled, B square and outlined, so that colour is not needed to tell them apart. */
export function ScoreMarks({ a, b }: Score): JSX.Element {
  return (
    <span class="bulls-score">
      <span class="bulls-a" data-count={a}>{`${a}A`}</span>
      <span class="bulls-b" data-count={b}>{`${b}B`}</span>
    </span>
  );
}

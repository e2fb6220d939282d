import { DIGITS } from '../../../shared/games/bulls/code.ts';

/** What a player has noted about each digit: a character for each, or empty for no notes. */
export type Notes = string;

export type Note = 'open' | 'out' | 'certain';

const MARKS: Record<Note, string> = { open: '.', out: 'x', certain: 'o' };
const NEXT: Record<Note, Note> = { open: 'out', out: 'certain', certain: 'open' };

export function noteOn(notes: Notes, digit: string): Note {
  const mark = notes[Number(digit)];
  if (mark === MARKS.out) return 'out';
  return mark === MARKS.certain ? 'certain' : 'open';
}

export function withNextNote(notes: Notes, changed: string): Notes {
  return DIGITS.map((digit) => {
    const note = noteOn(notes, digit);
    return MARKS[digit === changed ? NEXT[note] : note];
  }).join('');
}

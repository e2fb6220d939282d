/**
 * What a player has noted: a character for each digit wherever it stands, and then ten more for each place. What
 * is left off the end is open.
 */
export type Notes = string;

export type Note = 'open' | 'out' | 'certain';

/** A note's meaning for a digit in one place. `elsewhere` is in the secret, but not there. */
export type TileNote = Note | 'placed' | 'elsewhere';

/** From 0, or `null` for a note about the digit wherever it stands. */
export type Place = number | null;

const MARKS: Record<Note, string> = { open: '.', out: 'x', certain: 'o' };
const NEXT: Record<Note, Note> = { open: 'out', out: 'certain', certain: 'open' };

const indexOf = (digit: string, place: Place): number =>
  (place === null ? 0 : 10 * (place + 1)) + Number(digit);

export function noteOn(notes: Notes, digit: string, place: Place = null): Note {
  const mark = notes[indexOf(digit, place)];
  if (mark === MARKS.out) return 'out';
  return mark === MARKS.certain ? 'certain' : 'open';
}

export function withNextNote(notes: Notes, digit: string, place: Place): Notes {
  const index = indexOf(digit, place);
  const mark = MARKS[NEXT[noteOn(notes, digit, place)]];
  return notes.padEnd(index, MARKS.open).slice(0, index) + mark + notes.slice(index + 1);
}

export function tileNote(notes: Notes, digit: string, place: number): TileNote {
  const [anywhere, here] = [noteOn(notes, digit), noteOn(notes, digit, place)];
  if (here === 'certain') return 'placed';
  if (here === 'out') return anywhere === 'certain' ? 'elsewhere' : 'out';
  return anywhere;
}

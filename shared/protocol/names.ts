import { accept, refuse, type Decision } from './errors.ts';

const MAX_CHARACTERS = 24;
const MAX_BYTES = 1024;

/** Controls, half surrogates, line breaks, and the marks that reorder the text around a name. */
const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\u2800]/u;

/** Firefox has a segmenter only from version 125. Code points are never fewer, so the server takes what it passes. */
function countCharacters(text: string): number {
  return Array.from<unknown>('Segmenter' in Intl ? new Intl.Segmenter().segment(text) : text).length;
}

export function parseName(typed: unknown, most = MAX_CHARACTERS): Decision<string> {
  if (typeof typed !== 'string') return refuse('invalid_name', 'A name must be a string.');
  const name = typed.normalize('NFC').trim();
  if (new TextEncoder().encode(name).length > MAX_BYTES)
    return refuse('invalid_name', 'A name may take at most 1 KiB.');
  if (FORBIDDEN.test(name))
    return refuse('invalid_name', 'A name may not hold control characters or direction overrides.');
  if (!VISIBLE.test(name)) return refuse('invalid_name', 'A name needs at least one visible character.');
  if (name.length > most && countCharacters(name) > most) {
    return refuse('invalid_name', `A name has at most ${most} characters.`);
  }
  return accept(name);
}

/** Equal for names that differ only in case, spacing, width or invisible marks. */
export function sameNameKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/gu, ' ')
    .trim();
}

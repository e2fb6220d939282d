import { cleanCode, CODE_ALPHABET } from './codes.ts';

/** At 4.95 bits a character, this is 113 bits. A check character follows. */
export const KEY_RANDOM_LENGTH = 23;

/** The alphabet's size is prime, so this catches any one wrong character and any two that are swapped. */
function checkCharacter(random: string): string {
  const sum = Array.from(random).reduce(
    (total, each, index) => total + (index + 1) * CODE_ALPHABET.indexOf(each),
    0,
  );
  return CODE_ALPHABET.charAt(sum % CODE_ALPHABET.length);
}

/** The key as it is written down: capitals, in groups of four. */
export function formatKey(random: string): string {
  return (random + checkCharacter(random)).toUpperCase().replace(/(.{4})(?=.)/g, '$1-');
}

const KEY_SHAPE = new RegExp(`^[${CODE_ALPHABET}]{${KEY_RANDOM_LENGTH + 1}}$`);

function isKey(clean: string): boolean {
  return KEY_SHAPE.test(clean) && clean.endsWith(checkCharacter(clean.slice(0, -1)));
}

/** The key in what was typed or pasted, which may be the whole downloaded file. `null` if there is a slip in it. */
export function findKey(typed: string): string | null {
  const text = typed.normalize('NFKC');
  const pieces = [text, ...text.split(/[\n:#]/), ...(text.match(/\w{4}(?:-\w{4}){5}/g) ?? [])];
  return pieces.map((piece) => cleanCode(piece).replace(/[^a-z\d]/g, '')).find(isKey) ?? null;
}

/** Digits and letters without 0, 1, i, l and o, which are misread from a screen. */
export const CODE_ALPHABET = '23456789abcdefghjkmnpqrstuvwxyz';
export const CODE_LENGTH = 8;

/** A match id or invite as it is stored, however it was typed. `ー` is what a Japanese keyboard gives for a dash. */
export function cleanCode(typed: string): string {
  if (/^[a-z\d]*$/.test(typed)) return typed;
  return typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Pd}\p{Cf}−ー]/gu, '');
}

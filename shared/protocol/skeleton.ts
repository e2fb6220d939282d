import unhomoglyph from 'unhomoglyph';
import { sameNameKey } from './names.ts';

/** The blank braille pattern is not default-ignorable, but shows nothing either. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

/**
 * Unicode's confusable skeleton (UTS #39), without invisible characters and with runs of spaces as one. Two names
 * with the same skeleton look alike. It is for comparing, never for showing. Its table is large, so a page loads it
 * on demand.
 */
export function skeleton(name: string): string {
  const visible = name.normalize('NFKD').replace(INVISIBLE, '');
  return unhomoglyph(visible).normalize('NFD').replace(/\s+/gu, ' ').trim();
}

/**
 * Two names that share one of these look alike, or differ only in case. One key cannot do both: `I` looks like `l`,
 * so `Ian` and `Lan` would share it. The first is shared only by the same name.
 */
export function lookAlikeKeys(name: string): string[] {
  return [
    `same ${sameNameKey(name)}`,
    `shape ${skeleton(name)}`,
    `case ${skeleton(name.normalize('NFKC').toLowerCase())}`,
  ];
}

import type { JSX } from 'preact';
import { Name } from '../../../kit/shell/names.tsx';
import { profileOf, widthInLetters } from '../labels.ts';

/** A row has room for about so many Latin letters. */
const LETTERS_THAT_FIT = 15;

/** A long name is set smaller rather than cut. */
export function WholeName(entrant: { entrant: string; name: string }): JSX.Element {
  const letters = widthInLetters(entrant.name);
  return (
    <span
      class="whole-name"
      style={{ '--fit': `${Math.max(0.6, Math.min(1, LETTERS_THAT_FIT / letters))}em` }}
    >
      <Name player={profileOf(entrant)} />
    </span>
  );
}

import type { JSX } from 'preact';
import { msg, t } from '../../kit/i18n/text.ts';
import { digitOfPeg, hasPegs, PEG_RUN } from './pegs.ts';
import './styles/symbol.css';

/** By digit, which is also the key that types it. Outlines fill a box of 24 × 24, and `keyY` is the key's baseline. */
const PEGS = [
  { name: msg('red circle'), keyY: 16.2, outline: 'M12 1.5a10.5 10.5 0 1 0 0 21a10.5 10.5 0 1 0 0-21z' },
  { name: msg('blue square'), keyY: 16.2, outline: 'M2.5 2.5h19v19h-19z' },
  { name: msg('green triangle'), keyY: 19.2, outline: 'M12 1.5 23 21.5H1z' },
  {
    name: msg('yellow star'),
    keyY: 17.2,
    outline: 'M12 1l4 6.3 7.2 1.9-4.7 5.7.4 7.4L12 19.6l-6.9 2.7.4-7.4L.8 9.2 8 7.3z',
  },
  { name: msg('purple diamond'), keyY: 16.2, outline: 'M12 .8 23.2 12 12 23.2.8 12z' },
  {
    name: msg('orange heart'),
    keyY: 16.2,
    outline: 'M12 22.5C6 18 1 14 1 8.5a5.8 5.8 0 0 1 11-3a5.8 5.8 0 0 1 11 3C23 14 18 18 12 22.5z',
  },
  { name: msg('pink cross'), keyY: 16.2, outline: 'M7 1.5h10V7h5.5v10H17v5.5H7V17H1.5V7H7z' },
  { name: msg('cyan hexagon'), keyY: 16.2, outline: 'M6.5 2.5h11L23 12l-5.5 9.5h-11L1 12z' },
];

function pegOf(digit: string, symbols: number): (typeof PEGS)[number] | undefined {
  return hasPegs(symbols) && /^\d$/.test(digit) && Number(digit) < symbols ? PEGS[Number(digit)] : undefined;
}

/** For a screen reader: the digit, and what its peg looks like. */
export function symbolName(digit: string, symbols: number): string {
  const peg = pegOf(digit, symbols);
  return peg ? `${digit} ${t(peg.name)}` : digit;
}

/**
 * One symbol of a code, wherever it is drawn, in a page or in an SVG: a peg with a colour, a shape and its key, or
 * else the character itself. It takes its size from the text around it.
 */
export function CodeSymbol({ digit, symbols }: { digit: string; symbols: number }): JSX.Element {
  const peg = pegOf(digit, symbols);
  if (!peg) return <>{digit}</>;
  return (
    <svg
      class="bulls-peg"
      data-peg={digit}
      viewBox="0 0 24 24"
      width="1.4em"
      height="1.4em"
      role="img"
      aria-label={symbolName(digit, symbols)}
    >
      <path d={peg.outline} />
      <text x="12" y={peg.keyY}>
        {digit}
      </text>
    </svg>
  );
}

/** Text with codes in it, which were put there by `inSentence`. */
export function Sentence({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text.split(PEG_RUN).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <span key={index} class="bulls-peg-run">
            {Array.from(part, (peg, place) => (
              <CodeSymbol key={place} digit={digitOfPeg(peg)} symbols={PEGS.length} />
            ))}
          </span>
        ),
      )}
    </>
  );
}

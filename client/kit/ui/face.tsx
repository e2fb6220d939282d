import type { JSX } from 'preact';

const INK = '#1c1743';
/** Far enough apart to be told at 24 px. */
const GROUNDS = [
  '#e5393f',
  '#f5821f',
  '#c79a00',
  '#2fa84f',
  '#0f9fa3',
  '#2d7ff0',
  '#5a3fd6',
  '#b03fd0',
  '#ec4f9b',
  '#4b5573',
];
const FURS = ['#fff', '#ffe3a8', '#ffd0de', '#c9f2e4'];
/** What stands on the head: a cat's, bear's, rabbit's, mouse's and dog's ears, a goat's horns and a bird's tuft. */
const EARS = [
  'M4.5 13V3l7 6h1l7-6v10z',
  'M6 4a3 3 0 1 0 .1 0zM18 4a3 3 0 1 0 .1 0z',
  'M8.5 0a2.2 6 0 1 0 .1 0zM15.5 0a2.2 6 0 1 0 .1 0z',
  'M5 2a4.5 4.5 0 1 0 .1 0zM19 2a4.5 4.5 0 1 0 .1 0z',
  'M7 9 6 2l4 6zM17 9l1-7-4 6z',
  'M8 7C1 5 0 13 1 17l6-3zM16 7c7-2 8 6 7 10l-6-3z',
  'M12 9 7.5 3l3 1L12 1l1.5 3 3-1z',
];
const EYES = ['M8.5 13v1M15.5 13v1', 'M7 14q1.5-2.5 3 0M14 14q1.5-2.5 3 0', 'M8.5 13v1M14 13.8q1.5-1.5 3 0'];
const MOUTHS = ['M9 17.3q3 3 6 0', 'M10 17.3h4q-2 4-4 0z'];

/** A smiling animal, one of 1,680, that is always the same for a seed. */
export function Face({ seed }: { seed: string }): JSX.Element {
  // FNV-1a. Its low bits are its weakest, so they are dropped.
  let rest =
    Array.from(seed).reduce(
      (hash, char) => Math.imul(hash ^ (char.codePointAt(0) ?? 0), 0x1000193),
      0x811c9dc5,
    ) >>> 4;
  function pick(choices: string[]): string | undefined {
    const choice = choices[rest % choices.length];
    rest = Math.floor(rest / choices.length);
    return choice;
  }
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d="M0 0h24v24H0z" fill={pick(GROUNDS)} />
      <g fill={pick(FURS)}>
        <path d={pick(EARS)} />
        <ellipse cx="12" cy="15" rx="8.5" ry="7.8" />
      </g>
      <g fill="none" stroke={INK} stroke-linecap="round" stroke-linejoin="round">
        <path d={pick(EYES)} stroke-width="1.8" />
        <path d={pick(MOUTHS)} stroke-width="1.3" />
      </g>
    </svg>
  );
}

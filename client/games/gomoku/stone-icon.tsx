import type { JSX } from 'preact';
import type { Colour } from '../../../shared/games/gomoku/board.ts';

export function StoneIcon({ colour }: { colour: Colour }): JSX.Element {
  return <span class={`gomoku-icon gomoku-icon-${colour}`} aria-hidden="true" />;
}

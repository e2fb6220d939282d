import type { Heading } from '../../../shared/games/snake/field.ts';

const ARROWS: Partial<Record<string, Heading>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

/** By the key's place, so that they work on any layout, with Caps Lock, and under a Chinese input method. */
const LETTERS: Partial<Record<string, Heading>> = { KeyW: 'up', KeyS: 'down', KeyA: 'left', KeyD: 'right' };

export function headingOfKey({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): Heading | undefined {
  return ARROWS[key] ?? LETTERS[code];
}

/** Past a tap's wobble, yet short enough to turn while the finger is still moving. */
const SWIPE_PX = 18;

/** A stroke must lean this much to one axis, or a diagonal would turn the snake to and fro. */
const LEAN = 1.4;

/** Follows one finger. Each change of direction is a turn, so a U-turn can be drawn without lifting it. */
export class Swipe {
  private x: number;
  private y: number;
  private last: Heading | null = null;

  constructor(x: number, y: number) {
    this.x = x;
    this.y = y;
  }

  moveTo(x: number, y: number): Heading | null {
    const across = Math.abs(x - this.x);
    const along = Math.abs(y - this.y);
    const lean = this.last ? LEAN : 1;
    if (Math.max(across, along) < Math.max(SWIPE_PX, lean * Math.min(across, along))) return null;
    const heading = across > along ? (x > this.x ? 'right' : 'left') : y > this.y ? 'down' : 'up';
    const isNew = heading !== this.last;
    this.x = x;
    this.y = y;
    this.last = heading;
    return isNew ? heading : null;
  }
}

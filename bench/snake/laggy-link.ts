import { Motion } from '../../client/games/snake/motion.ts';
import { cellOf, type Heading, type Point } from '../../shared/games/snake/field.ts';
import { realTime, rules, start, steer } from '../../shared/games/snake/rules.ts';
import { seededRandom } from '../../shared/random.ts';

const FRAME_MS = 16;

/** Where to turn on a lap of the field that avoids the food in the centre, with one quick U-turn. */
export const LAP: { at: Point; heading: Heading }[] = [
  { at: [9, 2], heading: 'down' },
  { at: [9, 5], heading: 'left' },
  { at: [4, 5], heading: 'up' },
  { at: [4, 4], heading: 'left' },
  { at: [2, 4], heading: 'up' },
  { at: [2, 2], heading: 'right' },
];

interface Link {
  speed: number;
  roundTripMs: number;
  /** Each way takes half the round trip, give or take up to this much. */
  jitterMs: number;
  durationMs: number;
}

/**
 * Simulated time: the real rules on one side, the client's `Motion` on the other, and a player who laps the
 * field, turning at a random moment while the head on show enters the corner.
 */
export function driveOverLink({ speed, roundTripMs, jitterMs, durationMs }: Link) {
  const random = seededRandom('link');
  const opening = start({ options: { stage: 1, speed, wrap: false }, solo: true, seed: 's' });
  let state = { ...opening, phase: 'countdown', food: { at: [7, 7], kind: 'normal' } } as typeof opening;
  let nextTickMs = 3000;
  let now = 0;
  const view = () => rules.view(state, { viewer: 0, revealed: false, tickInMs: nextTickMs - now });

  const pipes = { up: [], down: [] } as Record<'up' | 'down', { atMs: number; deliver: () => void }[]>;
  const send = (way: 'up' | 'down', deliver: () => void) =>
    pipes[way].push({ atMs: now + roundTripMs / 2 - jitterMs + random(2 * jitterMs + 1), deliver });
  const sendView = (then?: () => void) => {
    const sent = view();
    send('down', () => {
      then?.();
      motion.receive(sent, now);
    });
  };

  const motion = new Motion({ ...view(), countdownMs: 3000 + roundTripMs / 2 }, 0, false, now);
  motion.timing.answered(roundTripMs);
  const meant: number[] = [];
  const made: number[] = [];
  const strides: number[] = [];
  let shownAtOnce = 0;
  let reach = 0.8;
  let lastHead: Point | undefined;

  for (; now < durationMs && !rules.outcome(state, null); now++) {
    if (now === nextTickMs) {
      const [before] = state.snakes;
      state = realTime.tick(state);
      if (state.snakes[0]!.heading !== before!.heading) made.push(cellOf(before!.body[0]));
      nextTickMs += realTime.tickDelayMs(state) ?? 0;
      sendView();
    }
    for (const pipe of Object.values(pipes)) while (pipe[0] && pipe[0].atMs <= now) pipe.shift()!.deliver();
    if (now % FRAME_MS !== 0) continue;

    const head = motion.sceneAt(now).snakes[0]!.line[0]!;
    if (lastHead && state.tick > 2) {
      const cells = Math.abs(head[0] - lastHead[0]) + Math.abs(head[1] - lastHead[1]);
      strides.push(cells / (FRAME_MS / view().tickMs));
    }
    lastHead = head;
    const corner = LAP[meant.length % LAP.length]!;
    const away = Math.abs(head[0] - corner.at[0]) + Math.abs(head[1] - corner.at[1]);
    const turn = away <= reach && motion.steer(corner.heading, now);
    if (!turn) continue;
    meant.push(cellOf(corner.at));
    if (motion.sceneAt(now).snakes[0]!.facing === corner.heading) shownAtOnce++;
    reach = 0.3 + random(70) / 100;
    const sentMs = now;
    send('up', () => {
      state = steer(state, 0, turn);
      sendView(() => {
        motion.timing.answered(now - sentMs);
        motion.settle(turn);
      });
    });
  }
  return { meant, made, shownAtOnce, strides, alive: !rules.outcome(state, null) };
}

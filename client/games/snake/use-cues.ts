import { useLayoutEffect, useRef } from 'preact/hooks';
import type { SnakeView } from '../../../shared/games/snake/view.ts';
import type { Seat } from '../../../shared/seat.ts';
import { useDevice } from '../../kit/device/device.ts';
import type { Tone } from '../../kit/device/speaker.ts';
import { msg, t } from '../../kit/i18n/text.ts';

const notes = (stepMs: number, ...pitches: number[]): Tone[] =>
  pitches.map((hz, index) => ({ hz, ms: 2 * stepMs, delayMs: index * stepMs, wave: 'triangle' }));

const SOUNDS = {
  go: notes(140, 880),
  meal: notes(50, 660, 990),
  shrink: notes(50, 880, 590),
  rivalMeal: [{ hz: 330, ms: 90, volume: 0.1 }],
  stage: notes(80, 523, 659, 784, 1047),
  crash: [{ hz: 90, ms: 260, wave: 'sawtooth' }],
} satisfies Record<string, Tone[]>;

/** Sounds and spoken words for what changed between two views. */
export function useCues(view: SnakeView, you: Seat | null): void {
  const { play, announce } = useDevice();
  const last = useRef(view);

  useLayoutEffect(() => {
    const before = last.current;
    last.current = view;
    const eater = view.snakes.findIndex(({ score }, seat) => score > (before.snakes[seat]?.score ?? 0));
    if (view.snakes.some(({ alive }, seat) => !alive && before.snakes[seat]?.alive)) {
      play(SOUNDS.crash);
    } else if (view.stage > before.stage) {
      play(SOUNDS.stage);
      announce(t('Stage {stage}', { stage: view.stage }));
    } else if (eater >= 0 && you !== null && eater !== you) {
      play(SOUNDS.rivalMeal);
    } else if (eater >= 0) {
      play(before.food[0]?.kind === 'shrink' ? SOUNDS.shrink : SOUNDS.meal);
      if (eater === you) announce(t('{points} points', { points: view.snakes[eater]?.score ?? 0 }));
    }
    if (view.phase === before.phase) return;
    if (view.phase === 'running') play(SOUNDS.go);
    const said = {
      ready: null,
      countdown: msg('Get ready!'),
      running: msg('Go!'),
      paused: view.halted
        ? msg('The server was interrupted. Play goes on from here once everyone is back.')
        : msg('Paused'),
    }[view.phase];
    if (said) announce(t(said));
  }, [view]);
}

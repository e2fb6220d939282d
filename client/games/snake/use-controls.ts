import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Heading } from '../../../shared/games/snake/field.ts';
import { isFreeKey } from '../../kit/ui/keys.ts';
import { headingOfKey, Swipe } from './gestures.ts';

/** A player is still steering for a moment after a crash, and those keys must not scroll the page. */
const LINGER_MS = 700;

interface Controls {
  steer: (heading: Heading) => void;
  /** Get ready, pause or resume: whichever fits the moment. */
  toggle: () => void;
  /** The player can no longer see the field: the tab is hidden, a dialog has opened, or the page has changed. */
  leave: () => void;
  isMoving: boolean;
}

function isOnControl({ target }: Event): boolean {
  return target instanceof Element && target.closest('button, a, summary') !== null;
}

/** Listens to the keyboard, and to swipes that start in `area`. With `null`, the page has them back. */
export function useControls(area: RefObject<HTMLElement | null>, controls: Controls | null): void {
  const latest = useRef(controls);
  latest.current = controls;

  useLayoutEffect(() => {
    if (!controls) return;
    const listening = new AbortController();
    const { signal } = listening;
    const swipes = new Map<number, Swipe>();

    function onKey(event: KeyboardEvent): void {
      if (!isFreeKey(event)) return;
      const heading = headingOfKey(event);
      // In play, Space pauses even if a click has left the focus on a button.
      const toggles =
        event.code === 'KeyP' ||
        (event.code === 'Space' && (latest.current?.isMoving || !isOnControl(event)));
      if (!heading && !toggles) return;
      event.preventDefault();
      if (event.repeat) return;
      if (heading) latest.current?.steer(heading);
      else latest.current?.toggle();
    }
    function onPointerDown(event: PointerEvent): void {
      if (!isOnControl(event)) swipes.set(event.pointerId, new Swipe(event.clientX, event.clientY));
    }
    function onPointerMove({ pointerId, clientX, clientY }: PointerEvent): void {
      const heading = swipes.get(pointerId)?.moveTo(clientX, clientY);
      if (heading) latest.current?.steer(heading);
    }

    addEventListener('keydown', onKey, { signal });
    area.current?.addEventListener('pointerdown', onPointerDown, { signal });
    addEventListener('pointermove', onPointerMove, { signal });
    for (const type of ['pointerup', 'pointercancel'] as const) {
      addEventListener(type, ({ pointerId }) => swipes.delete(pointerId), { signal });
    }
    document.addEventListener('visibilitychange', () => document.hidden && latest.current?.leave(), {
      signal,
    });
    document.addEventListener(
      'focusin',
      ({ target }) => target instanceof Element && target.closest('dialog') && latest.current?.leave(),
      { signal },
    );
    return () => {
      latest.current?.leave();
      latest.current = null;
      setTimeout(() => listening.abort(), LINGER_MS);
    };
  }, [controls !== null]);
}

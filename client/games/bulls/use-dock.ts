import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

const GAP_PX = 6;

/**
 * For the keypad and the coach, which on a phone stay at the foot of the screen, over the rows. When a clue comes or
 * a hint makes the dock taller, the page scrolls so that the row to type into is above it.
 */
export function useDock(clueCount: number): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const dock = ref.current;
    const latest = [...(dock?.parentElement?.querySelectorAll('.own :is(.latest, .typing)') ?? [])].at(-1);
    if (!dock || !latest) return;
    if (clueCount > 0) latest.scrollIntoView({ block: 'nearest' });
    const observer = new ResizeObserver(() => {
      const coveredPx = latest.getBoundingClientRect().bottom + GAP_PX - dock.getBoundingClientRect().top;
      if (coveredPx > 0 && getComputedStyle(dock).bottom !== 'auto') scrollBy(0, coveredPx);
    });
    observer.observe(dock);
    return () => observer.disconnect();
  }, [clueCount]);
  return ref;
}

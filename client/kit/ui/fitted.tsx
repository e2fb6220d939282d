import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './fitted.css';

/** Lays its children out as wide as a phone, and then scales them to fit its own box. */
export function Fitted({ inert, children }: { inert?: boolean; children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [outer, inner] = [box.current, page.current];
    if (!outer || !inner) return;
    const observer = new ResizeObserver(() => {
      const scale = Math.min(outer.offsetWidth / inner.offsetWidth, outer.offsetHeight / inner.offsetHeight);
      inner.style.transform = `translate(-50%, -50%) scale(${scale})`;
    });
    for (const each of [outer, inner]) observer.observe(each);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={box} class="fitted" inert={inert}>
      <div ref={page}>{children}</div>
    </div>
  );
}

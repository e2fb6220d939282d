import { useEffect, useState } from 'preact/hooks';

/** Longer than a double tap. */
const SETTLING_MS = 600;

/** False for a moment after a part appears or `key` changes, while a tap is more likely meant for what stood there before. */
export function useSettled(key?: unknown): boolean {
  const [settled, setSettled] = useState<{ key: unknown }>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled({ key }), SETTLING_MS);
    return () => {
      clearTimeout(timer);
      setSettled(undefined);
    };
  }, [key]);
  return settled !== undefined && settled.key === key;
}

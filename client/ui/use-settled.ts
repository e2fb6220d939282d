import { useEffect, useState } from 'preact/hooks';

/** Longer than a double tap. */
const SETTLING_MS = 600;

/** False for a moment after a part appears, while a tap is more likely meant for what stood there before. */
export function useSettled(): boolean {
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);
  return isSettled;
}

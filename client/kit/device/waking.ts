const CHECK_EVERY_MS = 500;
const SLEEP_MS = 1500;

/**
 * Calls back when the tab shows again, or the device has slept. `performance.now()` stands still in a sleep, and the
 * date does not, which is how one is noticed. Gives a function that stops listening.
 */
export function onWaking(listener: () => void): () => void {
  const lead = (): number => Date.now() - performance.now();
  let lastLead = lead();
  const timer = setInterval(() => {
    if (lead() - lastLead > SLEEP_MS) listener();
    lastLead = lead();
  }, CHECK_EVERY_MS);
  const onVisibility = (): void => {
    if (!document.hidden) listener();
  };
  document.addEventListener('visibilitychange', onVisibility);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', onVisibility);
  };
}

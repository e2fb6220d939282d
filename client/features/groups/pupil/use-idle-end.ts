import { useEffect } from 'preact/hooks';
import { useDevice } from '../../../kit/device/device.ts';
import { onWaking } from '../../../kit/device/waking.ts';

const CHECK_MS = 10_000;
const ACTIVITY = ['pointerdown', 'keydown'];

/** Calls `end` once the pupil has been idle for too long. The tap that wakes a tablet is no longer theirs. */
export function useIdleEnd(end: () => void): void {
  const { sitting } = useDevice();
  useEffect(() => {
    const check = (): void => (sitting.isIdle() ? end() : undefined);
    const onActivity = (): void => (sitting.isIdle() ? end() : sitting.set('activeAt', String(Date.now())));
    const timer = setInterval(check, CHECK_MS);
    const stopWaking = onWaking(check);
    for (const type of ACTIVITY) addEventListener(type, onActivity, true);
    return () => {
      clearInterval(timer);
      stopWaking();
      for (const type of ACTIVITY) removeEventListener(type, onActivity, true);
    };
  }, []);
}

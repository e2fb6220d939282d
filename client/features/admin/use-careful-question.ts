import { useEffect } from 'preact/hooks';
import { useDevice } from '../../kit/device/device.ts';

/** `confirm` for what is hard to undo. A double tap cannot answer it, and leaving the screen withdraws it. */
export function useCarefulQuestion(): (text: string, yes: string) => Promise<boolean> {
  const { confirm, question } = useDevice();
  useEffect(() => () => question.peek()?.answer(false), []);
  return (text, yes) => confirm(text, yes, { isUnexpected: true });
}

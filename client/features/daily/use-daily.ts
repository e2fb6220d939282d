import { useEffect, useMemo, useState } from 'preact/hooks';
import type { DailyReport } from '../../../shared/protocol/daily.ts';
import type { Decision } from '../../../shared/protocol/errors.ts';
import { useShell } from '../../kit/shell/context.ts';
import { useApi } from '../../kit/ui/use-api.ts';

const RANKING_ROWS = 10;
const CHECK_MS = 1000;
/** Every open page asks again when the day changes, so each waits a different part of this. */
const SPREAD_MS = 5000;

interface Daily {
  answer: Decision<DailyReport> | undefined;
  /** When the next day begins, by `Date.now()`, which unlike the steady clock runs while a phone sleeps. */
  nextAt: number;
}

/** A day's figures with the viewer's own, asked for again when the day changes. */
export function useDaily({ day, limit = RANKING_ROWS }: { day?: string; limit?: number } = {}): Daily {
  const player = useShell().session.player.value?.id;
  const [daysPassed, setDaysPassed] = useState(0);
  const answer = useApi('daily', player === undefined ? null : { player, day, limit }, { on: daysPassed });
  const nextAt = useMemo(() => (answer?.ok ? Date.now() + answer.value.nextInMs : Infinity), [answer]);

  useEffect(() => {
    const askAt = nextAt + Math.random() * SPREAD_MS;
    const timer = setInterval(() => {
      if (Date.now() < askAt) return;
      clearInterval(timer);
      setDaysPassed((days) => days + 1);
    }, CHECK_MS);
    return () => clearInterval(timer);
  }, [nextAt]);

  return { answer, nextAt };
}

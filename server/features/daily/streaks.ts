import type { History } from './records.ts';

type Run = History['runs'][number];

/** An earlier day's puzzle can be finished after a later one and join two runs, so more than the last is kept. */
const RUNS_KEPT = 20;

const lengthOf = ({ first, last }: Run): number => last - first + 1;

export function withSolvedDay(history: History, day: number): History {
  const touching = history.runs.filter(({ first, last }) => first - 1 <= day && day <= last + 1);
  const joined = {
    first: Math.min(day, ...touching.map(({ first }) => first)),
    last: Math.max(day, ...touching.map(({ last }) => last)),
  };
  const runs = [...history.runs.filter((run) => !touching.includes(run)), joined];
  return {
    ...history,
    runs: runs.sort((one, other) => one.first - other.first).slice(-RUNS_KEPT),
    bestStreak: Math.max(history.bestStreak, lengthOf(joined)),
  };
}

/** A run that reaches yesterday stands until today's puzzle is failed or missed. */
export function streakOn({ runs }: History, today: number, hasFailedToday: boolean): number {
  const latest = runs.at(-1);
  return latest && latest.last >= today - 1 && !hasFailedToday ? lengthOf(latest) : 0;
}

import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { ErrorCode } from '../../../shared/protocol/errors.ts';

const BUCKETS_S = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 3];

export interface Metrics {
  registry: Registry;
  moved(ms: number): void;
  /** Gives the same function, with each call timed as a commit. */
  timeCommits<Commit, Result>(
    commit: (commit: Commit) => Promise<Result>,
  ): (commit: Commit) => Promise<Result>;
  refused(code: ErrorCode): void;
  gauge(name: string, help: string, read: () => number): void;
}

/** Event-loop delay and memory come with prom-client's defaults. */
export function createMetrics(): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const histogram = (name: string, help: string): Histogram =>
    new Histogram({ name, help, buckets: BUCKETS_S, registers });
  const moves = histogram('duelhall_move_seconds', 'From receiving an action to acknowledging it');
  const commits = histogram('duelhall_store_commit_seconds', 'How long a commit takes');
  const refusals = new Counter({
    name: 'duelhall_refusals_total',
    help: 'Refused requests',
    labelNames: ['code'],
    registers,
  });

  return {
    registry,
    timeCommits: (commit) => (changes) => {
      const stopTimer = commits.startTimer();
      return commit(changes).finally(stopTimer);
    },
    moved: (ms) => moves.observe(ms / 1000),
    refused: (code) => refusals.inc({ code }),
    gauge(name, help, read) {
      const gauge: Gauge = new Gauge({ name, help, registers, collect: () => gauge.set(read()) });
    },
  };
}

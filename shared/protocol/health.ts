/** Something that the host should know of, and may have to mend. docs/monitoring.md says what to do about each. */
export const WARNING_CODES = [
  'store_unavailable',
  'store_new',
  'store_emptied',
  'store_went_back',
  'store_copied',
  'redis_not_durable',
  'redis_replicas',
  'redis_evicts',
  'redis_unchecked',
  'redis_nearly_full',
  'subscription_lost',
  'site_unreadable',
  'backup_failed',
  'worker_failed',
  'clock_jumped',
  'origin_refused',
  'proxy_untrusted',
  'log_dropped',
  'push_failed',
  'webhook_failed',
] as const;

export type WarningCode = (typeof WARNING_CODES)[number];

export interface Warning {
  /** One of `WARNING_CODES`, unless a newer server raised it. */
  code: string;
  /** Names the cause and the remedy, in English. */
  message: string;
  /** By the wall clock, in milliseconds, as are the other times here. */
  since: number;
}

export interface ServerHealth {
  id: string;
  /** The machine's name and the port. */
  name: string;
  version: string;
  store: 'sqlite' | 'redis';
  startedAt: number;
  reportedAt: number;
  /** What `/readyz` says is wrong, or that the server has stopped reporting. `null` if all is well. */
  problem: string | null;
  connections: number;
  memoryMb: number;
  warnings: Warning[];
}

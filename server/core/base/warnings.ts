import type { Warning, WarningCode } from '../../../shared/protocol/health.ts';

/** A server's log, or a command's standard error. */
export interface WarningLog {
  warn(fields: { warning: WarningCode }, message: string): void;
  info(fields: { cleared: WarningCode }, message: string): void;
}

/** What is wrong with this server now. Each warning is logged once, when it is raised, however often it recurs. */
export class Warnings {
  private readonly raised = new Map<WarningCode, Warning & { until: number }>();

  constructor(private readonly log: WarningLog) {}

  /** It stands until it is cleared, or until `forMs` has passed without its being raised again. */
  raise(code: WarningCode, message: string, forMs = Infinity): void {
    if (this.note(code, message, forMs)) this.log.warn({ warning: code }, message);
  }

  /** Puts it on the list without logging it. Says whether it is new. */
  note(code: WarningCode, message: string, forMs = Infinity): boolean {
    const standing = this.list().find((warning) => warning.code === code);
    this.raised.set(code, { code, message, since: standing?.since ?? Date.now(), until: Date.now() + forMs });
    return !standing;
  }

  /** `message` is logged if the warning stood. */
  clear(code: WarningCode, message: string): void {
    if (this.raised.delete(code)) this.log.info({ cleared: code }, message);
  }

  list(): Warning[] {
    return [...this.raised.values()]
      .filter(({ until }) => until > Date.now())
      .map(({ code, message, since }) => ({ code, message, since }));
  }
}

import type { Hint } from '../store.ts';
import type { Primary } from './primary.ts';

/** What the scripts publish. A string stands for a `match` hint. */
type Notification = [number: number, server: string, hints: (Hint | string)[], era: string];

/** Passes on other servers' hints, and says `missed` when the numbering shows that some never came. */
export class HintFeed {
  private readonly listeners: ((hint: Hint) => void)[] = [];
  private heard: number | null = null;
  private publishedByLastBeat = 0;

  constructor(
    private readonly server: string,
    private readonly primary: Primary,
  ) {}

  listen(listener: (hint: Hint) => void): void {
    this.listeners.push(listener);
  }

  emit(hint: Hint): void {
    for (const listener of this.listeners) listener(hint);
  }

  receive(message: string): void {
    let notification: Notification;
    try {
      // eslint-disable-next-line @typescript-eslint/no-unsafe-assignment -- written by our own scripts, on every move.
      notification = JSON.parse(message);
      if (!Array.isArray(notification[2])) return;
    } catch {
      return;
    }
    this.primary.admit([notification[3], notification[0]], () => this.take(notification));
  }

  private take([number, server, hints]: Notification): void {
    const inOrder = this.heard === null || number === this.heard + 1;
    this.heard = number;
    if (!inOrder) this.emit({ kind: 'missed' });
    if (server === this.server) return;
    for (const hint of hints) this.emit(typeof hint === 'string' ? { kind: 'match', id: hint } : hint);
  }

  /** With each heartbeat. What was published by the one before has had a whole second to arrive. Says whether it has not. */
  check(published: number): boolean {
    const hasGap =
      (this.heard ?? published) < this.publishedByLastBeat || published < this.publishedByLastBeat;
    if (hasGap || this.heard === null) this.heard = published;
    this.publishedByLastBeat = published;
    if (hasGap) this.emit({ kind: 'missed' });
    return hasGap;
  }
}

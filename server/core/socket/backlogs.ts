import type { Engine } from './connections.ts';

/** Packets waiting here because the network's own buffers are full. A connection with more has stopped reading. */
const BACKLOG_LIMIT = 200;

/** Closes connections that have stopped reading, whose unsent packets would otherwise fill the server's memory. */
export class Backlogs {
  private readonly overLimit = new Set<Engine>();

  watch(engine: Engine): void {
    let waiting = 0;
    engine
      .on('packetCreate', () => {
        if (++waiting > BACKLOG_LIMIT) this.overLimit.add(engine);
      })
      .on('drain', () => {
        if (waiting > BACKLOG_LIMIT) this.overLimit.delete(engine);
        waiting = 0;
      });
  }

  /** With each heartbeat, and not at once: a burst may pass the limit while one write is under way. */
  sweep(): void {
    for (const engine of this.overLimit) engine.close(true);
    this.overLimit.clear();
  }
}

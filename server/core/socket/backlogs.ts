import type { Engine } from './connections.ts';

/** Packets waiting here because the network's own buffers are full. A connection with more has stopped reading. */
const BACKLOG_LIMIT = 200;
/** The same in characters, for packets as large as a tournament's view. */
const BACKLOG_LENGTH_LIMIT = 2_000_000;

/** Closes connections that have stopped reading, whose unsent packets would otherwise fill the server's memory. */
export class Backlogs {
  private readonly overLimit = new Set<Engine>();

  watch(engine: Engine): void {
    let [packets, length] = [0, 0];
    const isOver = (): boolean => packets > BACKLOG_LIMIT || length > BACKLOG_LENGTH_LIMIT;
    engine
      .on('packetCreate', ({ data }: { data?: unknown }) => {
        packets++;
        if (typeof data === 'string') length += data.length;
        if (isOver()) this.overLimit.add(engine);
      })
      .on('drain', () => {
        if (isOver()) this.overLimit.delete(engine);
        packets = length = 0;
      });
  }

  /** With each heartbeat, and not at once: a burst may pass the limit while one write is under way. */
  sweep(): void {
    for (const engine of this.overLimit) engine.close(true);
    this.overLimit.clear();
  }
}

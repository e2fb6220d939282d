import { write, writeSync } from 'node:fs';
import type { DestinationStream } from 'pino';

/** What is kept of the log while it cannot be written. */
const BACKLOG_BYTES = 1024 * 1024;
const RETRY_MS = 100;

interface Listeners {
  onDrop: (count: number) => void;
  /** Everything kept has been written, after this many lines were dropped. */
  onRecover: (count: number) => void;
}

/** Standard output for a log. A full pipe or disk, or a paused terminal, costs lines and never holds the server up. */
export class StandardOutput implements DestinationStream {
  /**
   * Node makes a pipe non-blocking when `process.stdout` is first touched, as here, but not a terminal, and nothing
   * on Windows. Those are written from another thread. The rest are written at once, so a crash loses no line.
   */
  private readonly mayBlock = process.stdout.isTTY || process.platform === 'win32';
  private backlog: Buffer[] = [];
  private backlogBytes = 0;
  private dropped = 0;

  constructor(private readonly listeners: Listeners) {}

  write(line: string): void {
    if (this.backlogBytes > BACKLOG_BYTES) return this.listeners.onDrop(++this.dropped);
    const bytes = Buffer.from(line);
    this.backlogBytes += bytes.length;
    if (this.backlog.push(bytes) === 1) this.flush();
  }

  private flush(): void {
    const bytes = Buffer.concat(this.backlog);
    this.backlog = [bytes];
    if (this.mayBlock) return write(1, bytes, (error, count) => this.noteWritten(bytes, error ? 0 : count));
    let count = 0;
    try {
      count = writeSync(1, bytes);
    } catch {
      // The pipe or the disk is full, or the reader has gone. There is nowhere to say so.
    }
    this.noteWritten(bytes, count);
  }

  private noteWritten(bytes: Buffer, count: number): void {
    this.backlogBytes -= count;
    this.backlog[0] = bytes.subarray(count);
    if (count < bytes.length) return void setTimeout(() => this.flush(), RETRY_MS).unref();
    this.backlog.shift();
    if (this.backlog.length > 0) return this.flush();
    const { dropped } = this;
    this.dropped = 0;
    if (dropped > 0) this.listeners.onRecover(dropped);
  }
}

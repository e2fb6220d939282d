import type { Socket as TcpSocket } from 'node:net';
import type { Engine } from './connections.ts';

/** So that a player's frame never waits for a whole crowd's to be made. */
const MOST_HELD = 64;

/**
 * Holds frames until the work in hand is done, and then writes them one after another, in the same order. Making
 * frames and writing them by turns takes more CPU, since each write is a system call that leaves the caches cold.
 */
export class Corks {
  private readonly held: TcpSocket[] = [];

  watch(engine: Engine): void {
    // One that began as polling has another TCP socket by now, or none of its own.
    if (engine.transport.name !== 'websocket') return;
    const { socket } = engine.request;
    engine.on('flush', () => {
      if (this.held.length >= MOST_HELD) this.release();
      socket.cork();
      if (this.held.push(socket) === 1) process.nextTick(this.release);
    });
  }

  private readonly release = (): void => {
    for (const socket of this.held.splice(0)) socket.uncork();
  };
}

import type { Socket } from 'socket.io';
import { BEAT_MS } from '../cluster/match-time.ts';
import { internalsOf, type Engine } from './engine-internals.ts';

/** With these, a dead peer is noticed within 33 s. */
export const PING_INTERVAL_MS = 25_000;
export const PING_TIMEOUT_MS = 8000;
/** Over a heartbeat sooner than engine.io would ping. */
const OWN_PING_MS = PING_INTERVAL_MS - BEAT_MS - 100;
/** Packets waiting here because the network's own buffers are full. A connection with more has stopped reading. */
const BACKLOG_LIMIT = 200;

/**
 * Drops connections that have stopped reading, and pings those that are nearly due. Pings are nearly all that
 * idle players cost, and sent together they take under half the CPU. The answer puts engine.io's own ping off,
 * which leaves that one to time dead peers out.
 */
export class KeepAlive {
  private readonly pingedAt = new Map<Engine, number>();

  add({ conn }: Socket, now: number): void {
    this.pingedAt.set(conn, now);
  }

  remove({ conn }: Socket): void {
    this.pingedAt.delete(conn);
  }

  /** With each heartbeat. */
  sweep(now: number): void {
    this.pingedAt.forEach((pingedAt, conn) => {
      if (internalsOf(conn).writeBuffer.length > BACKLOG_LIMIT) {
        conn.close(true);
      } else if (now - pingedAt >= OWN_PING_MS) {
        this.pingedAt.set(conn, now);
        internalsOf(conn).sendPacket('ping');
      }
    });
  }
}

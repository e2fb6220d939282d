import type { Server } from 'socket.io';
import type { Engine } from './connections.ts';

export interface PingPolicy {
  usualMs: number;
  /** For a connection that comes when the server has `crowd` already. */
  crowdedMs: number;
  crowd: number;
}

/** Proxies commonly close a connection that has been quiet for 60 s, which bounds the longer interval. */
export const PINGS: PingPolicy = { usualMs: 25_000, crowdedMs: 50_000, crowd: 500 };

/** With this, either end notices a dead connection within 33 s, or in a crowd 58 s. */
export const PING_TIMEOUT_MS = 8000;

/**
 * Pings are nearly all that idle players cost, so a crowd gets fewer. A connection keeps the interval that its
 * handshake told it.
 */
export function pacePings(engine: Server['engine'], { usualMs, crowdedMs, crowd }: PingPolicy): void {
  const chooseNext = (): void => {
    engine.opts.pingInterval = engine.clientsCount < crowd ? usualMs : crowdedMs;
  };
  chooseNext();
  engine.on('connection', (connection: Engine) => {
    chooseNext();
    connection.on('close', chooseNext);
  });
}

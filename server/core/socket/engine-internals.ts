import type { Socket } from 'socket.io';

/** The connection under a socket. It exists before anybody has signed in on it. */
export type Engine = Socket['conn'];

interface WebSocketInternals {
  readyState: number;
  _socket?: unknown;
  pause(): void;
  terminate(): void;
  removeAllListeners(event: 'message'): void;
}

/** What engine.io keeps private. Because of these, package.json pins socket.io and engine.io, and tests cover each. */
interface EngineInternals {
  id: string;
  writeBuffer: unknown[];
  sendPacket(type: 'ping'): void;
  /** Polling has no `socket`. */
  transport: { writable: boolean; socket?: WebSocketInternals };
}

export function internalsOf(engine: object): EngineInternals {
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- engine.io's types hide them.
  return engine as EngineInternals;
}

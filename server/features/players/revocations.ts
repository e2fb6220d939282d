import { setImmediate as nextTurn } from 'node:timers/promises';
import { hashOf } from '../../core/base/hash.ts';
import { ANSWER_WITHIN_MS } from '../../core/base/refusals.ts';
import type { Hints } from '../../core/cluster/hints.ts';
import { closeTransport, type Connection, type Connections } from '../../core/socket/connections.ts';
import type { DataStore } from '../../core/store/store.ts';
import { readPlayers } from './player-record.ts';
import type { Device, Player } from './player.ts';

declare module '../../core/store/store.ts' {
  interface HintKinds {
    /** The player may have lost the right to be connected. */
    revoked: { id: string };
  }
}

/** Read a few at a time after a gap, so that moves get through in between. */
const PLAYERS_PER_READ = 200;

/** Knows which token each connection came with, and closes those that have been signed out, banned or deleted. */
export class Revocations {
  private readonly tokenHashes = new WeakMap<Connection, string>();
  /** A handshake that read the player just before a revocation becomes a connection just after its hint. */
  private readonly justRevoked = new Map<string, NodeJS.Timeout>();

  constructor(
    private readonly store: DataStore,
    private readonly connections: Connections,
    hints: Hints,
  ) {
    connections.onConnect((connection, { token, player: { id } }) => {
      this.tokenHashes.set(connection, hashOf(token));
      if (this.justRevoked.has(id)) hints.runOrCatchUp(this.closeRevoked([id]));
    });
    hints.on('revoked', ({ id }) => {
      clearTimeout(this.justRevoked.get(id));
      this.justRevoked.set(id, setTimeout(() => this.justRevoked.delete(id), 2 * ANSWER_WITHIN_MS).unref());
      return connections.has(id) ? this.closeRevoked([id]) : undefined;
    });
    hints.onGap(async () => {
      const ids = connections.playerIds();
      while (ids.length > 0) await this.closeRevoked(ids.splice(0, PLAYERS_PER_READ));
    });
  }

  /** The device that a connection signed in as, unless it has been signed out since. */
  deviceOf(connection: Connection, { devices }: Player): Device | undefined {
    return devices.find(({ tokenHash }) => tokenHash === this.tokenHashes.get(connection));
  }

  private async closeRevoked(ids: readonly string[]): Promise<void> {
    // A connection that comes during the read may have a token that the read does not show.
    const connected = ids.map((id) => this.connections.of(id));
    const players = await readPlayers(this.store, ids);
    // The ack of a connection that signed itself out goes first.
    await nextTurn();
    players.forEach((player, index) => {
      for (const connection of connected[index] ?? [])
        if (player && (player.status !== 'active' || !this.deviceOf(connection, player)))
          closeTransport(connection);
    });
  }
}

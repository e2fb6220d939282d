import type { Hints } from '../../core/cluster/hints.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { Connection, Connections } from '../../core/socket/connections.ts';
import { transact } from '../../core/store/draft.ts';
import type { DataStore } from '../../core/store/store.ts';
import { revoke } from './credentials.ts';
import { PLAYER } from './player-record.ts';
import { lapsesOn } from './pupils.ts';
import type { Revocations } from './revocations.ts';

/** A busy pupil's record is written no more often than this. */
const NOTE_PAUSE_MS = 60_000;
const RETRY_MS = 5000;
/** A page sends these by itself, as whenever it connects again. */
const UNATTENDED = /:(watch|unwatch|mine|account|pulse|visible)$/;

interface Parts {
  store: DataStore;
  time: MatchTime;
  hints: Hints;
  connections: Connections;
  revocations: Revocations;
}

/** Notes when a pupil last did something on each device, and signs out one that is idle while it is still connected. */
export function signOutIdlePupils({ store, time, hints, connections, revocations }: Parts): void {
  /** When each pupil's connection is to be looked at next. Another tab may have kept its device in use by then. */
  const checkDates = new Map<Connection, number>();

  async function review(connection: Connection, isActive: boolean): Promise<void> {
    const checkDate = await transact(store, async (draft) => {
      const player = await draft.getIfReadable(PLAYER, connection.player.id);
      const device = player && revocations.deviceOf(connection, player);
      if (!player || !device) return Infinity;
      const wall = time.wall();
      if (lapsesOn(player, device) <= wall) {
        draft.put(PLAYER, player.id, await revoke(draft, player, [device], 'signed_out'));
        return Infinity;
      }
      if (!isActive || wall - (device.seenAt ?? 0) < NOTE_PAUSE_MS) return lapsesOn(player, device);
      const seen = { ...device, seenAt: wall };
      const devices = player.devices.map((each) => (each === device ? seen : each));
      draft.put(PLAYER, player.id, { ...player, devices });
      return lapsesOn(player, seen);
    });
    if (checkDates.has(connection)) checkDates.set(connection, checkDate);
  }

  connections.onConnect((connection, { pupil }) => {
    if (!pupil) return;
    checkDates.set(connection, 0);
    let notedDate = 0;
    connection.socket.onAny((name: unknown) => {
      if (time.wall() - notedDate < NOTE_PAUSE_MS || typeof name !== 'string' || UNATTENDED.test(name))
        return;
      notedDate = time.wall();
      hints.runOrCatchUp(review(connection, true));
    });
  });
  connections.onDisconnect((connection) => checkDates.delete(connection));
  time.onBeat(() => {
    const wall = time.wall();
    for (const [connection, checkDate] of checkDates) {
      if (checkDate > wall) continue;
      checkDates.set(connection, wall + RETRY_MS);
      hints.runOrCatchUp(review(connection, false));
    }
  });
}

import { runInBackground, type Log } from '../../core/base/log.ts';
import type { Hints } from '../../core/cluster/hints.ts';
import { emit, type Connections } from '../../core/socket/connections.ts';
import type { MatchLimits } from './match-limits.ts';
import type { QuickMatch } from './quick-match.ts';

declare module '../../core/store/store.ts' {
  interface HintKinds {
    paired: { id: string; match: string };
    /** The player's ticket went, since they seemed to have no connection. */
    unqueued: { id: string };
    /** The player's ticket went, by their own wish or because a duel of theirs began. */
    'left-queue': { id: string; reason: 'cancelled' | 'duel' };
  }
}

interface Parts {
  quickMatch: QuickMatch;
  matchLimits: MatchLimits;
  connections: Connections;
  hints: Hints;
  log: Log;
}

/** Tells the queued players on this server what became of their tickets, whichever server decided it. */
export class QueueNotices {
  /** The players here who are waiting for `queue:matched`. */
  readonly waiting = new Set<string>();

  constructor(private readonly parts: Parts) {
    const { quickMatch, connections, hints, log } = parts;
    connections.onConnect(({ player }, { queued }) => {
      if (queued) this.waiting.add(player.id);
    });
    connections.onDisconnect(({ player: { id } }) => {
      if (!connections.has(id) && this.waiting.delete(id))
        runInBackground(log, 'queue', quickMatch.leaveIfAway(id));
    });
    hints.on('paired', ({ id, match }) => this.announcePairing(id, match));
    hints.on('unqueued', ({ id }) => (this.waiting.has(id) ? this.checkTicket(id) : undefined));
    hints.on('left-queue', ({ id, reason }) =>
      connections.has(id) ? this.announceLeaving(id, reason) : undefined,
    );
    hints.onGap(() => Promise.all([...this.waiting].map((id) => this.checkTicket(id))));
  }

  private announcePairing(playerId: string, matchId: string): void {
    const { connections, matchLimits } = this.parts;
    this.waiting.delete(playerId);
    if (connections.has(playerId)) matchLimits.countMatch(playerId);
    emit(connections.of(playerId), 'queue:matched', { id: matchId });
  }

  private async announceLeaving(playerId: string, reason: 'cancelled' | 'duel'): Promise<void> {
    // The hint may be older than a new ticket.
    if (await this.parts.quickMatch.requestOf(playerId)) return;
    this.waiting.delete(playerId);
    emit(this.parts.connections.of(playerId), 'queue:left', { reason });
  }

  /** Another server may have paired the player, or dropped their ticket while this one seemed dead. */
  private async checkTicket(playerId: string): Promise<void> {
    const { quickMatch, connections } = this.parts;
    if (await quickMatch.requestOf(playerId)) return;
    const matchId = await quickMatch.matchInOpening(playerId);
    if (!this.waiting.has(playerId)) return;
    if (matchId !== undefined) this.announcePairing(playerId, matchId);
    // Their next welcome tells them that they are not queued.
    else connections.reconnect(playerId);
  }
}

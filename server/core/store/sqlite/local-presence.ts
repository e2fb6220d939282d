import type { PresenceChange, Hint, PresenceAnswer } from '../store.ts';

/** Far longer than any rule looks back. */
const ABSENCE_KEPT_MS = 10 * 60_000;

/** With one server, who is connected need not outlive the process. */
export class LocalPresence {
  private readonly online = new Set<string>();
  private readonly hidden = new Set<string>();
  /** Oldest first. */
  private readonly leftAt = new Map<string, number>();
  private readonly spectators = new Map<string, number>();
  /** Nobody counts as away from before the end of the last outage. */
  resumedAt = 0;

  get onlineCount(): number {
    return this.online.size;
  }

  setPresence({ players, spectators, hidden }: PresenceChange, now: number): Hint[] {
    for (const [id, isHidden] of hidden ?? []) {
      if (isHidden) this.hidden.add(id);
      else this.hidden.delete(id);
    }
    const hints: Hint[] = [];
    for (const [id, connected] of players) {
      this.leftAt.delete(id);
      if (connected) this.online.add(id);
      else if (this.online.delete(id)) this.leftAt.set(id, now);
      hints.push({ kind: 'player', id });
    }
    for (const [id, count] of spectators) {
      if (count > 0) this.spectators.set(id, count);
      else this.spectators.delete(id);
      hints.push({ kind: 'spectators', id });
    }
    for (const [id, at] of this.leftAt) {
      if (at > now - ABSENCE_KEPT_MS) break;
      this.leftAt.delete(id);
    }
    return hints;
  }

  hasPageInView(playerId: string): boolean {
    return this.online.has(playerId) && !this.hidden.has(playerId);
  }

  getPresence(playerIds: readonly string[], matchIds: readonly string[]): PresenceAnswer {
    return {
      awaySince: playerIds.map((id) =>
        this.online.has(id) ? null : Math.max(this.resumedAt, this.leftAt.get(id) ?? 0),
      ),
      spectators: matchIds.map((id) => this.spectators.get(id) ?? 0),
    };
  }
}

const NOBODY: ReadonlySet<string> = new Set();

/** For each id of something, the players whose inboxes show it. */
export class Watchers {
  private readonly players = new Map<string, Set<string>>();

  of(id: string): ReadonlySet<string> {
    return this.players.get(id) ?? NOBODY;
  }

  add(id: string, playerId: string): void {
    this.players.set(id, (this.players.get(id) ?? new Set<string>()).add(playerId));
  }

  remove(id: string, playerId: string): void {
    const players = this.players.get(id);
    if (players?.delete(playerId) && players.size === 0) this.players.delete(id);
  }
}

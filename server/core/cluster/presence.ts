import { coalesced } from '../base/coalesced.ts';
import { runInBackground, type Log } from '../base/log.ts';
import type { ClusterStore, PresenceAnswer } from '../store/store.ts';
import type { MatchTime } from './match-time.ts';

/** Tells the store who is connected to this server, and asks it who is connected to any. */
export class Presence {
  private readonly players = new Set<string>();
  private readonly spectators = new Map<string, number>();
  private readonly hidden = new Set<string>();
  private unsentHidden = new Set<string>();
  private unsentPlayers = new Set<string>();
  private unsentMatches = new Set<string>();
  private sending: Promise<void> | undefined;

  constructor(
    private readonly store: ClusterStore,
    private readonly time: MatchTime,
    private readonly log: Log,
  ) {
    time.onBeat(({ isNew }) => {
      if (isNew) {
        for (const id of this.players) this.unsentPlayers.add(id);
        for (const id of this.hidden) this.unsentHidden.add(id);
        for (const id of this.spectators.keys()) this.unsentMatches.add(id);
      }
      if (this.unsentPlayers.size + this.unsentMatches.size + this.unsentHidden.size > 0) this.sendSoon();
    });
  }

  setConnected(playerId: string, connected: boolean): void {
    if (connected === this.players.has(playerId)) return;
    if (connected) this.players.add(playerId);
    else this.players.delete(playerId);
    this.unsentPlayers.add(playerId);
    this.sendSoon();
  }

  /** Whether the player has pages on this server, and none of them is in view. Resolves once the store knows. */
  async setHidden(playerId: string, isHidden: boolean): Promise<void> {
    if (isHidden !== this.hidden.has(playerId)) {
      if (isHidden) this.hidden.add(playerId);
      else this.hidden.delete(playerId);
      this.unsentHidden.add(playerId);
      this.sendSoon();
    }
    await this.sending;
  }

  setSpectators(matchId: string, count: number): void {
    if (count > 0) this.spectators.set(matchId, count);
    else this.spectators.delete(matchId);
    this.unsentMatches.add(matchId);
    this.sendSoon();
  }

  private sendSoon(): void {
    const sending = this.send();
    if (sending === this.sending) return;
    this.sending = sending;
    runInBackground(this.log, 'presence', sending);
  }

  private readonly send = coalesced(async () => {
    const [playerIds, matchIds] = [[...this.unsentPlayers], [...this.unsentMatches]];
    const hidden = new Map([...this.unsentHidden].map((id) => [id, this.hidden.has(id)]));
    if (playerIds.length + matchIds.length + hidden.size === 0) return;
    this.unsentHidden = new Set();
    this.unsentPlayers = new Set();
    this.unsentMatches = new Set();
    const players = new Map(playerIds.map((id) => [id, this.players.has(id)]));
    const spectators = new Map(matchIds.map((id) => [id, this.spectators.get(id) ?? 0]));
    await this.store.setPresence({ players, spectators, hidden }, this.time.now()).catch((error: unknown) => {
      // The next heartbeat that gets through tries again.
      for (const id of playerIds) this.unsentPlayers.add(id);
      for (const id of matchIds) this.unsentMatches.add(id);
      for (const id of hidden.keys()) this.unsentHidden.add(id);
      throw error;
    });
  });

  async countOnline(): Promise<number> {
    await this.sending;
    return this.store.countOnline();
  }

  async hasPageInView(playerId: string): Promise<boolean> {
    await this.sending;
    return this.store.hasPageInView(playerId);
  }

  /** Waits for this server's own news to be stored, so that the answer never lacks it. */
  async getPresence(playerIds: readonly string[], matchIds: readonly string[] = []): Promise<PresenceAnswer> {
    await this.sending;
    return this.store.getPresence(playerIds, matchIds);
  }
}

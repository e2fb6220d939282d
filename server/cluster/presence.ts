import type { Match } from '../../shared/match/match.ts';
import type { MatchPresence } from '../../shared/match/view.ts';
import { perSeat } from '../../shared/seat.ts';
import { coalesced } from '../base/coalesced.ts';
import { runInBackground, type Log } from '../base/log.ts';
import { readProfiles } from '../players/player-store.ts';
import type { Store, PresenceAnswer } from '../store/store.ts';
import type { MatchTime } from './match-time.ts';

/** Tells the store who is connected to this server, and asks it who is connected to any. */
export class Presence {
  private readonly players = new Set<string>();
  private readonly spectators = new Map<string, number>();
  private untoldPlayers = new Set<string>();
  private untoldMatches = new Set<string>();
  private telling: Promise<void> | undefined;

  constructor(
    private readonly store: Store,
    private readonly time: MatchTime,
    private readonly log: Log,
  ) {
    time.onBeat(({ isNew }) => {
      if (isNew) {
        for (const id of this.players) this.untoldPlayers.add(id);
        for (const id of this.spectators.keys()) this.untoldMatches.add(id);
      }
      if (this.untoldPlayers.size + this.untoldMatches.size > 0) this.tellSoon();
    });
  }

  setConnected(playerId: string, connected: boolean): void {
    if (connected) this.players.add(playerId);
    else this.players.delete(playerId);
    this.untoldPlayers.add(playerId);
    this.tellSoon();
  }

  setSpectators(matchId: string, count: number): void {
    if (count > 0) this.spectators.set(matchId, count);
    else this.spectators.delete(matchId);
    this.untoldMatches.add(matchId);
    this.tellSoon();
  }

  private tellSoon(): void {
    const telling = this.tell();
    if (telling === this.telling) return;
    this.telling = telling;
    runInBackground(this.log, 'presence', telling);
  }

  private readonly tell = coalesced(async () => {
    const [playerIds, matchIds] = [[...this.untoldPlayers], [...this.untoldMatches]];
    if (playerIds.length + matchIds.length === 0) return;
    this.untoldPlayers = new Set();
    this.untoldMatches = new Set();
    const players = new Map(playerIds.map((id) => [id, this.players.has(id)]));
    const spectators = new Map(matchIds.map((id) => [id, this.spectators.get(id) ?? 0]));
    await this.store.setPresence({ players, spectators }, this.time.now()).catch((error: unknown) => {
      // The next heartbeat that gets through tries again.
      for (const id of playerIds) this.untoldPlayers.add(id);
      for (const id of matchIds) this.untoldMatches.add(id);
      throw error;
    });
  });

  /** Waits for this server's own news to be stored, so that the answer never lacks it. */
  async getPresence(playerIds: readonly string[], matchIds: readonly string[] = []): Promise<PresenceAnswer> {
    await this.telling;
    return this.store.getPresence(playerIds, matchIds);
  }

  async companyOf(match: Match): Promise<MatchPresence> {
    const ids = match.seats.flatMap((occupant) => (occupant ? [occupant.id] : []));
    const [profiles, { awaySince, spectators }] = await Promise.all([
      readProfiles(this.store, ids),
      this.getPresence(ids, [match.id]),
    ]);
    const seats = perSeat((seat) => {
      const profile = profiles[seat];
      return profile ? { profile, awaySince: profile.level ? null : (awaySince[seat] ?? null) } : null;
    });
    return { seats, spectators: spectators[0] ?? 0 };
  }
}

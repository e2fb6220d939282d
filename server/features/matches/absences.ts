import { excusesAbsence, setAbsent } from '../../../shared/match/absence.ts';
import { isInOpening, seatOf, type Match } from '../../../shared/match/match.ts';
import { changeOperation } from '../../../shared/match/operations.ts';
import { SEATS, type Seat } from '../../../shared/seat.ts';
import { nullIfUnreadable } from '../../core/base/errors.ts';
import { runInBackground, type Log } from '../../core/base/log.ts';
import type { Presence } from '../../core/cluster/presence.ts';
import type { Connections } from '../../core/socket/connections.ts';
import type { MatchTopics } from './match-topics.ts';
import type { MatchChange, Matches } from './matches.ts';

interface Parts {
  matches: Matches;
  matchTopics: MatchTopics;
  connections: Connections;
  presence: Presence;
  log: Log;
}

/**
 * Notes who left a duel in its opening, and when they are back. In a turn-based game any connection counts as being
 * there, since every page tells of a waiting move. A real-time game is lost in seconds, so only following it counts.
 */
export class Absences {
  constructor(private readonly parts: Parts) {
    const { matches, matchTopics, connections, log } = parts;
    matches.onChange((change) => this.onChange(change));
    matchTopics.onPlayerFollows((match) => this.markFollowersBack(match));
    connections.onConnect(({ player }, welcome) => {
      for (const id of welcome.matches) runInBackground(log, 'absence', this.markConnected(player.id, id));
    });
    connections.onDisconnect(({ player }) => {
      // The connection still follows its matches until this turn's listeners have run.
      for (const match of matchTopics.followed(player.id))
        if (isInOpening(match)) setImmediate(() => this.noteUnfollowed(player.id, match));
    });
  }

  /** One of the player's connections has stopped following the match. */
  noteUnfollowed(playerId: string, match: Match): void {
    const { matchTopics, log } = this.parts;
    const seat = seatOf(match, playerId);
    if (seat === null || !match.acted[seat] || !match.game.realTime || !isInOpening(match)) return;
    if (!matchTopics.seatsFollowing(match).includes(seat))
      runInBackground(log, 'absence', this.mark(match.id, seat, true));
  }

  private onChange({ before, after, isOwn }: MatchChange): void {
    if (!after) return;
    this.markFollowersBack(after);
    if (!isOwn || !before || !isInOpening(before) || isInOpening(after)) return;
    if (after.status !== 'playing' || !excusesAbsence(after)) return;
    const following = this.parts.matchTopics.seatsFollowing(after);
    for (const seat of SEATS) {
      if (before.acted[seat] && !following.includes(seat) && !after.seats[seat]?.level)
        runInBackground(this.parts.log, 'absence', this.markIfAway(after, seat));
    }
  }

  private async markIfAway(match: Match, seat: Seat): Promise<void> {
    const { awaySince } = await this.parts.presence.getPresence([match.seats[seat]?.id ?? '']);
    if (awaySince[0] !== null) await this.mark(match.id, seat, true);
  }

  private markFollowersBack(match: Match): void {
    if (match.status !== 'playing' || !(match.absent[0] || match.absent[1])) return;
    for (const seat of this.parts.matchTopics.seatsFollowing(match))
      if (match.absent[seat]) runInBackground(this.parts.log, 'absence', this.mark(match.id, seat, false));
  }

  private async markConnected(playerId: string, id: string): Promise<void> {
    const comeBack = changeOperation((match) => {
      const seat = seatOf(match, playerId);
      return seat === null || match.game.realTime ? match : setAbsent(match, seat, false);
    });
    await this.parts.matches.apply(id, comeBack).catch(nullIfUnreadable);
  }

  private mark(id: string, seat: Seat, isAbsent: boolean): Promise<unknown> {
    return this.parts.matches.apply(
      id,
      changeOperation((match) => setAbsent(match, seat, isAbsent)),
    );
  }
}

import type { Match } from '../../../shared/match/match.ts';
import { changeOperation } from '../../../shared/match/operations.ts';
import { markBack, noteDisconnect } from '../../../shared/match/ticks.ts';
import { runInBackground, type Log } from '../../core/base/log.ts';
import type { Hints } from '../../core/cluster/hints.ts';
import type { Presence } from '../../core/cluster/presence.ts';
import type { Connections } from '../../core/socket/connections.ts';
import type { MatchTopics } from './match-topics.ts';
import type { Matches } from './matches.ts';
import type { Ticker } from './ticker.ts';

interface Parts {
  matches: Matches;
  matchTopics: MatchTopics;
  ticker: Ticker;
  connections: Connections;
  presence: Presence;
  hints: Hints;
  log: Log;
}

/** Halts a real-time match whose players cannot steer, and resumes it when each follows it on a server that works. */
export class Halts {
  private isStopping = false;

  constructor(private readonly parts: Parts) {
    const { matches, matchTopics, ticker, connections, hints } = parts;
    hints.on('stranded', ({ id }) => ticker.haltMatchesOf(id));
    connections.onDisconnect(({ player }) => this.onDisconnect(player.id));
    matches.onChange(({ after }) => after && this.markFollowersBack(after));
    matchTopics.onPlayerFollows((match) => this.markFollowersBack(match));
    hints.onGap(() =>
      Promise.resolve(matchTopics.followed().forEach((match) => this.markFollowersBack(match))),
    );
  }

  private markFollowersBack(match: Match): void {
    const { matches, matchTopics, hints } = this.parts;
    if (!match.halted || this.isStopping) return;
    for (const seat of matchTopics.seatsFollowing(match)) {
      if (match.halted.back[seat]) continue;
      hints.runOrCatchUp(
        matches.apply(
          match.id,
          changeOperation((current, moment) => markBack(current, seat, moment)),
        ),
      );
    }
  }

  private onDisconnect(playerId: string): void {
    const { matchTopics, connections, log } = this.parts;
    if (connections.has(playerId)) return;
    const ticking = matchTopics.followed(playerId).filter(({ nextTick }) => nextTick);
    if (ticking.length > 0) runInBackground(log, 'disconnect', this.noteAbsence(playerId, ticking));
  }

  private async noteAbsence(playerId: string, ticking: readonly Match[]): Promise<void> {
    const { presence, matches } = this.parts;
    if ((await presence.getPresence([playerId])).awaySince[0] === null) return;
    await Promise.all(ticking.map(({ id }) => matches.apply(id, changeOperation(noteDisconnect))));
  }

  /** Halts what this server ticks, and what would tick on elsewhere without the players that it is about to drop. */
  stop(): Promise<void> {
    const { matchTopics, ticker } = this.parts;
    this.isStopping = true;
    const played = matchTopics
      .followed()
      .filter((match) => match.nextTick && matchTopics.seatsFollowing(match).length > 0);
    return ticker.stop(played.map(({ id }) => id));
  }
}

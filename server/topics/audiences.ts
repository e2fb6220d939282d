import { playerIdsOf, type Match } from '../../shared/match/match.ts';
import { markBack } from '../../shared/match/ticks.ts';
import type { MatchView } from '../../shared/protocol/views.ts';
import { logFault, type Log } from '../base/log.ts';
import type { Matches, MatchNews } from '../matches/matches.ts';
import { changeOperation } from '../../shared/match/operations.ts';
import type { Presence } from '../cluster/presence.ts';
import type { MatchTime } from '../cluster/match-time.ts';
import { Audience, type Stage } from './audience.ts';
import { closeTransport, type Connection, type SocketServer } from '../socket/connection.ts';

const FOLLOWED_PER_CONNECTION = 50;

interface Parts {
  io: SocketServer;
  matches: Matches;
  time: MatchTime;
  presence: Presence;
  log: Log;
  isLimited: boolean;
  /** An audience may have been left behind, because the store did not answer. */
  onGap: () => void;
}

/** Who follows what on this server. */
export class Audiences {
  private readonly byMatch = new Map<string, Audience>();
  private readonly byPlayer = new Map<string, Set<Audience>>();
  private readonly unsent = new Set<Audience>();
  private readonly stage: Stage;
  private isLeaving = false;

  constructor(private readonly parts: Parts) {
    const { io, time, presence, matches } = parts;
    this.stage = { io, time, presence, sendSoon: (audience) => this.sendSoon(audience) };
    matches.onChange((news) => this.hear(news));
  }

  /** Follows a match, and gives the view for the ack. There is nothing to wait for on the usual path. */
  follow(connection: Connection, match: Match): MatchView | Promise<MatchView> {
    const audience = this.byMatch.get(match.id) ?? this.open(match);
    const isNew = !connection.following.has(match.id);
    if (!isNew && audience.knowsCompany) return audience.viewFor(connection);
    if (isNew) {
      if (this.parts.isLimited && connection.following.size >= FOLLOWED_PER_CONNECTION)
        this.makeRoom(connection);
      connection.following.add(match.id);
      audience.add(connection);
      if (connection.socket.disconnected) this.unfollow(connection, match.id);
      this.reportBack(audience);
    }
    return audience.lookUpCompany().then(() => audience.viewFor(connection));
  }

  unfollow(connection: Connection, id: string): void {
    const audience = this.byMatch.get(id);
    if (!connection.following.delete(id) || !audience) return;
    audience.remove(connection);
    if (!audience.isEmpty) return;
    this.byMatch.delete(id);
    for (const playerId of playerIdsOf(audience.match)) {
      const audiences = this.byPlayer.get(playerId);
      if (audiences?.delete(audience) && audiences.size === 0) this.byPlayer.delete(playerId);
    }
    this.parts.matches.release(id);
  }

  playerChanged(playerId: string): void {
    for (const audience of this.byPlayer.get(playerId) ?? []) this.mend(audience.lookUpCompany());
  }

  spectatorsChanged(id: string): void {
    const audience = this.byMatch.get(id);
    if (audience) this.mend(audience.lookUpCompany());
  }

  /** After news was lost or an outage moved the clocks: everybody gets a fresh view. */
  async resend(): Promise<void> {
    await Promise.all(
      [...this.byMatch.values()].map(async (audience) => {
        await audience.lookUpCompany();
        this.reportBack(audience);
        audience.touch();
      }),
    );
  }

  /** The matches with ticks running in which a player is seated. */
  tickingFor(playerId: string): string[] {
    return [...(this.byPlayer.get(playerId) ?? [])]
      .filter(({ match }) => match.nextTick)
      .map(({ match }) => match.id);
  }

  /** From now on, nobody here counts as back. Gives the matches with ticks running that are played from here. */
  prepareToLeave(): string[] {
    this.isLeaving = true;
    return [...this.byMatch.values()]
      .filter(({ match, seated }) => match.nextTick && seated.size > 0)
      .map(({ match }) => match.id);
  }

  private open(match: Match): Audience {
    const audience = new Audience(this.stage, match);
    this.byMatch.set(match.id, audience);
    this.index(audience);
    this.parts.matches.hold(match.id);
    return audience;
  }

  private index(audience: Audience): void {
    for (const id of playerIdsOf(audience.match))
      this.byPlayer.set(id, (this.byPlayer.get(id) ?? new Set()).add(audience));
  }

  private makeRoom(connection: Connection): void {
    const followed = [...connection.following].flatMap((id) => this.byMatch.get(id) ?? []);
    const oldest =
      followed.find(({ match }) => match.status === 'over') ??
      followed.find(({ spectators }) => spectators.has(connection));
    if (oldest) this.unfollow(connection, oldest.match.id);
  }

  private hear({ id, after }: MatchNews): void {
    const audience = this.byMatch.get(id);
    if (!audience) return;
    if (!after || after.version < audience.match.version) {
      // A client ignores older views until it connects again.
      for (const connection of [...audience.seated.keys(), ...audience.spectators]) {
        this.unfollow(connection, id);
        closeTransport(connection);
      }
      return;
    }
    audience.update(after);
    this.reportBack(audience);
    if (audience.knowsCompany) return;
    this.index(audience);
    this.mend(audience.lookUpCompany());
  }

  /** A halted match resumes when each of its players follows it on a server that works. */
  private reportBack({ match, seated }: Audience): void {
    if (!match.halted || this.isLeaving) return;
    for (const { seat } of seated.values()) {
      if (match.halted.back[seat]) continue;
      this.mend(
        this.parts.matches.apply(
          match.id,
          changeOperation((current, moment) => markBack(current, seat, moment)),
        ),
      );
    }
  }

  private mend(work: Promise<unknown>): void {
    work.catch((error: unknown) => {
      logFault(this.parts.log, error, { task: 'audience' });
      this.parts.onGap();
    });
  }

  private sendSoon(audience: Audience): void {
    if (this.unsent.size === 0) setImmediate(this.send);
    this.unsent.add(audience);
  }

  private readonly send = (): void => {
    for (const audience of this.unsent) {
      try {
        audience.send();
      } catch (error) {
        logFault(this.parts.log, error, { task: 'update', match: audience.match.id });
      }
    }
    this.unsent.clear();
  };
}

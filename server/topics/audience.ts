import { isDeepStrictEqual } from 'node:util';
import { seatOf, type Match } from '../../shared/match/match.ts';
import { viewOf, type MatchPresence } from '../../shared/match/view.ts';
import type { MatchView } from '../../shared/protocol/views.ts';
import type { Seat } from '../../shared/seat.ts';
import { coalesced } from '../base/coalesced.ts';
import type { Presence } from '../cluster/presence.ts';
import type { MatchTime } from '../cluster/match-time.ts';
import type { Connection, SocketServer } from '../socket/connection.ts';

/** A new spectator count waits this long, plus a millisecond a spectator, so that a crowd arriving causes no storm. */
const COUNT_DELAY_MS = 200;

export interface Stage {
  io: SocketServer;
  time: MatchTime;
  presence: Presence;
  /** Has `send` called after the acks of this event-loop turn. */
  sendSoon(audience: Audience): void;
}

interface Seated {
  seat: Seat;
  /** The edition that it was last sent, in an ack or an update. */
  edition: number;
}

/** This server's connections that follow one match. Spectators share a room, so their view is encoded once. */
export class Audience {
  readonly seated = new Map<Connection, Seated>();
  readonly spectators = new Set<Connection>();
  private company: MatchPresence = { seats: [null, null], spectators: 0 };
  /** Rises with everything that viewers should be sent. */
  private edition = 0;
  private spectatorsEdition = 0;
  private countTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly stage: Stage,
    public match: Match,
  ) {}

  get isEmpty(): boolean {
    return this.seated.size + this.spectators.size === 0;
  }

  /** False until everyone seated has been looked up. */
  get knowsCompany(): boolean {
    return this.company.seats[0] !== null && (this.company.seats[1] !== null || this.match.seats[1] === null);
  }

  add(connection: Connection): void {
    const seat = seatOf(this.match, connection.player.id);
    if (seat !== null) {
      this.seated.set(connection, { seat, edition: -1 });
      return;
    }
    if (this.spectators.size === 0) this.spectatorsEdition = this.edition;
    this.spectators.add(connection);
    void connection.socket.join(this.match.id);
    this.stage.presence.setSpectators(this.match.id, this.spectators.size);
  }

  remove(connection: Connection): void {
    this.seated.delete(connection);
    if (this.spectators.delete(connection)) {
      void connection.socket.leave(this.match.id);
      this.stage.presence.setSpectators(this.match.id, this.spectators.size);
    }
    if (this.isEmpty) clearTimeout(this.countTimer);
  }

  update(match: Match): void {
    const before = this.match;
    this.match = match;
    const newcomer = before.seats[1] ? null : match.seats[1];
    if (newcomer) {
      for (const connection of [...this.spectators].filter(({ player }) => player.id === newcomer.id)) {
        this.remove(connection);
        this.add(connection);
      }
    }
    if (match.version !== before.version) this.touch();
  }

  touch(): void {
    this.edition++;
    this.stage.sendSoon(this);
  }

  readonly lookUpCompany = coalesced(async () => {
    const before = this.company;
    this.company = await this.stage.presence.companyOf(this.match);
    if (!isDeepStrictEqual(before.seats, this.company.seats)) {
      if (before.seats[0]) this.touch();
      else this.stage.sendSoon(this);
    } else if (before.spectators !== this.company.spectators && !this.isEmpty) {
      this.countTimer ??= setTimeout(() => {
        this.countTimer = undefined;
        this.touch();
      }, COUNT_DELAY_MS + this.spectators.size);
    }
  });

  /** The view for an ack, which spares this connection the same update. */
  viewFor(connection: Connection): MatchView {
    const seated = this.seated.get(connection);
    if (seated) seated.edition = this.edition;
    return viewOf(this.match, seatOf(this.match, connection.player.id), this.company, this.stage.time.now());
  }

  send(): void {
    if (!this.knowsCompany) return;
    for (const [connection, { edition }] of this.seated) {
      if (edition !== this.edition) connection.socket.emit('match:update', this.viewFor(connection));
    }
    if (this.spectators.size === 0 || this.spectatorsEdition === this.edition) return;
    this.spectatorsEdition = this.edition;
    this.stage.io
      .to(this.match.id)
      .emit('match:update', viewOf(this.match, null, this.company, this.stage.time.now()));
  }
}

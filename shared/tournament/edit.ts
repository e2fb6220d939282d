import { lookAlikeKeys } from '../protocol/skeleton.ts';
import type { Ledger } from './ledger.ts';
import { NameIndex } from './name-index.ts';
import { withResult } from './results.ts';
import {
  hasEntered,
  roundOf,
  type Entrant,
  type Header,
  type Matchup,
  type Pairing,
  type When,
} from './tournament.ts';

/**
 * Changes to a tournament, laid over its ledger, which stays as it is. Many requests may share one, and its commit,
 * since it shows its own changes to the header and the entrants. A change that reads more of `base` needs one to itself.
 */
export class Edit {
  header: Header;
  readonly baseHeader: Header;
  /** The entrants who are not removed. */
  held: number;
  readonly entrants = {
    get: (id: string): Entrant | undefined => this.changedEntrants.get(id) ?? this.base.entrants.get(id),
  };
  readonly changedEntrants = new Map<string, Entrant>();
  /** What those of them that are not new were decided on. */
  readonly replacedEntrants = new Map<string, Entrant>();
  readonly changedPairings: Pairing[] = [];
  private readonly names = new NameIndex();
  private readonly byPlayer = new Map<string, string>();

  constructor(
    readonly base: Ledger,
    readonly when: When,
    /** Gives an id that nothing else has. */
    private readonly newId: () => string,
  ) {
    this.header = this.baseHeader = base.header;
    this.held = base.entrants.size - base.counts.removed;
  }

  get isChanged(): boolean {
    return this.header !== this.baseHeader;
  }

  setHeader(changes: Partial<Header> = {}): void {
    const revision = this.baseHeader.revision + 1;
    this.header = { ...this.header, ...changes, revision, changedAt: this.when.now };
  }

  nextInSequence(): number {
    this.setHeader({ sequence: this.header.sequence + 1 });
    return this.header.sequence;
  }

  entrantOf(playerId: string): Entrant | undefined {
    const entrant = this.entrants.get(
      this.byPlayer.get(playerId) ?? this.base.byPlayer.get(playerId)?.id ?? '',
    );
    return entrant?.player?.id === playerId ? entrant : undefined;
  }

  /** The entrants whose names look like this one. One who has this very name comes first. */
  namedLike(name: string): Entrant[] {
    return lookAlikeKeys(name)
      .flatMap((key) => [
        ...this.base.names.idsWith(key).filter((id) => !this.changedEntrants.has(id)),
        ...this.names.idsWith(key),
      ])
      .flatMap((id) => this.entrants.get(id) ?? []);
  }

  /** Adds a place that nobody has yet. */
  addEntrant(name: string, id = this.newId()): Entrant {
    const entrant: Entrant = {
      tournament: this.header.id,
      id,
      revision: 1,
      name,
      namedBy: null,
      player: null,
      status: 'unclaimed',
      pausedBy: null,
      isFree: true,
      added: this.nextInSequence(),
      entered: null,
      enteredDate: 0,
    };
    this.putEntrant(entrant);
    return entrant;
  }

  /** Setting what is there already changes nothing. */
  setEntrant(before: Entrant, changes: Partial<Entrant>): void {
    const after = { ...before, ...changes };
    if (JSON.stringify(after) === JSON.stringify(before)) return;
    if (!this.changedEntrants.has(before.id)) this.replacedEntrants.set(before.id, before);
    this.putEntrant({ ...after, revision: before.revision + 1 }, before);
  }

  beginRound(): void {
    const { boardCounts, race, minutes } = this.header;
    this.setHeader({ boardCounts: [...boardCounts, 0], roundEndedAt: null });
    if (race && minutes !== null) this.setHeader({ bellAt: this.when.now + minutes * 60_000 });
  }

  nextBoard(round: number): number {
    return (this.header.boardCounts[round - 1] ?? 0) + 1;
  }

  /** A race's pairing is made with its match, as the `nextBoard` of any round up to the one after the latest. */
  addSeated(pairing: Pairing): void {
    const boardCounts = [...this.header.boardCounts];
    boardCounts[pairing.round - 1] = pairing.board;
    this.changedPairings.push(pairing);
    this.setHeader({ boardCounts });
  }

  /** To the latest round. A bye has its result at once. */
  addPairings(matchups: readonly Matchup[]): void {
    const { id, format, boardCounts } = this.header;
    const [round, count] = [roundOf(this.header), boardCounts.at(-1) ?? 0];
    matchups.forEach((matchup, index) => {
      const place = { tournament: id, format, round, board: count + index + 1 };
      const pairing = {
        ...place,
        ...matchup,
        revision: 1,
        matches: [],
        players: [],
        isSeated: false,
        result: null,
      };
      this.changedPairings.push(
        matchup.entrants[1] === null ? withResult(pairing, 'bye', 0, this.when.now) : pairing,
      );
    });
    this.setHeader({ boardCounts: [...boardCounts.slice(0, -1), count + matchups.length] });
  }

  /** Replaces pairings of the latest round, or any of a self-paced race. Each may be replaced once. */
  setPairings(pairings: readonly Pairing[]): void {
    for (const pairing of pairings) this.changedPairings.push({ ...pairing, revision: pairing.revision + 1 });
    if (pairings.length > 0) this.setHeader();
  }

  private putEntrant(entrant: Entrant, before?: Entrant): void {
    const { id, name, player, status } = entrant;
    const { total, entered } = this.header;
    this.names.rename(id, this.changedEntrants.get(id)?.name ?? '', name);
    if (player) this.byPlayer.set(player.id, id);
    this.changedEntrants.set(id, entrant);
    this.held += Number(status !== 'removed') - Number(before !== undefined && before.status !== 'removed');
    this.setHeader({
      total: total + Number(!before),
      entered: entered + Number(hasEntered(entrant)) - Number(hasEntered(before)),
    });
  }
}

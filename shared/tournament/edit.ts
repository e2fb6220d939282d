import { lookAlikeKeys } from '../protocol/skeleton.ts';
import { withResult } from './results.ts';
import {
  hasEntered,
  roundOf,
  type Board,
  type Entrant,
  type Header,
  type Pairing,
  type Tournament,
  type When,
} from './tournament.ts';

/** Records are never changed in place, so a name's keys are worked out once. */
const nameKeys = new WeakMap<Entrant, string[]>();

function keysOf(entrant: Entrant): string[] {
  const keys = nameKeys.get(entrant) ?? lookAlikeKeys(entrant.name);
  nameKeys.set(entrant, keys);
  return keys;
}

/** A working copy of a tournament, which notes what was changed. Many requests may share one, and its commit. */
export class Edit implements Tournament {
  header: Header;
  readonly entrants: Map<string, Entrant>;
  readonly rounds: (readonly Board[])[];
  readonly changedEntrants = new Map<string, Entrant>();
  readonly changedBoards = new Map<string, Board>();
  private byName: Map<string, string> | undefined;
  private byPlayer: Map<string, string> | undefined;

  constructor(
    readonly base: Tournament,
    readonly when: When,
    /** Gives an id that nothing else has. */
    private readonly newId: () => string,
  ) {
    this.header = base.header;
    this.entrants = new Map(base.entrants);
    this.rounds = [...base.rounds];
  }

  get isChanged(): boolean {
    return this.header !== this.base.header;
  }

  setHeader(changes: Partial<Header> = {}): void {
    const revision = this.base.header.revision + 1;
    this.header = { ...this.header, ...changes, revision, changedAt: this.when.now };
  }

  nextInSequence(): number {
    this.setHeader({ sequence: this.header.sequence + 1 });
    return this.header.sequence;
  }

  entrantOf(playerId: string): Entrant | undefined {
    this.byPlayer ??= new Map([...this.entrants.values()].map(({ id, player }) => [player?.id ?? '', id]));
    return this.entrants.get(this.byPlayer.get(playerId) ?? '');
  }

  /** The entrants whose names look like this one. One who has this very name comes first. */
  namedLike(name: string): Entrant[] {
    const byName = this.byName ?? new Map<string, string>();
    if (!this.byName)
      for (const entrant of this.entrants.values())
        for (const key of keysOf(entrant)) byName.set(key, entrant.id);
    this.byName = byName;
    return lookAlikeKeys(name).flatMap((key) => this.entrants.get(byName.get(key) ?? '') ?? []);
  }

  /** Adds a place that nobody has yet. */
  addEntrant(name: string): Entrant {
    const entrant: Entrant = {
      tournament: this.header.id,
      id: this.newId(),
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
    if (before.player) this.byPlayer?.delete(before.player.id);
    for (const key of keysOf(before)) if (this.byName?.get(key) === before.id) this.byName.delete(key);
    this.putEntrant({ ...after, revision: before.revision + 1 });
  }

  beginRound(): void {
    this.rounds.push([]);
    this.setHeader({ boardCounts: [...this.header.boardCounts, 0], roundEndedAt: null });
  }

  /** To the latest round. A bye has its result at once. */
  addBoards(pairings: readonly Pairing[]): void {
    const { id, format, boardCounts } = this.header;
    const [round, count] = [roundOf(this.header), boardCounts.at(-1) ?? 0];
    const boards = pairings.map((pairing, index): Board => {
      const place = { tournament: id, format, round, board: count + index + 1 };
      const board = {
        ...place,
        ...pairing,
        revision: 1,
        matches: [],
        players: [],
        isSeated: false,
        result: null,
      };
      return pairing.entrants[1] === null ? withResult(board, 'bye', 0, this.when.now) : board;
    });
    for (const board of boards) this.changedBoards.set(`${round} ${board.board}`, board);
    this.rounds[round - 1] = [...(this.rounds[round - 1] ?? []), ...boards];
    this.setHeader({ boardCounts: [...boardCounts.slice(0, -1), count + boards.length] });
  }

  /** Replaces boards of the latest round, which is the only one that ever changes. */
  setBoards(boards: readonly Board[]): void {
    if (boards.length === 0) return;
    const revised = new Map(boards.map((board) => [board.board, { ...board, revision: board.revision + 1 }]));
    for (const board of revised.values()) this.changedBoards.set(`${board.round} ${board.board}`, board);
    this.rounds.push((this.rounds.pop() ?? []).map((board) => revised.get(board.board) ?? board));
    this.setHeader();
  }

  private putEntrant(entrant: Entrant): void {
    const gained = Number(hasEntered(entrant)) - Number(hasEntered(this.entrants.get(entrant.id)));
    this.entrants.set(entrant.id, entrant);
    this.setHeader({ total: this.entrants.size, entered: this.header.entered + gained });
    this.changedEntrants.set(entrant.id, entrant);
    if (entrant.player) this.byPlayer?.set(entrant.player.id, entrant.id);
    for (const key of keysOf(entrant)) this.byName?.set(key, entrant.id);
  }
}

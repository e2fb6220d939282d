import { Overview } from '../../../shared/tournament/overview.ts';
import type { Board, Entrant, Header, Tournament } from '../../../shared/tournament/tournament.ts';
import { coalesced } from '../../core/base/coalesced.ts';
import type { Hints } from '../../core/cluster/hints.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import { decodeRecord } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
import { BOARD, boardKey, ENTRANT, entrantKey, readInChunks, readRevisions, TOURNAMENT } from './records.ts';

const KEPT_UNUSED_MS = 60_000;
const MOST_KEPT = 200;

/** One tournament as this server last read it. */
class Snapshot {
  tournament: Tournament | null = null;
  usedAt = 0;
  private headerText: string | null = null;

  constructor(
    private readonly store: DataStore,
    private readonly id: string,
  ) {}

  /** The header is read first, so every record that it counts is there. Then only what has changed is read. */
  readonly refresh = coalesced(async () => {
    const { store, id, tournament: before } = this;
    const [text = null] = await store.read(TOURNAMENT.name, [id]);
    if (text === null) {
      this.tournament = null;
      return;
    }
    const header = before && text === this.headerText ? before.header : decodeRecord(TOURNAMENT, id, text);
    // A store that failed over may have gone back.
    const known = before && before.header.revision <= header.revision ? before : null;
    const revisions = await readRevisions(store, id);
    const entrants = await this.readEntrants(known?.entrants ?? new Map(), revisions.entrants);
    const rounds = await this.readRounds(header, known, revisions.boards);
    if (header !== known?.header || entrants !== known.entrants || rounds !== known.rounds)
      this.tournament = { header, entrants, rounds };
    this.headerText = text;
  });

  private async readEntrants(
    known: ReadonlyMap<string, Entrant>,
    revisions: ReadonlyMap<string, number>,
  ): Promise<ReadonlyMap<string, Entrant>> {
    const prefix = entrantKey(this.id, '').length;
    const keys: string[] = [];
    revisions.forEach((revision, key) => {
      if (known.get(key.slice(prefix))?.revision !== revision) keys.push(key);
    });
    const read = await readInChunks(this.store, ENTRANT, keys);
    if (read.length === 0) return known;
    const entrants = new Map(known);
    for (const entrant of read) entrants.set(entrant.id, entrant);
    return entrants;
  }

  private async readRounds(
    { boardCounts }: Header,
    known: Tournament | null,
    revisions: ReadonlyMap<string, number>,
  ): Promise<Tournament['rounds']> {
    const before = known?.rounds ?? [];
    const rounds = before.slice(0, Math.max(0, before.length - 1));
    // Earlier rounds were final by the time that they were last read.
    for (const count of boardCounts.slice(rounds.length)) {
      const round = rounds.length + 1;
      const old = before[round - 1] ?? [];
      const keys: string[] = [];
      for (const board of old) {
        const key = boardKey(board);
        const revision = revisions.get(key);
        if (revision === undefined ? !board.result : revision !== board.revision) keys.push(key);
      }
      for (let board = (known?.header.boardCounts[round - 1] ?? 0) + 1; board <= count; board++)
        keys.push(boardKey({ tournament: this.id, round, board }));
      const read = await readInChunks(this.store, BOARD, keys);
      const merged = (): Board[] => [
        ...new Map([...old, ...read].map((each) => [each.board, each])).values(),
      ];
      rounds.push(read.length > 0 ? merged() : old);
    }
    return rounds.length === before.length && rounds.at(-1) === before.at(-1) ? before : rounds;
  }
}

/** Reads tournaments. What it keeps is only a cache, checked against the store on every load. */
export class Snapshots {
  /** The one used longest ago comes first. */
  private readonly kept = new Map<string, Snapshot>();
  private readonly overviews = new WeakMap<Tournament, Overview>();

  constructor(
    private readonly store: DataStore,
    time: MatchTime,
    hints: Hints,
  ) {
    hints.onGap(() => Promise.resolve(this.kept.clear()));
    hints.on('rewound', () => this.kept.clear());
    time.onBeat(() => this.dropUnused());
  }

  /** As stored at some moment after this call. The very same value means that nothing has changed. */
  async load(id: string): Promise<Tournament | null> {
    const snapshot = this.kept.get(id) ?? new Snapshot(this.store, id);
    snapshot.usedAt = performance.now();
    this.kept.delete(id);
    this.kept.set(id, snapshot);
    await snapshot.refresh();
    if (!snapshot.tournament) this.kept.delete(id);
    return snapshot.tournament;
  }

  async overview(id: string): Promise<Overview | null> {
    const tournament = await this.load(id);
    if (!tournament) return null;
    const overview = this.overviews.get(tournament) ?? new Overview(tournament);
    this.overviews.set(tournament, overview);
    return overview;
  }

  private dropUnused(): void {
    for (const [id, { usedAt }] of this.kept) {
      if (this.kept.size <= MOST_KEPT && performance.now() - usedAt < KEPT_UNUSED_MS) return;
      this.kept.delete(id);
    }
  }
}

import { setImmediate as nextTurn } from 'node:timers/promises';
import { getHeapStatistics } from 'node:v8';
import { Ledger } from '../../../shared/tournament/ledger.ts';
import type { Header } from '../../../shared/tournament/tournament.ts';
import { inChunks } from '../../core/base/chunks.ts';
import { coalesced } from '../../core/base/coalesced.ts';
import type { Hints } from '../../core/cluster/hints.ts';
import { KeptReaders, type Reader } from '../../core/cluster/kept-readers.ts';
import type { Presence } from '../../core/cluster/presence.ts';
import { FairQueue } from '../../core/limits/fair-queue.ts';
import { readInChunks } from '../../core/store/lists.ts';
import { decodeRecord } from '../../core/store/records.ts';
import { JOURNAL, journalRow, type DataStore } from '../../core/store/store.ts';
import { connectedOf } from './availability.ts';
import {
  ENTRANT,
  entrantKey,
  PAIRING,
  pairingKey,
  pairingKeysIn,
  pairingKeysOf,
  readEntrantKeys,
  TOURNAMENT,
  TOURNAMENT_LISTS,
} from './records.ts';

/** What a ledger takes of the heap, with its last view and report. */
const BYTES = { least: 100_000, perEntrant: 3000, perPairing: 250 };
const SHARE_OF_HEAP = 1 / 3;
/** Larger tournaments are read one after another, so that a crowd of requests cannot fill the heap with halves. */
const SMALL_BYTES = 1_000_000;
/** Changes are put into a ledger in one turn of the event loop. With more than this, it is read anew in many. */
const MOST_CHANGES = 3000;
const ENTRANTS_PER_TURN = 50;

interface Parts {
  store: DataStore;
  hints: Hints;
  presence: Presence;
}

const pairingCount = ({ boardCounts }: Header): number => boardCounts.reduce((sum, count) => sum + count, 0);

const bytesOf = (header: Header): number =>
  BYTES.least + header.total * BYTES.perEntrant + pairingCount(header) * BYTES.perPairing;

class LedgerReader implements Reader<Ledger> {
  value: Ledger | null = null;
  private headerText = '';
  /** The number of the last row of the journal that the ledger has taken in. */
  private position = 0;

  constructor(
    private readonly parts: Parts,
    private readonly id: string,
    private readonly large: FairQueue,
    private readonly onRead: (ledger: Ledger) => void,
  ) {}

  get bytes(): number {
    return this.value ? bytesOf(this.value.header) : BYTES.least;
  }

  readonly refresh = coalesced(async () => {
    // The header is read first, so every record that it counts is there, and every change before it is in the journal.
    const [text = null] = await this.parts.store.read(TOURNAMENT.name, [this.id]);
    if (text === null) return void (this.value = null);
    let ledger = this.value;
    const header =
      ledger && text === this.headerText ? ledger.header : decodeRecord(TOURNAMENT, this.id, text);
    if (!ledger || !(await this.readChanges(ledger, header))) {
      const read = (): Promise<Ledger> => this.readWhole(header);
      ledger = this.value = await (bytesOf(header) > SMALL_BYTES ? this.large.run('', read) : read());
    }
    this.headerText = text;
    await this.readPresence(ledger);
    this.onRead(ledger);
  });

  /** The journal's end is noted before the records are read, so no change is passed by. */
  private async readWhole(header: Header): Promise<Ledger> {
    const { store } = this.parts;
    const [last = '0'] = await store.rows(TOURNAMENT_LISTS.journal(this.id), {
      offset: 0,
      limit: 1,
      reverse: true,
    });
    const ledger = new Ledger(header);
    await inChunks(await readEntrantKeys(store, this.id), ENTRANTS_PER_TURN, async (keys) =>
      (await readInChunks(store, ENTRANT, keys)).map((entrant) => ledger.putEntrant(entrant)),
    );
    for (const keys of pairingKeysOf(header)) {
      for (const pairing of await readInChunks(store, PAIRING, keys)) ledger.putPairing(pairing);
      await nextTurn();
    }
    await this.readPresence(ledger, []);
    await inChunks([...ledger.entrants.keys()], ENTRANTS_PER_TURN, (ids) => [ledger.settle(ids)]);
    this.position = parseInt(last);
    return ledger;
  }

  /** False if the ledger cannot be brought up to date: it is too far behind, or the store has gone back. */
  private async readChanges(ledger: Ledger, header: Header): Promise<boolean> {
    const { id, position } = this;
    const { store } = this.parts;
    const page = { from: journalRow(position + 1), offset: 0, limit: JOURNAL.rowsKept };
    const rows = await store.rows(TOURNAMENT_LISTS.journal(id), page);
    const parts = new Set(rows.flatMap((row) => row.split(' ').slice(1)));
    const known = ledger.header;
    const isBehind = parts.size + pairingCount(header) - pairingCount(known) > MOST_CHANGES;
    if (isBehind || header.revision < known.revision || (rows[0] && parseInt(rows[0]) !== position + 1))
      return false;

    const keys: Record<'entrants' | 'pairings', string[]> = { entrants: [], pairings: [] };
    for (const part of parts) {
      const [round = 0, board] = part.split(':').map(Number);
      if (board === undefined) keys.entrants.push(entrantKey(id, part));
      // Any other is read once a header counts it.
      else if (board <= (known.boardCounts[round - 1] ?? 0))
        keys.pairings.push(pairingKey({ tournament: id, round, board }));
    }
    header.boardCounts.forEach((count, index) =>
      keys.pairings.push(...pairingKeysIn(id, index + 1, known.boardCounts[index] ?? 0, count)),
    );
    const entrants = await readInChunks(store, ENTRANT, keys.entrants);
    const pairings = await readInChunks(store, PAIRING, keys.pairings);

    ledger.setHeader(header);
    for (const entrant of entrants) ledger.putEntrant(entrant);
    for (const pairing of pairings) ledger.putPairing(pairing);
    ledger.settle();
    this.position += rows.length;
    this.onRead(ledger);
    return true;
  }

  /** `settled` is for a new ledger, whose entrants are placed afterwards, a few at a time. */
  private async readPresence(ledger: Ledger, settled?: string[]): Promise<void> {
    const players = [...ledger.unsure];
    ledger.unsure.clear();
    const connected = await connectedOf(this.parts.presence, players).catch((error: unknown) => {
      for (const player of players) ledger.unsure.add(player);
      throw error;
    });
    for (const player of players) ledger.setConnected(player, connected.has(player));
    ledger.settle(settled);
  }
}

/** Reads tournaments. A ledger goes on changing, so read what belongs together without a wait. */
export class Ledgers extends KeptReaders<Ledger> {
  /** Each hears of a ledger that may have changed, before anything else can look at it. */
  readonly listeners: ((ledger: Ledger) => void)[] = [];

  constructor(parts: Parts, mostBytes = Math.floor(getHeapStatistics().heap_size_limit * SHARE_OF_HEAP)) {
    const { hints } = parts;
    const large = new FairQueue(1);
    const tell = (ledger: Ledger): void => this.listeners.forEach((listener) => listener(ledger));
    super(mostBytes, hints, (id) => new LedgerReader(parts, id, large, tell));
    for (const kind of ['player', 'stranded'] as const) {
      hints.on(kind, ({ id }) => {
        for (const ledger of this.values()) if (ledger.byPlayer.has(id)) ledger.unsure.add(id);
      });
    }
    hints.onGap(() => {
      for (const ledger of this.values()) ledger.byPlayer.forEach((_, id) => ledger.unsure.add(id));
      return Promise.resolve();
    });
  }
}

import type { Attention } from '../protocol/tournaments.ts';
import { mendOf, playersFor, problemOf, type Mend } from './attendance.ts';
import { hasClosedField } from './formats.ts';
import { NameIndex } from './name-index.ts';
import { RaceLeaders } from './race-leaders.ts';
import { Scores } from './scores.ts';
import { SortedIndex } from './sorted-index.ts';
import { Standings } from './standings.ts';
import { hasEntered, isSelfPaced, roundOf, type Entrant, type Header, type Pairing } from './tournament.ts';

/** A running clock comes first. */
const URGENCY: Record<Attention['problem'], number> = { offline: 0, freed: 1, forfeited: 2 };

const keyOf = ({ round, board }: Pairing): string => `${round}:${board}`;

function setOrDelete<Key, Value>(map: Map<Key, Value>, key: Key, value: Value | null | false): void {
  if (value === null || value === false) map.delete(key);
  else map.set(key, value);
}

/**
 * One tournament, and all that follows from its records, kept up to date a record at a time. Nothing here looks
 * through all the entrants or pairings, but when a round begins or the tournament ends. Read it only after `settle`.
 */
export class Ledger {
  readonly entrants = new Map<string, Entrant>();
  readonly byPlayer = new Map<string, Entrant>();
  readonly names = new NameIndex();
  readonly counts = { active: 0, paused: 0, removed: 0, unclaimed: 0 };
  readonly scores: Scores;
  readonly standings: Standings;
  /** No record is ever removed, so the sum of their revisions only rises, and is the same on every server. */
  version: number;
  /** Rises when someone may have lost the right to see the tournament. */
  exclusions = 0;

  /** Each entrant's last pairing in the latest round, or in any of a self-paced race. Of other finished pairings there is only a meeting in `scores`. */
  readonly latest = new Map<string, Pairing>();
  /** The pairings without a result. Some are to be seated, some wait for someone, and some need mending. */
  readonly unfinished = new Map<string, Pairing>();
  readonly unseated = new Map<string, Pairing>();
  readonly waiting = new Map<string, Pairing>();
  readonly mends = new Map<string, Mend>();
  /** Only in a live race: the active entrants without a pairing in the latest round, and how the others are doing. */
  readonly unpaired = new Map<string, Entrant>();
  readonly leaders = new RaceLeaders();

  /** The players whose connections `setConnected` has yet to tell of. */
  readonly unsure = new Set<string>();
  /** Rises when a player connects or disconnects. */
  comings = 0;
  /** The active entrants who are connected, and those of them who have no pairing to play. */
  readonly present = new Map<string, Entrant>();
  readonly idle = new Map<string, Entrant>();
  readonly offline = new SortedIndex<Entrant>((left, right) => left.added - right.added);
  readonly newcomers = new SortedIndex<Entrant>((left, right) => (right.entered ?? 0) - (left.entered ?? 0));
  readonly attention = new SortedIndex<{ entrant: Entrant; problem: Attention['problem'] }>(
    (left, right) =>
      URGENCY[left.problem] - URGENCY[right.problem] || left.entrant.added - right.entrant.added,
  );
  private readonly awayPlayers = new Set<string>();

  constructor(public header: Header) {
    this.scores = new Scores(header);
    this.standings = new Standings(header.format, this.scores);
    this.version = header.revision;
  }

  /** It comes before the pairings that it counts. */
  setHeader(header: Header): void {
    const before = this.header;
    this.header = header;
    this.version += header.revision - before.revision;
    this.scores.setHeader(header);
    if (header.hasRoster !== before.hasRoster) {
      this.exclusions++;
      this.scores.changeAll();
    }
    if (roundOf(header) === roundOf(before) || isSelfPaced(header)) return;
    for (const map of [this.latest, this.unfinished, this.unseated, this.waiting, this.mends]) map.clear();
  }

  putEntrant(entrant: Entrant): void {
    const { id, player } = entrant;
    const before = this.entrants.get(id);
    this.entrants.set(id, entrant);
    this.version += entrant.revision - (before?.revision ?? 0);
    this.names.rename(id, before?.name ?? '', entrant.name);
    if (before) this.counts[before.status]--;
    this.counts[entrant.status]++;
    if (before?.player && before.player.id !== player?.id) {
      this.exclusions++;
      if (this.byPlayer.get(before.player.id) === before) this.byPlayer.delete(before.player.id);
      this.awayPlayers.delete(before.player.id);
    }
    if (player) this.byPlayer.set(player.id, entrant);
    if (player && player.id !== before?.player?.id) this.unsure.add(player.id);
    this.scores.changed.add(id);
  }

  putPairing(pairing: Pairing): void {
    const { round, board, revision, entrants, result } = pairing;
    this.version += revision - (this.scores.rounds[round - 1]?.[board - 1]?.revision ?? 0);
    const meeting = this.scores.put(pairing);
    if (round !== roundOf(this.header) && !isSelfPaced(this.header)) return;
    for (const id of entrants)
      if (id !== null && this.scores.meetingsOf(id).at(-1) === meeting) this.latest.set(id, pairing);
    setOrDelete(this.unfinished, keyOf(pairing), !result && pairing);
    this.sortOut(pairing);
  }

  setConnected(playerId: string, isConnected: boolean): void {
    const entrant = this.byPlayer.get(playerId);
    if (!entrant || isConnected !== this.awayPlayers.has(playerId)) return;
    if (isConnected) this.awayPlayers.delete(playerId);
    else this.awayPlayers.add(playerId);
    this.comings++;
    this.scores.changed.add(entrant.id);
  }

  /** Brings the standings and the lists up to date for the entrants whom the changes have touched, or for some of them. */
  settle(ids: Iterable<string> = this.scores.changed): void {
    for (const id of ids) {
      this.scores.changed.delete(id);
      const entrant = this.entrants.get(id);
      if (!entrant) continue;
      const pairing = this.latest.get(id);
      if (pairing) this.sortOut(pairing);
      this.standings.place(entrant);
      this.list(entrant, pairing);
    }
  }

  /** Once a round robin or knock-out has started, only those who started it play. */
  isShutOut(entrant?: string): boolean {
    const { status, format } = this.header;
    if (status === 'open' || !hasClosedField(format)) return false;
    return entrant === undefined || this.scores.meetingsOf(entrant).length === 0;
  }

  /** They will not be paired again. */
  isOut(entrant: string): boolean {
    const pairing = this.latest.get(entrant);
    if (isSelfPaced(this.header)) return pairing?.round === this.header.rounds && pairing.result !== null;
    if (this.header.format !== 'knockout' || roundOf(this.header) === 0) return this.isShutOut(entrant);
    return !pairing || pairing.result?.points[pairing.entrants.indexOf(entrant)] === 0;
  }

  activeEntrants(): Entrant[] {
    return [...this.entrants.values()].filter(({ status }) => status === 'active');
  }

  nameOf(entrant: string): string {
    return this.entrants.get(entrant)?.name ?? '';
  }

  private sortOut(pairing: Pairing): void {
    const { result, isSeated, waiting } = pairing;
    const key = keyOf(pairing);
    const lacksMatch = !result && !isSeated;
    const waits = lacksMatch && waiting !== undefined && playersFor(this, pairing).includes(null);
    setOrDelete(this.unseated, key, lacksMatch && !waits && pairing);
    setOrDelete(this.waiting, key, waits && pairing);
    setOrDelete(this.mends, key, mendOf(this, pairing));
  }

  private list(entrant: Entrant, pairing: Pairing | undefined): void {
    const { id, status, player } = entrant;
    const { header } = this;
    const isOffline = hasEntered(entrant) && player !== null && this.awayPlayers.has(player.id);
    const isPresent = status === 'active' && !isOffline;
    setOrDelete(this.present, id, isPresent && entrant);
    setOrDelete(this.idle, id, isPresent && pairing?.result !== null && entrant);
    if (header.race && !isSelfPaced(header)) {
      setOrDelete(this.unpaired, id, status === 'active' && !pairing && entrant);
      this.leaders.place(entrant, pairing);
    }
    this.offline.set(id, isOffline ? entrant : undefined);
    this.newcomers.set(id, header.status === 'open' && hasEntered(entrant) ? entrant : undefined);
    const isDone = status === 'removed' || (header.status !== 'over' && this.isOut(id));
    const problem = isDone ? null : problemOf(header, entrant, pairing, isOffline);
    this.attention.set(id, problem ? { entrant, problem } : undefined);
  }
}

import type { Games } from '../../../shared/games/game.ts';
import type { Outcome } from '../../../shared/games/outcome.ts';
import { expel, handOver } from '../../../shared/match/attendance.ts';
import { ABORTED, endMatch, TIME_UP } from '../../../shared/match/ending.ts';
import { changeOperation, type Operation } from '../../../shared/match/operations.ts';
import { accept, type Decision } from '../../../shared/protocol/errors.ts';
import type { Mend } from '../../../shared/tournament/attendance.ts';
import type { Edit } from '../../../shared/tournament/edit.ts';
import type { Ledger } from '../../../shared/tournament/ledger.ts';
import { ARENA_POLL_MS } from '../../../shared/tournament/pairing/arena.ts';
import { finish, nextStep } from '../../../shared/tournament/progress.ts';
import { afterMatch, withResult } from '../../../shared/tournament/results.ts';
import { matchInPlay, type Pairing } from '../../../shared/tournament/tournament.ts';
import { Background } from '../../core/base/background.ts';
import { inChunks } from '../../core/base/chunks.ts';
import { nullIfUnreadable, StoreUnavailable } from '../../core/base/errors.ts';
import { logFault, type Log } from '../../core/base/log.ts';
import type { Presence } from '../../core/cluster/presence.ts';
import { notListed } from '../../core/games/stored-game.ts';
import type { Matches } from '../matches/matches.ts';
import type { Draft } from '../../core/store/draft.ts';
import type { BackupStore, DataStore } from '../../core/store/store.ts';
import type { Changes } from './changes.ts';
import type { Pairer } from './pairer.ts';
import { TOURNAMENT } from './records.ts';
import { seatSome } from './seating.ts';

const MATCHES_AT_ONCE = 25;
/** Looking for lost matches reads each one in play, so a large round is looked at less often. */
const SEARCH_PAUSE_MS = { least: 1500, perMatch: 20 };

interface Parts {
  store: DataStore & Pick<BackupStore, 'readSetAside'>;
  games: Games;
  changes: Changes;
  pairer: Pairer;
  matches: Matches;
  presence: Presence;
  log: Log;
}

/** What is left to do after a step, outside its commit. */
type Sequel =
  { next: 'step' | 'stop' } | { next: 'watch' | 'cut'; ledger: Ledger } | { next: 'mend'; mends: Mend[] };

const ending = (outcome: Outcome): Operation =>
  changeOperation((match, { now }) => (match.status === 'over' ? match : endMatch(match, outcome, now)));

export const abort = ending(ABORTED);

const mending = (mend: Mend): Operation =>
  changeOperation((match, { now }) =>
    'removed' in mend ? expel(match, mend.removed, now) : handOver(match, mend.players, now),
  );

const matchesOf = ({ unfinished }: Ledger): string[] =>
  [...unfinished.values()].flatMap((pairing) => matchInPlay(pairing) ?? []);

const forEachMatch = <Item, T>(items: readonly Item[], work: (item: Item) => Promise<T>): Promise<T[]> =>
  inChunks(items, MATCHES_AT_ONCE, (some) => Promise.all(some.map(work)));

/**
 * Takes a tournament a step at a time, each in a commit, until it must wait. Any server may take any step.
 * While matches are in play the timer is left as its claim set it, so it fires every 2 s besides after each result.
 */
export class Director {
  readonly steps = new Background(
    (id) => this.takeSteps(id),
    (id, error) => this.report(id, error),
  );
  private readonly searchAfter = new Map<string, number>();
  /** So that a tournament which keeps failing is logged once. */
  private readonly failing = new Set<string>();

  constructor(private readonly parts: Parts) {}

  private report(id: string, error: unknown): void {
    if (error instanceof StoreUnavailable || this.failing.has(id)) return;
    this.failing.add(id);
    logFault(this.parts.log, error, { task: 'timer', tournament: id });
  }

  private async takeSteps(id: string): Promise<void> {
    const { store, changes, matches } = this.parts;
    let hasCut = false;
    while (!this.steps.isStopping) {
      const taken = await changes.applyAlone(id, (edit, draft) => this.takeStep(edit, draft));
      if (!taken.ok && taken.error.code !== 'not_found') throw new Error(taken.error.message);
      this.failing.delete(id);
      if (!taken.ok) {
        this.searchAfter.delete(id);
        await store.commit({ matches: [], timers: [{ kind: TOURNAMENT.name, id, at: null }] });
        return;
      }
      const sequel = taken.value;
      if (sequel.next === 'stop') return void this.searchAfter.delete(id);
      if (sequel.next === 'mend') {
        // Each change of a match sets the timer, and one that changes nothing must not be tried in a loop.
        await forEachMatch(sequel.mends, (mend) =>
          matches.apply(mend.match, mending(mend)).catch(nullIfUnreadable),
        );
        return this.settleLostMatches(id, () => sequel.mends.map(({ match }) => match));
      }
      if (!('ledger' in sequel)) continue;
      if (sequel.next === 'cut' && !hasCut) {
        // A racer who is stopped has played all the same, and is to be told the secret.
        const cut = sequel.ledger.header.race ? ending(TIME_UP) : abort;
        await forEachMatch(matchesOf(sequel.ledger), (match) =>
          matches.apply(match, cut).catch(nullIfUnreadable),
        );
        hasCut = true;
        continue;
      }
      return this.settleLostMatches(id, () => matchesOf(sequel.ledger));
    }
  }

  private async takeStep(edit: Edit, draft: Draft): Promise<Decision<Sequel>> {
    const { pairer, games } = this.parts;
    const {
      base: ledger,
      when: { now },
    } = edit;
    const wakeAt = (at: number | null): void =>
      draft.setTimer({ kind: TOURNAMENT.name, id: edit.header.id, at });
    const step = nextStep(ledger, edit.when);
    // A pairing that waits for someone is looked at for as long as its round runs.
    if (step.kind === 'seat' || step.kind === 'watch' || step.kind === 'pair_arena') {
      const seated = await seatSome(edit, draft, this.parts);
      if (!seated.ok && !games.has(edit.header.game)) throw notListed(edit.header.game);
      if (!seated.ok) return seated;
      if (seated.value) return accept({ next: 'step' });
    }
    switch (step.kind) {
      case 'pair_round':
        await pairer.pairRound(edit);
        break;
      case 'pair_arena':
        await pairer.pairFreeEntrants(edit, draft);
        if (edit.changedPairings.length > 0) break;
        wakeAt(now + ARENA_POLL_MS);
        return accept({ next: 'watch', ledger });
      case 'mend':
        return accept({ next: 'mend', mends: step.mends });
      case 'seat':
      case 'watch': {
        const { race, bellAt } = edit.header;
        return accept({ next: race && now >= (bellAt ?? Infinity) ? 'cut' : 'watch', ledger });
      }
      case 'end_round':
        edit.setHeader({ roundEndedAt: now });
        break;
      case 'finish':
        finish(edit);
        break;
      case 'abort': {
        const unseated = [...ledger.unfinished.values()].filter(({ isSeated }) => !isSeated);
        edit.setPairings(unseated.map((pairing) => withResult(pairing, 'aborted', null, now)));
        if (unseated.length < ledger.unfinished.size) return accept({ next: 'cut', ledger });
        edit.setHeader({ isAborting: false });
        break;
      }
      case 'wait':
      case 'rest':
        wakeAt(step.kind === 'wait' ? step.until : null);
        return accept({ next: 'stop' });
    }
    return accept({ next: 'step' });
  }

  private async settleLostMatches(id: string, listInPlay: () => string[]): Promise<void> {
    const searchAfter = this.searchAfter.get(id);
    if (searchAfter !== undefined && performance.now() < searchAfter) return;
    const inPlay = listInPlay();
    this.searchAfter.set(
      id,
      performance.now() + SEARCH_PAUSE_MS.least + inPlay.length * SEARCH_PAUSE_MS.perMatch,
    );
    // The first look only starts the pause, since the matches have most likely just been made.
    if (searchAfter !== undefined) await this.settleIfLost(id, inPlay);
  }

  /** A match that was set aside counts as a draw. One that is missing, as from an older version's export, is made again. */
  async settleIfLost(id: string, inPlay: readonly string[]): Promise<void> {
    const { store, changes } = this.parts;
    const fates = await forEachMatch(inPlay, async (match) =>
      (await store.readMatch(match)) ? null : (await store.readSetAside(match)) ? 'set_aside' : 'missing',
    );
    if (fates.every((fate) => fate === null)) return;
    await changes.applyAlone(id, (edit) => {
      const settled = [...edit.base.unfinished.values()].flatMap((pairing): Pairing[] => {
        const fate = fates[inPlay.indexOf(matchInPlay(pairing) ?? '')];
        if (fate === 'set_aside') return [afterMatch(pairing, 'played', null, edit.when.now)];
        return fate ? [{ ...pairing, isSeated: false, matches: pairing.matches.slice(0, -1) }] : [];
      });
      return accept(edit.setPairings(settled));
    });
  }
}

import { NEW_RATING } from '../../../shared/rating.ts';
import type { Edit } from '../../../shared/tournament/edit.ts';
import { arenaField, pairArena } from '../../../shared/tournament/pairing/arena.ts';
import { pairKnockout } from '../../../shared/tournament/pairing/knockout.ts';
import { pairRoundRobin } from '../../../shared/tournament/pairing/round-robin.ts';
import { pairSwiss, swissField } from '../../../shared/tournament/pairing/swiss.ts';
import { start } from '../../../shared/tournament/progress.ts';
import { activeEntrants, roundOf, type Pairing } from '../../../shared/tournament/tournament.ts';
import { inChunks } from '../../core/base/chunks.ts';
import type { Presence } from '../../core/cluster/presence.ts';
import { PLAYER } from '../players/player-record.ts';
import type { MatchSource } from '../matches/match-store.ts';
import type { Lane } from '../../core/threads/lane.ts';
import type { Threads } from '../../core/threads/threads.ts';
import { connectedOf, isBusy } from './availability.ts';
import { readInChunks } from './records.ts';
import type * as Tasks from './worker.ts';

/** A class is matched in a few milliseconds, which is far less than a thread takes to start. */
const LARGEST_WITHOUT_WORKER = 40;
const PLAYERS_PER_READ = 50;

/** Gathers what each format's pairing needs, and adds its boards to an edit. */
export class Pairer {
  private readonly lane: Lane<typeof Tasks>;

  constructor(
    private readonly source: MatchSource,
    private readonly presence: Presence,
    threads: Threads,
  ) {
    this.lane = threads.lane<typeof Tasks>({
      name: 'pairing',
      file: 'server/features/tournaments/worker.js',
      timeoutMs: 60_000,
      // The whole field waits for it, and a thread that gives way gets little time on a busy machine.
      isUrgent: true,
    });
  }

  /** Starts the tournament too, if it is open. */
  async pairRound(edit: Edit): Promise<void> {
    if (edit.header.status === 'open') start(edit, await this.readSeedingRatings(edit));
    const pairings = await this.nextPairings(edit);
    const resting = ({ entrants }: Pairing): string | undefined =>
      entrants[1] === null ? (edit.entrants.get(entrants[0])?.player?.id ?? '') : undefined;
    const connected = await connectedOf(
      this.presence,
      pairings.flatMap((each) => resting(each) ?? []),
    );
    edit.beginRound();
    edit.addBoards(
      pairings.map((pairing) => {
        const player = resting(pairing);
        return player === undefined || connected.has(player) ? pairing : { ...pairing, isAway: true };
      }),
    );
  }

  async pairFreeEntrants(edit: Edit): Promise<void> {
    const active = activeEntrants(edit);
    const connected = await connectedOf(
      this.presence,
      active.flatMap(({ player }) => player?.id ?? []),
    );
    const present = active.filter(({ player }) => player && connected.has(player.id));
    const rested = arenaField(edit, present, edit.when.now);
    const busy = await inChunks(rested, PLAYERS_PER_READ, (some) =>
      Promise.all(some.map(({ id }) => isBusy(this.source, edit.entrants.get(id)?.player?.id ?? ''))),
    );
    const field = rested.filter((_, index) => !busy[index]);
    const pairings =
      field.length > LARGEST_WITHOUT_WORKER
        ? await this.lane.run('pairArena', field, edit.header.id)
        : pairArena(field);
    if (pairings.length > 0) edit.addBoards(pairings);
  }

  private async nextPairings(edit: Edit): Promise<Pairing[]> {
    const { header } = edit;
    if (header.format === 'arena') return [];
    if (header.format === 'round_robin') return pairRoundRobin(header.field, roundOf(header) + 1);
    if (header.format === 'knockout') return pairKnockout(header.field, edit.rounds);
    const field = swissField(edit);
    return field.length > LARGEST_WITHOUT_WORKER
      ? this.lane.run('pairSwiss', field, header.id)
      : pairSwiss(field);
  }

  private async readSeedingRatings(edit: Edit): Promise<Map<string, number>> {
    const { format, game } = edit.header;
    const active = format === 'knockout' ? activeEntrants(edit) : [];
    const players = await readInChunks(
      this.source.store,
      PLAYER,
      active.flatMap(({ player }) => player?.id ?? []),
    );
    const ratings = new Map(players.map(({ id, ratings: all }) => [id, all[game]?.rating]));
    return new Map(active.map(({ id, player }) => [id, ratings.get(player?.id ?? '') ?? NEW_RATING.rating]));
  }
}

import { NEW_RATING } from '../../../shared/rating.ts';
import type { Edit } from '../../../shared/tournament/edit.ts';
import { arenaField, pairArena } from '../../../shared/tournament/pairing/arena.ts';
import { pairKnockout } from '../../../shared/tournament/pairing/knockout.ts';
import { pairRoundRobin } from '../../../shared/tournament/pairing/round-robin.ts';
import { pairSwiss, swissField } from '../../../shared/tournament/pairing/swiss.ts';
import { start } from '../../../shared/tournament/progress.ts';
import { roundOf, type Entrant, type Matchup } from '../../../shared/tournament/tournament.ts';
import { inChunks } from '../../core/base/chunks.ts';
import type { Presence } from '../../core/cluster/presence.ts';
import type { Draft } from '../../core/store/draft.ts';
import { readInChunks } from '../../core/store/lists.ts';
import { PLAYER } from '../players/player-record.ts';
import type { MatchSource } from '../matches/match-store.ts';
import type { Lane } from '../../core/threads/lane.ts';
import type { Threads } from '../../core/threads/threads.ts';
import { connectedOf, isBusy, LAST_PAIRED, wasJustPaired } from './availability.ts';
import type * as Tasks from './worker.ts';

/** A class is matched in a few milliseconds, which is far less than a thread takes to start. */
const LARGEST_WITHOUT_WORKER = 40;
const PLAYERS_PER_READ = 50;
/** Whoever is busy in another match is asked after again, later the more there are, so that the reads keep one pace. */
const BUSY_PAUSE_MS = 10;

/** Gathers what each format's pairing needs, and adds its pairings to an edit. */
export class Pairer {
  private readonly lane: Lane<typeof Tasks>;
  private readonly busyUntil = new WeakMap<Entrant, number>();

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
    const field =
      edit.header.status === 'open' ? start(edit, await this.readSeedingRatings(edit)) : undefined;
    const matchups = await this.nextMatchups(edit, field);
    const resting = ({ entrants }: Matchup): string | undefined =>
      entrants[1] === null ? (edit.entrants.get(entrants[0])?.player?.id ?? '') : undefined;
    const connected = await connectedOf(
      this.presence,
      matchups.flatMap((each) => resting(each) ?? []),
    );
    edit.beginRound();
    edit.addPairings(
      matchups.map((matchup) => {
        const player = resting(matchup);
        return player === undefined || connected.has(player) ? matchup : { ...matchup, isAway: true };
      }),
    );
  }

  async pairFreeEntrants(edit: Edit, draft: Draft): Promise<void> {
    const rested = arenaField(edit.base, edit.when.now);
    if (rested.length < 2) return;
    const now = performance.now();
    const asked = rested
      .flatMap(({ id }) => edit.entrants.get(id) ?? [])
      .filter((entrant) => now >= (this.busyUntil.get(entrant) ?? 0));
    const isTaken = async (playerId = ''): Promise<boolean> =>
      (await wasJustPaired(draft, playerId, edit.when.now)) || isBusy(this.source, playerId);
    const busy = await inChunks(asked, PLAYERS_PER_READ, (some) =>
      Promise.all(some.map(({ player }) => isTaken(player?.id))),
    );
    const free = new Set(asked.filter((_, index) => !busy[index]).map(({ id }) => id));
    for (const entrant of asked)
      if (!free.has(entrant.id))
        this.busyUntil.set(entrant, now + (rested.length - free.size) * BUSY_PAUSE_MS);
    const field = rested.filter(({ id }) => free.has(id));
    const matchups =
      field.length > LARGEST_WITHOUT_WORKER
        ? await this.lane.run('pairArena', field, edit.header.id)
        : pairArena(field);
    if (matchups.length === 0) return;
    edit.addPairings(matchups);
    const paired = new Set(matchups.flatMap(({ entrants }) => entrants));
    for (const { id, player } of asked)
      if (player && paired.has(id)) draft.put(LAST_PAIRED, player.id, edit.when.now);
  }

  private async nextMatchups(edit: Edit, seeded: string[] | undefined): Promise<Matchup[]> {
    const { header } = edit;
    if (header.format === 'arena' || header.format === 'race') return [];
    if (header.format === 'round_robin') return pairRoundRobin(header.field, roundOf(header) + 1);
    if (header.format === 'knockout') return pairKnockout(edit.base, seeded);
    const field = swissField(edit.base);
    return field.length > LARGEST_WITHOUT_WORKER
      ? this.lane.run('pairSwiss', field, header.id)
      : pairSwiss(field);
  }

  private async readSeedingRatings(edit: Edit): Promise<Map<string, number>> {
    const { format, game } = edit.header;
    const active = format === 'knockout' ? edit.base.activeEntrants() : [];
    const players = await readInChunks(
      this.source.store,
      PLAYER,
      active.flatMap(({ player }) => player?.id ?? []),
    );
    const ratings = new Map(players.map(({ id, ratings: all }) => [id, all[game]?.rating]));
    return new Map(active.map(({ id, player }) => [id, ratings.get(player?.id ?? '') ?? NEW_RATING.rating]));
  }
}

import { LRUCache } from 'lru-cache';
import { inChunks } from '../../core/base/chunks.ts';
import { coalesced } from '../../core/base/coalesced.ts';
import type { Hints } from '../../core/cluster/hints.ts';
import { readRecord } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
import { readInChunks } from '../tournaments/records.ts';
import { GROUP, listMembers, MEMBER, memberKey, NEW_SEASON, SEASON, seasonKey } from './records.ts';
import type { Group, Member, Season } from './records.ts';

const PAST_SEASONS_SHOWN = 20;
const KEPT_BYTES = 32_000_000;
/** What a roll takes of the heap, besides its members' names. */
const BYTES = { least: 3000, perMember: 600, perTotal: 80 };

/** A group with its members and its latest seasons, as they were stored at some moment. It never changes. */
export interface Roll {
  group: Group;
  /** By id, oldest first. Their `missedDates` may be stale. */
  members: ReadonlyMap<string, Member>;
  byPlayer: ReadonlyMap<string, Member>;
  /** The one that runs, and then those before it. */
  seasons: readonly Season[];
}

function bytesOf(roll: Roll | null): number {
  let bytes = BYTES.least;
  for (const { name } of roll?.members.values() ?? []) bytes += BYTES.perMember + 2 * name.length;
  for (const { totals } of roll?.seasons ?? []) bytes += BYTES.perTotal * totals.length;
  return bytes;
}

/** Keeps one group's roll in step with the store, and reads only what has changed. */
class Reader {
  roll: Roll | null = null;
  bytes = BYTES.least;

  constructor(
    private readonly store: DataStore,
    private readonly id: string,
  ) {}

  readonly refresh = coalesced(async () => {
    // The group is read first, so the rest is never older than its revision says.
    const group = await readRecord(this.store, GROUP, this.id);
    if (group?.revision === this.roll?.group.revision) return;
    this.roll = group && (await this.read(group));
    this.bytes = bytesOf(this.roll);
  });

  private async read(group: Group): Promise<Roll> {
    const { store, id, roll: known } = this;
    const listed = await listMembers(store, id);
    const changed = listed.filter((each) => known?.members.get(each.id)?.revision !== each.revision);
    const keys = changed.map((each) => memberKey(id, each.id));
    const fresh = new Map((await readInChunks(store, MEMBER, keys)).map((each) => [each.id, each]));
    const members = listed.flatMap((each) => fresh.get(each.id) ?? known?.members.get(each.id) ?? []);
    return {
      group,
      members: new Map(members.map((each) => [each.id, each])),
      byPlayer: new Map(members.map((each) => [each.player, each])),
      seasons:
        known?.group.progressVersion === group.progressVersion
          ? known.seasons
          : await this.readSeasons(group),
    };
  }

  private readSeasons({ id, season }: Group): Promise<Season[]> {
    const count = Math.min(season, PAST_SEASONS_SHOWN + 1);
    const keys = Array.from({ length: count }, (_, back) => seasonKey(id, season - back));
    return inChunks(keys, 1, async ([key = '']) => [
      (await readRecord(this.store, SEASON, key)) ?? NEW_SEASON,
    ]);
  }
}

/** Reads groups. What it keeps is only a cache, bounded by its size, and checked against the store on every load. */
export class Rolls {
  private readonly kept = new LRUCache<string, Reader>({
    maxSize: KEPT_BYTES,
    sizeCalculation: ({ bytes }) => bytes,
  });

  constructor(
    private readonly store: DataStore,
    hints: Hints,
  ) {
    hints.on('rewound', () => this.kept.clear());
  }

  /** As stored at some moment after this call. */
  async load(id: string): Promise<Roll | null> {
    const reader = this.kept.get(id) ?? new Reader(this.store, id);
    this.kept.set(id, reader);
    await reader.refresh();
    // Setting it anew weighs it again.
    if (this.kept.peek(id) === reader) {
      this.kept.delete(id);
      if (reader.roll) this.kept.set(id, reader);
    }
    return reader.roll;
  }
}

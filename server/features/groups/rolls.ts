import { inChunks } from '../../core/base/chunks.ts';
import { coalesced } from '../../core/base/coalesced.ts';
import type { Hints } from '../../core/cluster/hints.ts';
import { KeptReaders, type Reader } from '../../core/cluster/kept-readers.ts';
import { readInChunks } from '../../core/store/lists.ts';
import { readRecord } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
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

class RollReader implements Reader<Roll> {
  value: Roll | null = null;
  bytes = BYTES.least;

  constructor(
    private readonly store: DataStore,
    private readonly id: string,
  ) {}

  readonly refresh = coalesced(async () => {
    // The group is read first, so the rest is never older than its revision says.
    const group = await readRecord(this.store, GROUP, this.id);
    if (group?.revision === this.value?.group.revision) return;
    this.value = group && (await this.read(group));
    this.bytes = bytesOf(this.value);
  });

  private async read(group: Group): Promise<Roll> {
    const { store, id, value: known } = this;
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

export type Rolls = KeptReaders<Roll>;

export function keepRolls(store: DataStore, hints: Hints): Rolls {
  return new KeptReaders(KEPT_BYTES, hints, (id) => new RollReader(store, id));
}

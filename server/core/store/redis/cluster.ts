import type { Redis } from 'ioredis';
import {
  STORE_FORMAT,
  type PresenceChange,
  type Beat,
  type BeatPolicy,
  type Hint,
  type PresenceAnswer,
} from '../store.ts';
import type { Condition } from './condition.ts';
import { ask, runScript } from './connection.ts';
import type { HintFeed } from './hint-feed.ts';
import { KEYS } from './keys.ts';
import type { Primary } from './primary.ts';
import type { Mark } from './scripts.ts';

/** Far longer than any rule looks back. */
const ABSENCE_KEPT_MS = 10 * 60_000;

/** The servers that share one Redis: their heartbeats, and who is connected to each. */
export class Cluster {
  private servers: string[] = [];
  private hasReconnected = false;
  /** Of the last heartbeat on this connection. */
  private mark: Mark | undefined;
  private downtimeMs: number | null = null;

  constructor(
    private readonly redis: Redis,
    private readonly primary: Primary,
    private readonly feed: HintFeed,
    private readonly server: string,
    private readonly channel: string,
    private readonly onGap: () => void,
  ) {
    // A Redis that comes back may be a replica, or a restart, that lacks the last writes.
    redis.on('ready', () => (this.hasReconnected = true));
  }

  private keysOf(...servers: string[]): string[] {
    return [KEYS.site, KEYS.servers, KEYS.left, ...servers.map(KEYS.presence)];
  }

  private async removeDeadServer(server: string, lastBeat: string): Promise<void> {
    await runScript(
      this.redis,
      'removeDeadServer',
      [...this.keysOf(server), KEYS.online],
      [this.channel, server, lastBeat],
    );
  }

  async beat(
    { gapMs, graceMs, graceLimitMs, silenceMs }: BeatPolicy,
    { hasSeenSite, wasEmptied }: Condition,
  ): Promise<Beat> {
    const values = [this.server, gapMs, graceMs, STORE_FORMAT, Number(hasSeenSite), graceLimitMs];
    const [wallMs, downtimeMs, added, mark, beats] = await this.primary.run(async () => {
      if (this.hasReconnected) {
        // Its record of our connections may be out of date, so this server starts it afresh.
        await this.leave();
        this.hasReconnected = false;
        this.mark = undefined;
      }
      return runScript(this.redis, 'beat', [KEYS.site, KEYS.servers], values);
    });
    // A proxy can change to another Redis, and a Redis can be emptied, while the connection stays open.
    if (wasEmptied || mark[1] < (this.mark?.[1] ?? 0)) this.primary.rewind(mark);
    else this.primary.note(mark);
    this.mark = mark;
    this.servers = beats.filter((_, index) => index % 2 === 0);
    this.servers.forEach((server, index) => {
      const lastBeat = beats[index * 2 + 1] ?? '';
      // Every heartbeat tries again, so a failure here needs no handling.
      if (wallMs - downtimeMs - Number(lastBeat) > silenceMs)
        this.removeDeadServer(server, lastBeat).catch(() => undefined);
    });
    const isNew = added === 1;
    const wasDown = this.downtimeMs !== null && downtimeMs > this.downtimeMs;
    this.downtimeMs = downtimeMs;
    if (this.feed.check(mark[1])) this.onGap();
    if (isNew || wasDown) this.feed.emit({ kind: 'missed' });
    return { wallMs, downtimeMs, isNew };
  }

  async setPresence({ players, spectators, hidden }: PresenceChange, now: number): Promise<void> {
    const changes = [
      ...[...players].map(([id, connected]) => [`p:${id}`, Number(connected)]),
      ...[...spectators].map(([id, count]) => [`m:${id}`, count]),
      ...[...(hidden ?? [])].map(([id, isHidden]) => [`h:${id}`, Number(isHidden)]),
    ];
    const hints = [
      ...[...players.keys()].map((id): Hint => ({ kind: 'player', id })),
      ...[...spectators.keys()].map((id): Hint => ({ kind: 'spectators', id })),
    ];
    const values = [now, now - ABSENCE_KEPT_MS, JSON.stringify(changes), JSON.stringify(hints).slice(1, -1)];
    await runScript(
      this.redis,
      'setPresence',
      [...this.keysOf(this.server), KEYS.online],
      [this.channel, this.server, ...values],
    );
    for (const hint of hints) this.feed.emit(hint);
  }

  async getPresence(playerIds: readonly string[], matchIds: readonly string[]): Promise<PresenceAnswer> {
    const fields = [...playerIds.map((id) => `p:${id}`), ...matchIds.map((id) => `m:${id}`)];
    const answers = await this.readPresence(fields);
    const spectators = answers.slice(playerIds.length).map((count) => count ?? 0);
    return { awaySince: answers.slice(0, playerIds.length), spectators };
  }

  async hasPageInView(playerId: string): Promise<boolean> {
    const [servers] = await this.readPresence([`h:${playerId}`]);
    return (servers ?? 0) > 0;
  }

  private async readPresence(fields: readonly string[]): Promise<(number | null)[]> {
    for (;;) {
      const answers = await runScript(this.redis, 'getPresence', this.keysOf(...this.servers), [
        this.servers.join(),
        ...fields,
      ]);
      if (answers) return answers;
      this.servers = await ask(this.redis.hkeys(KEYS.servers));
    }
  }

  leave(): Promise<void> {
    return this.removeDeadServer(this.server, '');
  }
}

import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Gate } from '../../core/access.ts';
import { inChunks } from '../../core/base/chunks.ts';
import type { Core } from '../../core/feature.ts';
import { Draft } from '../../core/store/draft.ts';
import { PLAYER } from '../players/player-record.ts';
import { getSite, UNREADABLE_SITE } from '../site/site-settings.ts';
import { membershipOf, NOT_A_MEMBER } from './membership.ts';

/** Few enough that moves get through in between. */
const PLAYERS_PER_READ = 200;

const UNREADABLE =
  'The site’s settings cannot be read, so only admins are let in. Open the site under Members in the console, or restore a backup.';

type Parts = Pick<Core, 'store' | 'connections' | 'hints' | 'warnings'>;

/**
 * Answers whether someone may be here at all, and disconnects those who no longer may. It remembers that the site is
 * open, or else which of the connected are members, until the first hint of doubt. Anyone else is looked up every time.
 */
export class Gatekeeper {
  private isKnownOpen = false;
  /** The connected players who are known to be members, each with the admin through whom they are, if any. */
  private readonly known = new Map<string, string | undefined>();
  /** What was being read when this rose is read again. */
  private doubts = 0;

  constructor(private readonly parts: Parts) {
    const { connections, hints } = parts;
    // A handshake that was let in just before a change becomes a connection just after its hint.
    connections.onConnect(({ player: { id } }) => {
      if (!this.isKnownOpen && !this.known.has(id)) hints.runOrCatchUp(this.review([id]));
    });
    connections.onDisconnect(({ player: { id } }) => {
      if (!connections.has(id)) this.known.delete(id);
    });
    hints.on('access', () => {
      this.isKnownOpen = false;
      this.known.clear();
      return this.reviewAll();
    });
    for (const kind of ['rights', 'revoked'] as const) hints.on(kind, ({ id }) => this.doubt(id));
    hints.onGap(() => this.reviewAll());
  }

  readonly gate: Gate = ({ playerId, isUnconnected }) => {
    if (this.isKnownOpen || (playerId !== null && !isUnconnected && this.known.has(playerId)))
      return undefined;
    return this.mayEnter(playerId).then((may) => (may ? undefined : NOT_A_MEMBER));
  };

  /** The chore. It learns the site's access at the start, and notices damage, of which no hint tells. */
  checkSite(): Promise<void> {
    return this.isKnownOpen ? this.reviewAll() : this.review([]);
  }

  private async mayEnter(playerId: string | null): Promise<boolean> {
    const draft = new Draft(this.parts.store);
    const site = await getSite(draft);
    if (site.access === 'open') return true;
    const player = playerId === null ? null : await draft.getIfReadable(PLAYER, playerId);
    return (await membershipOf(draft, site, player)).isMember;
  }

  private doubt(id: string): Promise<void> | undefined {
    if (this.isKnownOpen || id === '') return undefined;
    this.doubts++;
    const ids = this.parts.connections.has(id) ? [id] : [];
    for (const [dependent, through] of this.known) if (through === id) ids.push(dependent);
    for (const each of ids) this.known.delete(each);
    return ids.length > 0 ? this.review(ids) : undefined;
  }

  private async reviewAll(): Promise<void> {
    this.doubts++;
    // The site comes first: from then on, whoever connects is reviewed as they come.
    await this.review([]);
    if (this.isKnownOpen) return;
    await inChunks(this.parts.connections.playerIds(), PLAYERS_PER_READ, (ids) =>
      this.review(ids).then(() => []),
    );
  }

  private async review(ids: readonly string[]): Promise<void> {
    const { store, connections, warnings } = this.parts;
    const { doubts } = this;
    const draft = new Draft(store);
    const site = await getSite(draft);
    const memberships = await Promise.all(
      (site.access === 'open' ? [] : ids).map(async (id) => ({
        id,
        ...(await membershipOf(draft, site, await draft.getIfReadable(PLAYER, id))),
      })),
    );
    // The ack of a player who has just deleted themselves goes first.
    if (memberships.some(({ isMember }) => !isMember)) await nextTurn();
    if (doubts !== this.doubts) return this.review(ids);
    this.isKnownOpen = site.access === 'open';
    if (site === UNREADABLE_SITE) warnings.raise('site_unreadable', UNREADABLE);
    else warnings.clear('site_unreadable', 'The site’s settings can be read again.');
    if (!this.isKnownOpen) connections.reconnectAnonymous();
    for (const { id, isMember, through } of memberships) {
      if (isMember && connections.has(id)) this.known.set(id, through);
      else this.known.delete(id);
      if (!isMember) connections.reconnect(id);
    }
  }
}

import { setTimeout as delay } from 'node:timers/promises';
import { z } from 'zod';
import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import {
  DEFAULT_SITE,
  SITE_ACCESSES,
  SITE_NAME_LIMIT,
  SITE_NOTICE_LIMIT,
  type SiteChange,
  type SiteSettings,
} from '../../../shared/protocol/site.ts';
import { StoreUnavailable, Unreadable } from '../../core/base/errors.ts';
import type { Connection } from '../../core/socket/connections.ts';
import { Draft, transact } from '../../core/store/draft.ts';
import type { RecordKind } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
import { topicHint, Topics, type Topic, type TopicParts } from '../../core/topics/topics.ts';
import { auditChange, type Actor } from '../admin/audit.ts';

/** The site's address and pages do not wait for a store that is away. */
const READ_PATIENCE_MS = 500;
const KEY = 'site';

declare module '../../core/store/store.ts' {
  interface HintKinds {
    /** The site has been opened to all, or closed to all but its members. */
    access: object;
  }
}

const storedSchema = z.object({
  name: z.string(),
  notice: z.string(),
  access: z.enum(SITE_ACCESSES).default('open'),
  /** Rises each time that the site turns to members, which ends every membership without a write to any player. */
  term: z.number().default(0),
  /** The players who were there when this term began are members. */
  keepsPlayers: z.boolean().default(false),
});

export type StoredSite = z.infer<typeof storedSchema>;

/** Stands for settings that cannot be read. They may have kept strangers out, so only the admins are members. */
export const UNREADABLE_SITE: StoredSite = {
  ...DEFAULT_SITE,
  access: 'members',
  term: -1,
  keepsPlayers: false,
};

export const SITE: RecordKind<StoredSite> = {
  name: 'site-settings',
  schema: storedSchema,
  exported: true,
  inPlaceOfUnreadable: UNREADABLE_SITE,
};

export async function getSite(draft: Draft): Promise<StoredSite> {
  try {
    return (await draft.get(SITE, KEY)) ?? storedSchema.parse(DEFAULT_SITE);
  } catch (error) {
    if (error instanceof Unreadable) return UNREADABLE_SITE;
    throw error;
  }
}

const settingsOf = ({ name, notice, access }: SiteSettings): SiteSettings => ({ name, notice, access });

const characters = new Intl.Segmenter();

/** One line, without the marks that would reorder the page around it. */
function parseText(typed: string, field: string, limit: number): Decision<string> {
  const text = typed
    .normalize('NFC')
    .replace(/[\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, '')
    .replace(/[\p{Cc}\p{Zl}\p{Zp} ]+/gu, ' ')
    .trim();
  return [...characters.segment(text)].length > limit
    ? refuse('bad_request', `The site’s ${field} has at most ${limit} characters.`, { reason: field })
    : accept(text);
}

/** The site's name, notice and access, which every page follows. */
export class Site {
  /** Each adds to the commit that turns the site to members. */
  readonly onClosing: ((draft: Draft, site: StoredSite) => Promise<void>)[] = [];
  private readonly topics: Topics<'site:update', Topic<SiteSettings>>;
  private latest = DEFAULT_SITE;

  constructor(
    private readonly store: DataStore,
    parts: TopicParts,
  ) {
    this.topics = new Topics(parts, { name: SITE.name, event: 'site:update' });
  }

  /** As stored, or while the store is away, as last seen. */
  readonly read = async (): Promise<SiteSettings> => {
    const loading = this.load().catch((error: unknown) => {
      if (!(error instanceof StoreUnavailable)) throw error;
    });
    await Promise.race([loading, delay(READ_PATIENCE_MS, undefined, { ref: false })]);
    return this.latest;
  };

  async follow(connection: Connection): Promise<SiteSettings> {
    return this.topics.follow(connection, KEY, () => {
      const topic = {
        isLoaded: false,
        load: async () => {
          await this.load();
          topic.isLoaded = true;
          return true;
        },
        viewerOf: () => null,
        view: () => this.latest,
      };
      return topic;
    });
  }

  unfollow(connection: Connection): void {
    this.topics.unfollow(connection, KEY);
  }

  /** An empty name is the default one. Any change replaces settings that cannot be read. */
  change(actor: Actor, typed: SiteChange): Promise<Decision<SiteSettings>> {
    return transact(this.store, async (draft) => {
      const before = await getSite(draft);
      const name = parseText(typed.name ?? before.name, 'name', SITE_NAME_LIMIT);
      if (!name.ok) return name;
      const notice = parseText(typed.notice ?? before.notice, 'notice', SITE_NOTICE_LIMIT);
      if (!notice.ok) return notice;
      const words = { name: name.value || DEFAULT_SITE.name, notice: notice.value };
      const { access = before.access, keep = false } = typed;
      const isReworded = words.name !== before.name || words.notice !== before.notice;
      const isMending = before === UNREADABLE_SITE;
      if (!isReworded && !isMending && access === before.access) return accept(settingsOf(before));
      const isClosing = access === 'members' && (before.access === 'open' || isMending);
      // By the clock, so that it is new even if the last one has been lost. Mending keeps those invited meanwhile.
      const term = isMending ? before.term : Math.max(before.term + 1, actor.at);
      const site = { ...before, ...words, access, ...(isClosing && { term, keepsPlayers: keep }) };
      draft.put(SITE, KEY, site);
      draft.hints.push(topicHint(SITE.name, KEY));
      if (isReworded) auditChange(draft, actor, 'site', null, words);
      if (isMending || access !== before.access) {
        draft.hints.push({ kind: 'access' });
        auditChange(draft, actor, isClosing && keep ? 'members-keep' : access, null);
      }
      if (isClosing) for (const follow of this.onClosing) await follow(draft, site);
      return accept(settingsOf(site));
    });
  }

  private async load(): Promise<void> {
    this.latest = settingsOf(await getSite(new Draft(this.store)));
  }
}

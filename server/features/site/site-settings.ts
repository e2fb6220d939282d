import { setTimeout as delay } from 'node:timers/promises';
import { z } from 'zod';
import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import {
  DEFAULT_SITE,
  SITE_NAME_LIMIT,
  SITE_NOTICE_LIMIT,
  type SiteSettings,
} from '../../../shared/protocol/site.ts';
import { StoreUnavailable } from '../../core/base/errors.ts';
import type { Connection } from '../../core/socket/connections.ts';
import { transact } from '../../core/store/draft.ts';
import { readRecord, type RecordKind } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
import { topicHint, Topics, type Topic, type TopicParts } from '../../core/topics/topics.ts';
import { auditChange, type Actor } from '../admin/audit.ts';

/** The site's address and pages do not wait for a store that is away. */
const READ_PATIENCE_MS = 500;
const KEY = 'site';

export const SITE: RecordKind<SiteSettings> = {
  name: 'site-settings',
  schema: z.object({ name: z.string(), notice: z.string() }),
  exported: true,
};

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

/** The site's name and notice, which every page follows. */
export class Site {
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

  /** An empty name is the default one. */
  change(actor: Actor, typed: Partial<SiteSettings>): Promise<Decision<SiteSettings>> {
    return transact(this.store, async (draft) => {
      const before = (await draft.getIfReadable(SITE, KEY)) ?? DEFAULT_SITE;
      const name = parseText(typed.name ?? before.name, 'name', SITE_NAME_LIMIT);
      if (!name.ok) return name;
      const notice = parseText(typed.notice ?? before.notice, 'notice', SITE_NOTICE_LIMIT);
      if (!notice.ok) return notice;
      const site = { name: name.value || DEFAULT_SITE.name, notice: notice.value };
      if (site.name === before.name && site.notice === before.notice) return accept(site);
      draft.put(SITE, KEY, site);
      draft.hints.push(topicHint(SITE.name, KEY));
      auditChange(draft, actor, 'site', null, site);
      return accept(site);
    });
  }

  private async load(): Promise<void> {
    this.latest = (await readRecord(this.store, SITE, KEY)) ?? DEFAULT_SITE;
  }
}

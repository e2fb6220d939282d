import type { Clock } from '../games/meta.ts';
import { emptySchema, request, route } from './rows.ts';

export const SITE_NAME_LIMIT = 40;

export const SITE_NOTICE_LIMIT = 300;

export interface SiteSettings {
  name: string;
  notice: string;
}

export const DEFAULT_SITE: SiteSettings = { name: 'duelhall', notice: '' };

export interface SiteAddresses {
  /** Where links for other people start. */
  url: string;
  /** The host has set `url`. Otherwise it is the server's guess, which a proxy may have misled. */
  isFixed: boolean;
  /** The same on this machine's other networks, if `url` had to be chosen among them. */
  others: string[];
}

/** How the site reaches people who are not on it. */
export interface SiteReach {
  /** The public VAPID key. `null` only while the store has been away since this server started. */
  pushKey: string | null;
  /** Whether an admin can have a tournament announced. */
  hasWebhook: boolean;
}

export interface GameInfo {
  id: string;
  defaultPreset: string;
  presets: Record<string, { options: unknown; clock: Clock | null }>;
}

export const SITE_REQUESTS = {
  'site:watch': request<object, { site: SiteSettings }>({
    who: 'anyone',
    budget: 'none',
    schema: emptySchema,
    subject: 'site',
  }),
  'site:unwatch': request<object>({ who: 'anyone', budget: 'none', schema: emptySchema, subject: 'site' }),
  'admin:site': request<Partial<SiteSettings>, { site: SiteSettings }>({
    who: 'admin',
    budget: 'none',
    schema: ({ z }) => z.object({ name: z.string().optional(), notice: z.string().optional() }),
  }),
};

export type SiteRequestName = keyof typeof SITE_REQUESTS;

export const SITE_ROUTES = {
  games: route<{ games: GameInfo[] }>('anyone'),
  site: route<SiteAddresses & SiteReach & SiteSettings>('anyone'),
};

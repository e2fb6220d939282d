import type { Clock } from '../games/meta.ts';
import { emptySchema, request, route } from './rows.ts';

export const SITE_NAME_LIMIT = 40;

export const SITE_NOTICE_LIMIT = 300;

export const SITE_ACCESSES = ['open', 'members'] as const;

export interface SiteSettings {
  name: string;
  notice: string;
  access: (typeof SITE_ACCESSES)[number];
}

export interface SiteChange extends Partial<SiteSettings> {
  /** On turning to `members`: every present player becomes one, and not only the admins. */
  keep?: boolean;
}

export const DEFAULT_SITE: SiteSettings = { name: 'duelhall', notice: '', access: 'open' };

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
  /** Only a game from outside has these: its name by language tag, and its screen's address after the site's base. */
  names?: Record<string, string>;
  screen?: string;
  hasBot?: boolean;
}

export const SITE_REQUESTS = {
  'site:watch': request<object, { site: SiteSettings }>({
    who: 'anyone',
    budget: 'none',
    schema: emptySchema,
    subject: 'site',
  }),
  'site:unwatch': request<object>({ who: 'anyone', budget: 'none', schema: emptySchema, subject: 'site' }),
  'admin:site': request<SiteChange, { site: SiteSettings }>({
    who: 'admin',
    budget: 'none',
    schema: ({ z }) =>
      z.object({
        name: z.string().optional(),
        notice: z.string().optional(),
        access: z.enum(SITE_ACCESSES).optional(),
        keep: z.boolean().optional(),
      }),
  }),
};

export const SITE_ROUTES = {
  games: route<{ games: GameInfo[] }>('anyone'),
  site: route<SiteAddresses & SiteReach & SiteSettings>('public'),
};

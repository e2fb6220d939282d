import type { WarningCode } from '../../../shared/protocol/health.ts';
import { msg, type Message } from '../../kit/i18n/text.ts';

/** What each of a server's warnings means, and what to do. The server's own message adds paths and figures. */
export const WARNINGS: Record<WarningCode, { headline: Message; advice: Message }> = {
  store_unavailable: {
    headline: msg('The store is unavailable'),
    advice: msg(
      'Play has stopped, and clocks stand still. Check that Redis is running and has room, or that the disk has.',
    ),
  },
  store_new: {
    headline: msg('The store is new and empty'),
    advice: msg(
      'That is right for a new site. If you expected players and matches, check DATA_DIR and REDIS_URL.',
    ),
  },
  store_emptied: {
    headline: msg('The store was emptied'),
    advice: msg('The site goes on with what Redis holds now. Check that this is what you expect.'),
  },
  store_went_back: {
    headline: msg('The latest changes were lost'),
    advice: msg(
      'Play goes on from an earlier state. Set “appendfsync always” in Redis, and REDIS_REPLICAS if it has replicas.',
    ),
  },
  store_copied: {
    headline: msg('A copy was kept from before the upgrade'),
    advice: msg('It is in the data folder. Delete it once all is well.'),
  },
  redis_not_durable: {
    headline: msg('Redis may lose data'),
    advice: msg('A restart of Redis can lose moves. Set “appendonly yes” and “appendfsync always” in Redis.'),
  },
  redis_replicas: {
    headline: msg('A failover may lose moves'),
    advice: msg(
      'Redis has more replicas than the server waits for. Set REDIS_REPLICAS to the number of replicas.',
    ),
  },
  redis_evicts: {
    headline: msg('Redis may throw data away when full'),
    advice: msg('Set “maxmemory-policy noeviction” in Redis.'),
  },
  redis_unchecked: {
    headline: msg('Redis’s settings could not be checked'),
    advice: msg(
      'Check for yourself that it has “appendonly yes”, “appendfsync always” and “maxmemory-policy noeviction”.',
    ),
  },
  redis_nearly_full: {
    headline: msg('Redis is nearly full'),
    advice: msg('Play stops when it is full. Raise its maxmemory, or lower KEEP_MATCHES_DAYS.'),
  },
  subscription_lost: {
    headline: msg('News between servers is interrupted'),
    advice: msg(
      'Players see some moves late. If this stays, let Redis allow PUBLISH and SUBSCRIBE on duelhall:*.',
    ),
  },
  site_unreadable: {
    headline: msg('The site’s settings cannot be read'),
    advice: msg('Only admins are let in. Open the site under Members, or restore a backup.'),
  },
  backup_failed: {
    headline: msg('Today’s backup failed'),
    advice: msg(
      'The earlier ones are kept, and it is tried again every 10 minutes. Check that BACKUP_DIR can be written to, and has room.',
    ),
  },
  worker_failed: {
    headline: msg('A worker thread failed'),
    advice: msg(
      'It was replaced, so a bot or a pairing was only late. If this goes on, the server’s log names the thread and says what to do.',
    ),
  },
  clock_jumped: {
    headline: msg('The server’s date jumped'),
    advice: msg(
      'Check its clock: old matches are kept for one more day. After a long break there is nothing to do.',
    ),
  },
  origin_refused: {
    headline: msg('A page from another address was refused'),
    advice: msg(
      'If it was this site behind a proxy, set PUBLIC_URL. If it is another page of yours, add it to ALLOWED_ORIGINS.',
    ),
  },
  proxy_untrusted: {
    headline: msg('A proxy is not set as trusted'),
    advice: msg('All players share the limits of one address. Set TRUST_PROXY to the number of proxies.'),
  },
  push_failed: {
    headline: msg('A notification could not be sent'),
    advice: msg('It is tried again. If this goes on, check that the server can reach the internet.'),
  },
  webhook_failed: {
    headline: msg('An announcement could not be posted'),
    advice: msg('It is tried again for a day. If this goes on, check WEBHOOK_URL.'),
  },
  log_dropped: {
    headline: msg('Log lines were dropped'),
    advice: msg('Play goes on. Check whatever reads the server’s standard output.'),
  },
};

import { accept, type Decision } from '../../shared/protocol/errors.ts';
import { isLoopback } from '../../shared/protocol/loopback.ts';
import type { RouteAnswer } from '../../shared/protocol/routes.ts';
import { useApi } from './use-api.ts';

/**
 * `/api/site`, for making links. Unless the host has set an address, the one that this page came from is known to
 * work, while the server's guess may be what a proxy told it.
 */
export function useSite(): Decision<RouteAnswer<'site'>> | undefined {
  const site = useApi('site', {});
  if (!site?.ok || site.value.isFixed || isLoopback(location.hostname)) return site;
  return accept({ ...site.value, url: new URL('.', document.baseURI).href, others: [] });
}

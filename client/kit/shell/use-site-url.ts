import { isLoopback } from '../../../shared/protocol/loopback.ts';
import { useApi } from '../ui/use-api.ts';

/**
 * Where links for other devices may start, the likeliest first; none until that is known. `PUBLIC_URL` settles it.
 * Otherwise it is where this page came from, which a proxy may hide from the server. Loopback is of no use
 * elsewhere, so then the server gives its addresses on the LAN.
 */
export function useSiteUrls(): string[] {
  const site = useApi('site', {});
  if (!isLoopback(location.hostname))
    return [site?.ok && site.value.isFixed ? site.value.url : document.baseURI];
  return site?.ok ? [site.value.url, ...site.value.others] : [];
}

export function useSiteUrl(): string | undefined {
  return useSiteUrls()[0];
}

import { useApi } from '../ui/use-api.ts';

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/;

/**
 * Where links for other devices start: where this page came from, since a proxy may hide that from the server.
 * Loopback is of no use elsewhere, so then the server is asked, and it is `undefined` until the answer.
 */
export function useSiteUrl(): string | undefined {
  const isLoopback = LOOPBACK.test(location.hostname);
  const site = useApi('site', isLoopback ? {} : null);
  if (!isLoopback) return document.baseURI;
  return site?.ok ? site.value.url : undefined;
}

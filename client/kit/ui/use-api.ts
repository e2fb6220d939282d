import { useEffect, useState } from 'preact/hooks';
import { accept, refuse, type Decision, type Refusal } from '../../../shared/protocol/errors.ts';
import type { PathParams } from '../../../shared/protocol/pages.ts';
import type { RouteAnswer, RoutePath, RouteQuery } from '../../../shared/protocol/routes.ts';
import { pass } from '../device/pass.ts';

const RETRY_MS = 2000;

/** A route's parameters, and any of its query. */
export type RouteInput<Path extends RoutePath> = PathParams<Path> &
  Partial<RouteQuery<Path>> & { code?: string };

export function apiUrl<Path extends RoutePath>(path: Path, input: RouteInput<Path>): string {
  const code = /^(matches|tournaments)\/:id/.test(path) ? pass.code.value : undefined;
  const given = Object.entries<string | number | boolean | undefined>({ code, ...input });
  const query = new URLSearchParams(
    given.flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
  );
  const filled = path.replace(/:(\w+)/g, (_, name: string) => {
    const value = query.get(name) ?? '';
    query.delete(name);
    return encodeURIComponent(value);
  });
  return `api/${filled}?${query.toString()}`.replace(/\?$/, '');
}

interface Answer<Body> extends Response {
  json(): Promise<Body & { error: Refusal }>;
}

async function fetchAsPlayer<Body>(
  url: string,
  read: (answer: Answer<Body>) => Promise<Body>,
): Promise<Decision<Body>> {
  const token = pass.token.peek();
  try {
    let answer: Answer<Body> = await fetch(
      url,
      token === undefined ? {} : { headers: { Authorization: `Bearer ${token}` } },
    );
    // Someone who is signed out or banned may still read what is public.
    if (token !== undefined && [401, 403].includes(answer.status)) answer = await fetch(url);
    return answer.ok ? accept(await read(answer)) : { ok: false, error: (await answer.json()).error };
  } catch {
    return refuse('unavailable', 'The server did not answer.');
  }
}

export const fetchFile = (url: string): Promise<Decision<Blob>> =>
  fetchAsPlayer<Blob>(url, (answer) => answer.blob());

/** Asks a route under `/api/`. The table of routes gives the answer's type, here and to the server's handler. */
export function fetchApi<Path extends RoutePath>(
  path: Path,
  input: RouteInput<Path>,
): Promise<Decision<RouteAnswer<Path>>> {
  return fetchAsPlayer<RouteAnswer<Path>>(apiUrl(path, input), (answer) => answer.json());
}

interface Freshness {
  /** Ask again this often while the tab shows. */
  everyMs?: number;
  /** Ask again when this value changes. */
  on?: unknown;
}

/**
 * `undefined` until the first answer for this input, and while the input is `null`. Through an outage it keeps the
 * last answer and asks again.
 */
export function useApi<Path extends RoutePath>(
  path: Path,
  input: RouteInput<Path> | null,
  { everyMs, on }: Freshness = {},
): Decision<RouteAnswer<Path>> | undefined {
  const url = input && apiUrl(path, input);
  const [loaded, setLoaded] = useState<{ url: string | null; answer: Decision<RouteAnswer<Path>> }>();

  useEffect(() => {
    if (input === null) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    const again = (ms: number): void => {
      timer = setTimeout(() => (document.hidden ? again(ms) : void load()), ms);
    };
    const load = async (): Promise<void> => {
      const answer = await fetchApi(path, input);
      if (!wanted) return;
      const passing = !answer.ok && ['unavailable', 'rate_limited'].includes(answer.error.code);
      setLoaded((last) => (passing && last?.url === url ? last : { url, answer }));
      const waitMs = passing ? Math.max(RETRY_MS, answer.error.retryAfterMs ?? 0) : everyMs;
      if (waitMs !== undefined) again(waitMs);
    };
    void load();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [url, everyMs, on, pass.token.value]);

  return loaded?.url === url ? loaded.answer : undefined;
}

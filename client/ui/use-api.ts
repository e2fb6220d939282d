import { useEffect, useState } from 'preact/hooks';
import { accept, refuse, type Decision, type Refusal } from '../../shared/protocol/errors.ts';

const RETRY_MS = 2000;

/** Asks a route under `/api/`. The answer's type is the contract's word for it, and is not checked. */
export async function fetchApi<T>(path: string): Promise<Decision<T>> {
  try {
    const response: { ok: boolean; json(): Promise<T & { error: Refusal }> } = await fetch(`api/${path}`);
    const body = await response.json();
    return response.ok ? accept(body) : { ok: false, error: body.error };
  } catch {
    return refuse('unavailable', 'The server did not answer.');
  }
}

interface Freshness {
  /** Ask again this often while the tab shows. */
  everyMs?: number;
  /** Ask again when this value changes. */
  on?: unknown;
}

/** `undefined` until the first answer for this path. Through an outage it keeps the last one and asks again. */
export function useApi<T>(path: string | null, { everyMs, on }: Freshness = {}): Decision<T> | undefined {
  const [loaded, setLoaded] = useState<{ path: string; answer: Decision<T> }>();

  useEffect(() => {
    if (path === null) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    const again = (ms: number): void => {
      timer = setTimeout(() => (document.hidden ? again(ms) : void load()), ms);
    };
    const load = async (): Promise<void> => {
      const answer = await fetchApi<T>(path);
      if (!wanted) return;
      const passing = !answer.ok && ['unavailable', 'rate_limited'].includes(answer.error.code);
      setLoaded((last) => (passing && last?.path === path ? last : { path, answer }));
      const waitMs = passing ? RETRY_MS : everyMs;
      if (waitMs !== undefined) again(waitMs);
    };
    void load();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path, everyMs, on]);

  return loaded?.path === path ? loaded.answer : undefined;
}

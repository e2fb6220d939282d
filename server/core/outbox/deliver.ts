export const DELIVERY_TIMEOUT_MS = 10_000;

export interface Parcel {
  url: string;
  headers: Record<string, string>;
  body: string | Uint8Array<ArrayBuffer>;
}

export interface Failure {
  /** For the host. It never quotes the address or the answer, since either may hold a credential. */
  cause: string;
  status?: number;
  retryAfterMs?: number;
}

/** The header is a number of seconds, or a date. */
function retryAfterMsIn(headers: Headers): number | undefined {
  const header = headers.get('retry-after') ?? '';
  const ms = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return ms > 0 ? ms : undefined;
}

/** One POST. Gives `null` if it was taken. A redirect is a failure, since it could lead anywhere. */
export async function deliver(
  { url, headers, body }: Parcel,
  stopping: AbortSignal,
): Promise<Failure | null> {
  const ending = new AbortController();
  const end = (): void => ending.abort();
  const timer = setTimeout(end, DELIVERY_TIMEOUT_MS);
  stopping.addEventListener('abort', end);
  try {
    stopping.throwIfAborted();
    const answer = await fetch(url, {
      method: 'POST',
      headers,
      body,
      redirect: 'manual',
      signal: ending.signal,
    });
    await answer.body?.cancel().catch(() => undefined);
    const { ok, status } = answer;
    return ok
      ? null
      : { cause: `it answered ${status}`, status, retryAfterMs: retryAfterMsIn(answer.headers) };
  } catch {
    return { cause: ending.signal.aborted ? 'it did not answer in time' : 'it could not be reached' };
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener('abort', end);
  }
}

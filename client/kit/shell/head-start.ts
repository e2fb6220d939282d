/** What app/head-start.ts has begun. Each is for one use. The development server's page has none. */
interface HeadStart {
  /** With what the server has said on it so far */
  connection?: { socket: WebSocket; messages: unknown[] };
  /** The answer to asking for the token in the cookie */
  cookie?: Promise<{ token?: string | null } | undefined>;
}

declare global {
  interface Window {
    headStart?: HeadStart;
  }
}

export function takeHeadStart<Key extends keyof HeadStart>(key: Key): HeadStart[Key] {
  const { headStart = {} } = window;
  window.headStart = { ...headStart, [key]: undefined };
  return headStart[key];
}

import type { Device } from '../device/device.ts';
import type { BrowserStorage } from '../device/storage.ts';
import { takeHeadStart } from './head-start.ts';

/** Where the browser keeps who it is. Released browsers hold this key, so it stays as it is. */
export const TOKEN_KEY = 'token';
const EARLIER_KEY = 'earlier-tokens';
/** Of many earlier tokens, this many of the first and of the last are kept: the real player is usually one of them. */
const EARLIER_AT_EACH_END = 4;
const RETRY_MS = 1000;

/** Gives `undefined` if the server could not answer. */
export async function postToken(body: {
  token?: string | null;
}): Promise<{ token?: string | null } | undefined> {
  try {
    const response: { ok: boolean; status: number; json(): Promise<{ token?: string | null }> } = await fetch(
      'api/token',
      {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify(body),
        // Under the page's own policy, some browsers send the origin as "null".
        referrerPolicy: 'same-origin',
      },
    );
    if (response.status === 429 || response.status >= 500) return undefined;
    return response.ok ? await response.json() : {};
  } catch {
    return undefined;
  }
}

/** The token that this tab signs in with, and its copies. All tabs share one, unless a tab is a player of its own. */
export class Credentials {
  private storage: BrowserStorage;
  /** The stored token as this tab last read or wrote it. It overwrites no other. */
  private own: string | null;
  /** Changes of the cookie go one after another. */
  private posting: Promise<unknown> = Promise.resolve();

  constructor(private readonly device: Device) {
    this.storage = device.tab.get(TOKEN_KEY) === null ? device.local : device.tab;
    this.own = this.storage.get(TOKEN_KEY);
  }

  /** The stored token, or else the cookie's. It waits for the server, or a new guest would take the cookie's place. */
  async first(onSilence: () => void): Promise<string | undefined> {
    while (this.own === null) {
      const answer = await (takeHeadStart('cookie') ?? postToken({}));
      if (answer) return this.takeNewer() ?? answer.token ?? undefined;
      onSilence();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    return this.own;
  }

  /** A token that another tab has stored since. It becomes this tab's own. */
  takeNewer(): string | undefined {
    const stored = this.storage.get(TOKEN_KEY);
    return stored === null || stored === this.own ? undefined : (this.own = stored);
  }

  save(token: string): void {
    this.store(token);
    this.setEarlier(this.earlier().filter((each) => each !== token));
  }

  forget(): void {
    if (this.storage.get(TOKEN_KEY) === this.own) this.store(null);
    this.setEarlier([]);
  }

  /** From now on this tab leaves the browser's player alone. */
  keepToThisTab(): void {
    this.storage = this.device.tab;
    this.store(null);
  }

  /** Tokens that a server did not know, oldest first. It may have been started on the wrong store. */
  earlier(): string[] {
    return this.storage.get(EARLIER_KEY)?.split(' ') ?? [];
  }

  keepForLater(token: string): void {
    const tokens = [...new Set([...this.earlier(), token])];
    tokens.splice(EARLIER_AT_EACH_END, tokens.length - 2 * EARLIER_AT_EACH_END);
    this.setEarlier(tokens);
  }

  private setEarlier(tokens: readonly string[]): void {
    this.storage.set(EARLIER_KEY, tokens.join(' ') || null);
  }

  private store(token: string | null): void {
    this.own = token;
    this.storage.set(TOKEN_KEY, token);
    if (this.storage === this.device.local) this.posting = this.posting.then(() => postToken({ token }));
  }
}

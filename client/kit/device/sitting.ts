import { PUPIL_IDLE_MS } from '../../../shared/protocol/groups.ts';
import type { BrowserStorage } from './storage.ts';

const KEY = 'pupil';
/** A reload begins before the old page goes. A page that begins later than this after it is in a reopened tab. */
const RELOAD_MS = 2000;

/**
 * The time for which a pupil is signed in on a shared device. All that is stored meanwhile is one value of the tab's,
 * and a sitting begins and ends with a new page, so nothing of one person's reaches the next.
 */
export class Sitting {
  /** `null` while the device's own player is at it. */
  readonly id: string | null;

  constructor(private readonly tab: BrowserStorage) {
    const leftAt = Number(this.read().get('leftAt') ?? Infinity);
    if (this.isIdle() || Date.now() - performance.now() > leftAt + RELOAD_MS) tab.set(KEY, null);
    this.id = this.read().get('id');
    addEventListener('pagehide', () => this.set('leftAt', String(Date.now())));
    addEventListener('pageshow', () => {
      // Back may bring a whole page out of the browser's cache, as somebody else left it.
      if (this.read().get('id') !== this.id) reload();
      this.set('leftAt', null);
    });
  }

  isIdle(): boolean {
    return Math.abs(Date.now() - Number(this.read().get('activeAt'))) > PUPIL_IDLE_MS;
  }

  get(key: string): string | null {
    return this.own()?.get(key) ?? null;
  }

  /** Once the sitting has ended, nothing is kept. */
  set(key: string, value: string | null): void {
    const values = this.own();
    if (!values) return;
    if (value === null) values.delete(key);
    else values.set(key, value);
    this.tab.set(KEY, values.toString());
  }

  /** Takes the place of one of the device's storages. */
  storage(prefix: string): BrowserStorage {
    return {
      lasting: this.tab.lasting,
      get: (key) => this.get(prefix + key),
      set: (key, value) => this.set(prefix + key, value),
    };
  }

  /** Ends any other, and opens the class's page. `code` is the class's, and `name` the pupil's. */
  begin(pupil: Record<'id' | 'group' | 'code' | 'member' | 'name', string>, token: string): void {
    const values = new URLSearchParams({ ...pupil, 'tab:token': token, activeAt: String(Date.now()) });
    this.replace(values.toString(), `g/${pupil.group}`);
  }

  /** Leads to the class's names, for the next pupil. */
  end(why: 'tap' | 'idle' | 'revoked'): void {
    const code = this.get('code');
    if (code !== null) this.replace(null, `join/${code}?out=${why}`);
  }

  private replace(stored: string | null, page: string): void {
    this.tab.set(KEY, stored);
    history.replaceState(null, '', new URL(page, document.baseURI));
    reload();
  }

  private read(): URLSearchParams {
    return new URLSearchParams(this.tab.get(KEY) ?? '');
  }

  private own(): URLSearchParams | undefined {
    const values = this.read();
    return this.id !== null && values.get('id') === this.id ? values : undefined;
  }
}

/** The old page must not stay in sight while a slow network brings the new one. */
function reload(): void {
  document.body.hidden = true;
  location.reload();
}

import { batch, signal } from '@preact/signals';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import type { Auth, Welcome } from '../../../shared/protocol/events.ts';
import { REVOKE_REASONS, type RevokeReason, type Profile } from '../../../shared/protocol/players.ts';
import type { Device } from '../device/device.ts';
import { pass } from '../device/pass.ts';
import { Client } from '../../sdk/client.ts';
import { Credentials } from './credentials.ts';
import { EARLY_TRANSPORTS } from './early-transport.ts';

/** `outside`: the site is for members, and this is none. */
export type Trouble = 'outside' | 'forgotten' | 'banned' | 'crowded' | 'tabs' | 'unsaved' | RevokeReason;

const RETRY_MS = 5000;

/** Who is playing in this tab, and their connection. */
export class Session {
  readonly client;
  /** It holds for as long as the page does. */
  readonly isPupil;
  readonly player = signal<Profile | null>(null);
  readonly named = signal(false);
  readonly link = signal<'connecting' | 'connected' | 'reconnecting'>('connecting');
  readonly trouble = signal<Trouble | null>(null);
  private readonly credentials;
  /** The tokens that have been refused since the last welcome. */
  private readonly refused = new Set<string>();

  constructor(private readonly device: Device) {
    this.isPupil = device.sitting.id !== null;
    this.credentials = new Credentials(device);
    const auth = this.credentials
      .first(() => (this.link.value = 'reconnecting'))
      .then((token) => ({ token: (this.token ??= token) }));
    this.client = signal(this.open({}, auth));
    if (!device.local.lasting) this.trouble.value = 'unsaved';
    // A page that comes back from the browser's cache has missed the storage events of that time.
    for (const event of ['storage', 'pageshow']) addEventListener(event, () => this.followOtherTab());
  }

  /** What the current client signs in with. */
  private get token(): string | undefined {
    return pass.token.peek();
  }

  private set token(token: string | undefined) {
    pass.token.value = token;
  }

  /** Signs this browser's player out, and becomes a new guest. */
  switchPlayer(): Promise<Refusal | null> {
    // A banned player has no connection to sign out by.
    if (this.trouble.peek() !== 'banned') return this.leave('player:sign-out');
    this.becomeGuest();
    return Promise.resolve(null);
  }

  deletePlayer(): Promise<Refusal | null> {
    return this.leave('player:delete');
  }

  /** Becomes a new guest in this tab alone, so that one person can try both sides. */
  playInThisTab(): void {
    this.credentials.keepToThisTab();
    this.connect(undefined);
  }

  /** Becomes the player of a transfer code or a recovery key, or with `token` connects anew as the same. If it is refused, nothing changes. */
  adopt(auth: Auth): Promise<Refusal | null> {
    return new Promise((resolve) => {
      const client = this.open(auth);
      client.on('refused', resolve);
      const stop = client.on('welcome', (welcome) => {
        stop();
        const former = this.client.peek();
        if ('token' in auth) former.close();
        else void former.request('player:sign-out', {}, { retry: false }).then(() => former.close());
        // The person asked for this player, whatever another tab has stored meanwhile.
        this.credentials.takeNewer();
        this.use(client);
        this.onWelcome(welcome);
        resolve(null);
      });
    });
  }

  async rename(name: string): Promise<Refusal | null> {
    const client = this.client.peek();
    const ack = await client.request('player:rename', { name });
    if (!ack.ok) return ack.error;
    if (client === this.client.peek()) this.show({ player: ack.player, named: true });
    return null;
  }

  /** Once sent, it may have happened whatever became of its answer, so it is seen through and never said to have failed. */
  private async leave(request: 'player:sign-out' | 'player:delete'): Promise<Refusal | null> {
    const client = this.client.peek();
    const ack = await client.request(request, {}, { retry: this.link.peek() === 'connected' });
    if (client !== this.client.peek()) return null;
    if (!ack.ok) return ack.error;
    this.becomeGuest();
    return null;
  }

  private open(auth: Auth, later?: Promise<Auth>): Client {
    const client = new Client(
      { url: document.baseURI, language: this.device.language.peek(), ...auth },
      later,
      EARLY_TRANSPORTS,
    );
    const isCurrent = (): boolean => client === this.client.peek();
    client.on('welcome', (welcome) => isCurrent() && this.onWelcome(welcome));
    client.on('inbox', (inbox) => isCurrent() && this.show(inbox));
    client.on('reconnecting', () => isCurrent() && (this.link.value = 'reconnecting'));
    client.on('refused', (refusal) => isCurrent() && this.onRefused(refusal));
    return client;
  }

  private show({ player, named }: Pick<Welcome, 'player' | 'named'>): void {
    const shown = this.player.peek();
    batch(() => {
      if (player.id !== shown?.id || player.name !== shown.name) this.player.value = player;
      this.named.value = named;
    });
  }

  private onWelcome(welcome: Welcome): void {
    if (this.followOtherTab()) return;
    // Once for each player: on a reconnection, the storage may be empty because another tab is switching.
    if (this.player.peek() === null) this.credentials.save(welcome.token);
    this.token = welcome.token;
    this.refused.clear();
    batch(() => {
      this.show(welcome);
      this.link.value = 'connected';
    });
  }

  private onRefused({ code, reason, retryAfterMs = RETRY_MS }: Refusal): void {
    if (this.followOtherTab()) return;
    if (code !== 'unknown_token' || this.token === undefined) {
      const client = this.client.peek();
      const limit = this.token === undefined ? 'crowded' : 'tabs';
      this.use(client, code === 'banned' ? code : code === 'forbidden' ? 'outside' : limit);
      if (code === 'rate_limited')
        setTimeout(() => client === this.client.peek() && this.connect(this.token), retryAfterMs);
      return;
    }
    if (this.isPupil) return this.device.sitting.end('revoked');
    const revoked = REVOKE_REASONS.find((each) => each === reason);
    if (revoked && this.refused.size === 0) return this.becomeGuest(revoked);
    if (!revoked) this.credentials.keepForLater(this.token);
    this.refused.add(this.token);
    const earlier = this.credentials.earlier().find((token) => !this.refused.has(token));
    this.connect(earlier, earlier === undefined ? 'forgotten' : null);
  }

  /** Gives whether another tab has changed the player. */
  private followOtherTab(): boolean {
    const newer = this.credentials.takeNewer();
    if (newer === undefined || newer === this.token) return false;
    // Tabs that lose their player together each make a guest, and the reason holds for whichever stays.
    const isReplacing = this.token === undefined && this.player.peek() === null;
    this.refused.clear();
    const trouble = this.trouble.peek();
    this.connect(newer, isReplacing && trouble !== 'crowded' && trouble !== 'outside' ? trouble : null);
    return true;
  }

  private becomeGuest(trouble: Trouble | null = null): void {
    this.credentials.forget();
    this.connect(undefined, trouble);
  }

  private connect(token: string | undefined, trouble: Trouble | null = null): void {
    this.client.peek().close();
    this.token = token;
    this.use(this.open({ token }), trouble);
  }

  private use(client: Client, trouble: Trouble | null = null): void {
    batch(() => {
      this.client.value = client;
      this.player.value = null;
      this.trouble.value = trouble;
      this.link.value = 'connecting';
    });
  }
}

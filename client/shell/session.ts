import { batch, signal } from '@preact/signals';
import type { Refusal } from '../../shared/protocol/errors.ts';
import type { Auth, Welcome } from '../../shared/protocol/events.ts';
import type { Profile } from '../../shared/protocol/views.ts';
import { Client } from '../sdk/client.ts';
import type { Device } from '../device/device.ts';

/** Where the browser keeps who it is. Released browsers hold this key, so it stays as it is. */
const TOKEN_KEY = 'token';

export type Trouble = 'forgotten' | 'banned' | 'crowded' | 'unsaved';

/** Who is playing in this tab, and their connection. */
export class Session {
  readonly client;
  readonly player = signal<Profile | null>(null);
  readonly named = signal(false);
  readonly link = signal<'connecting' | 'connected' | 'reconnecting'>('connecting');
  readonly trouble = signal<Trouble | null>(null);
  /** A tab can be a player of its own, so that one person can try both sides. */
  private storage;

  constructor(private readonly device: Device) {
    this.storage = device.tab.get(TOKEN_KEY) === null ? device.local : device.tab;
    this.client = signal(this.open({ token: this.storage.get(TOKEN_KEY) ?? undefined }));
    if (!device.local.lasting) this.trouble.value = 'unsaved';
  }

  private open(auth: Auth): Client {
    const client = new Client({ url: document.baseURI, ...auth });
    const isCurrent = (): boolean => client === this.client.peek();
    client.on('welcome', (welcome) => isCurrent() && this.onWelcome(welcome));
    client.on('reconnecting', () => isCurrent() && (this.link.value = 'reconnecting'));
    client.on('refused', (refusal) => isCurrent() && this.recover(refusal));
    return client;
  }

  private onWelcome({ token, player, named }: Welcome): void {
    // Only a new player is saved: another tab may have switched since this one first connected.
    if (this.player.peek()?.id !== player.id) this.storage.set(TOKEN_KEY, token);
    batch(() => {
      this.player.value = player;
      this.named.value = named;
      this.link.value = 'connected';
    });
  }

  private recover({ code }: Refusal): void {
    if (code === 'unknown_token') this.startAfresh();
    else this.link.value = 'connecting';
    this.trouble.value = code === 'unknown_token' ? 'forgotten' : code === 'banned' ? 'banned' : 'crowded';
  }

  private replaceClient(client: Client): void {
    this.client.peek().close();
    batch(() => {
      this.client.value = client;
      this.player.value = null;
      this.trouble.value = null;
      this.link.value = 'connecting';
    });
  }

  /** Becomes a new guest, in this browser or in this tab alone. */
  startAfresh(scope: 'browser' | 'tab' = 'browser'): void {
    if (scope === 'tab') this.storage = this.device.tab;
    this.storage.set(TOKEN_KEY, null);
    this.replaceClient(this.open({}));
  }

  /** Becomes the player of another device. If the code is refused, nothing changes. */
  adopt(transfer: string): Promise<Refusal | null> {
    return new Promise((resolve) => {
      const client = this.open({ transfer });
      client.on('refused', resolve);
      const stop = client.on('welcome', (welcome) => {
        stop();
        this.device.tab.set(TOKEN_KEY, null);
        this.storage = this.device.local;
        this.replaceClient(client);
        this.onWelcome(welcome);
        resolve(null);
      });
    });
  }

  async rename(name: string): Promise<Refusal | null> {
    const ack = await this.client.peek().request('player:rename', { name });
    if (!ack.ok) return ack.error;
    this.player.value = ack.player;
    this.named.value = true;
    return null;
  }
}

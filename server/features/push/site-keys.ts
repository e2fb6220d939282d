import { createECDH } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { z } from 'zod';
import { StoreUnavailable } from '../../core/base/errors.ts';
import type { Hints } from '../../core/cluster/hints.ts';
import { transact } from '../../core/store/draft.ts';
import type { RecordKind } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';

const KEY = 'site';
/** The site's address does not wait long for a store that is away. */
const READ_PATIENCE_MS = 2000;

export interface KeyPair {
  publicKey: string;
  privateKey: string;
}

/** The VAPID keys. Every subscription is bound to them, so they move with an export. */
export const SITE_KEYS: RecordKind<KeyPair> = {
  name: 'push-keys',
  schema: z.object({ publicKey: z.string(), privateKey: z.string() }),
  exported: true,
};

function newKeyPair(): KeyPair {
  const curve = createECDH('prime256v1');
  const publicKey = curve.generateKeys('base64url');
  // Node leaves out leading zeros.
  const privateKey = Buffer.from(curve.getPrivateKey('hex').padStart(64, '0'), 'hex').toString('base64url');
  return { publicKey, privateKey };
}

/** Makes the keys once. Of several servers that start together, one commits, and the others read what it made. */
export class SiteKeys {
  private reading: Promise<KeyPair> | undefined;

  constructor(
    private readonly store: DataStore,
    hints: Hints,
  ) {
    hints.on('rewound', () => void (this.reading = undefined));
  }

  read(): Promise<KeyPair> {
    return (this.reading ??= transact(this.store, async (draft) => {
      const stored = await draft.getIfReadable(SITE_KEYS, KEY);
      if (stored) return stored;
      const made = newKeyPair();
      draft.put(SITE_KEYS, KEY, made);
      return made;
    }).catch((error: unknown) => {
      this.reading = undefined;
      throw error;
    }));
  }

  readonly readPublic = async (): Promise<string | null> => {
    const reading = this.read().catch((error: unknown) => {
      if (error instanceof StoreUnavailable) return null;
      throw error;
    });
    return (await Promise.race([reading, delay(READ_PATIENCE_MS, null, { ref: false })]))?.publicKey ?? null;
  };
}

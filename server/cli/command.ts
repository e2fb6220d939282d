import { v4 as uuid } from 'uuid';
import type { Command as GameCommand } from '../../shared/games/extras.ts';
import type { Games } from '../../shared/games/game.ts';
import { readConfig } from '../core/base/config.ts';
import { Warnings } from '../core/base/warnings.ts';
import { openStore } from '../core/store/open.ts';
import type { Role, Store } from '../core/store/store.ts';

export type Command = GameCommand<Games>;

/** Opens the store that the settings name, for the length of some work. */
export async function withStore<T>(role: Role, work: (store: Store) => Promise<T>): Promise<T> {
  const print = (_fields: object, message: string): void => console.error(message);
  const store = await openStore(
    readConfig(process.env),
    role,
    uuid(),
    new Warnings({ warn: print, info: print }),
  );
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

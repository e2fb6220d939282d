import { v4 as uuid } from 'uuid';
import { readConfig } from '../core/base/config.ts';
import { Warnings } from '../core/base/warnings.ts';
import { openStore } from '../core/store/open.ts';
import type { Role, Store } from '../core/store/store.ts';

/** The flags that were given, by their names in camel case. One without a value is `true`. */
export type Flags = Readonly<Record<string, string | boolean | undefined>>;

export interface Command {
  /** Its arguments, optional ones in brackets. */
  arguments: string;
  /** Each flag as it is written, such as `--games <N>`, with what it does. */
  flags?: Readonly<Record<string, string>>;
  /** It is refused without `--yes`. */
  needsYes?: true;
  summary: string;
  run(args: readonly string[], flags: Flags): Promise<void>;
}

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

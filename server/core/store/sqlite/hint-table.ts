import type { Hint } from '../store.ts';
import type { Database } from './database.ts';

export interface HintTable {
  add(hint: Hint): void;
  /** Gives the hints, and removes them. */
  take(): Hint[];
}

/** Carries hints from a command to the server, which is another process, and takes them with each heartbeat. */
export function hintTable(db: Database): HintTable {
  const insert = db.command('INSERT INTO hints VALUES (?)');
  const select = db.query<[string | null]>("SELECT '[' || group_concat(hint) || ']' FROM hints");
  const clear = db.command('DELETE FROM hints');
  return {
    add: (hint) => void insert([JSON.stringify(hint)]),
    take() {
      const hints = select.get([])?.[0];
      if (!hints) return [];
      clear([]);
      // eslint-disable-next-line @typescript-eslint/no-unsafe-return -- written by `add`.
      return JSON.parse(hints);
    },
  };
}

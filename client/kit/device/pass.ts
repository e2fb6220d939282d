import { signal } from '@preact/signals';

/** What this tab shows the server to be let into what is private. */
export const pass = {
  /** The session's token, which routes need too. */
  token: signal<string | undefined>(undefined),
  /** The code of the tournament that this tab was last at. Its matches take it too, and anything else ignores it. */
  code: signal<string | undefined>(undefined),
};

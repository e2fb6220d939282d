import { patchView, type MatchPatch } from '../../shared/protocol/patches.ts';
import type { MatchView } from '../../shared/protocol/matches.ts';

export interface ViewInAck {
  match?: MatchView;
  patch?: MatchPatch;
}

/** Several times faster than `structuredClone`, which shows in a bot that plays many matches. */
function copyOf<Value>(value: Value): Value;
function copyOf(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map<unknown>(copyOf);
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key]);
  return copy;
}

/** The latest view of each match that came on this connection, to which the server's next patch applies. */
export class ReceivedViews {
  private readonly views = new Map<string, MatchView>();

  /** Gives a copy, so that a caller who changes a view cannot spoil the next. */
  keep(view: MatchView): MatchView {
    this.views.set(view.id, view);
    return copyOf(view);
  }

  /** The whole view, or `undefined` after a gap. */
  apply([id, version, patch]: MatchPatch): MatchView | undefined {
    const before = this.views.get(id);
    if (before?.version !== version) return void this.views.delete(id);
    return this.keep(patchView(before, patch));
  }

  /** An ack as it would be without patches. After a gap, the move is stored all the same, and `watch` gets its view. */
  unpatch<Ack extends object>(
    ack: Ack & ViewInAck,
    watch: (id: string) => Promise<object>,
  ): Ack | Promise<Ack> {
    if (ack.match) return { ...ack, match: this.keep(ack.match) };
    if (!ack.patch) return ack;
    const match = this.apply(ack.patch);
    // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- only an ack that is `{ ok, match }` is ever patched.
    return (match ? { ok: true, match } : watch(ack.patch[0])) as Ack | Promise<Ack>;
  }

  forget(id: string): void {
    this.views.delete(id);
  }
}

import { applyPatch, type MatchPatch } from '../../shared/protocol/patches.ts';
import type { MatchView } from '../../shared/protocol/views.ts';

export interface ViewInAck {
  match?: MatchView;
  patch?: MatchPatch;
}

/** The latest view of each match that came on this connection, to which the server's next patch applies. */
export class ReceivedViews {
  /** As text, so that a caller who changes a view cannot spoil the next. */
  private readonly texts = new Map<string, string>();

  keep(view: MatchView): MatchView {
    this.texts.set(view.id, JSON.stringify(view));
    return view;
  }

  /** The whole view, or `undefined` after a gap. */
  apply([id, version, patch]: MatchPatch): MatchView | undefined {
    // eslint-disable-next-line @typescript-eslint/no-unsafe-assignment -- written by `keep`.
    const before: MatchView | null = JSON.parse(this.texts.get(id) ?? 'null');
    if (before?.version !== version) return void this.texts.delete(id);
    // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- the server made the patch from two views.
    return this.keep(applyPatch(before, patch) as MatchView);
  }

  /** An ack as it would be without patches. After a gap, the move is stored all the same, and `watch` gets its view. */
  unpatch<Ack extends object>(
    ack: Ack & ViewInAck,
    watch: (id: string) => Promise<object>,
  ): Ack | Promise<Ack> {
    if (ack.match) this.keep(ack.match);
    if (!ack.patch) return ack;
    const match = this.apply(ack.patch);
    // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- only an ack that is `{ ok, match }` is ever patched.
    return (match ? { ok: true, match } : watch(ack.patch[0])) as Ack | Promise<Ack>;
  }

  forget(id: string): void {
    this.texts.delete(id);
  }
}

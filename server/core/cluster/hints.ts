import { logFault, type Log } from '../base/log.ts';
import type { ClusterStore, Hint } from '../store/store.ts';
import type { MatchTime } from './match-time.ts';

type HintOf<Kind extends Hint['kind']> = Extract<Hint, { kind: Kind }>;
type Listener<T> = (hint: T) => Promise<unknown> | undefined | void; // eslint-disable-line @typescript-eslint/no-invalid-void-type -- a listener may have nothing to wait for.

const isOfKind = <Kind extends Hint['kind']>(hint: Hint, kind: Kind): hint is HintOf<Kind> =>
  hint.kind === kind;

/**
 * Hands the store's hints to the services that want them. A hint may be lost, or acting on one may fail. Either
 * is a gap, after which each service looks again at everything that a hint could have been about.
 */
export class Hints {
  private readonly listeners = new Map<Hint['kind'], Listener<Hint>[]>();
  private readonly gapListeners: (() => Promise<unknown>)[] = [];
  private hasGap = false;

  constructor(
    store: ClusterStore,
    time: MatchTime,
    private readonly log: Log,
  ) {
    store.onHint((hint) => {
      if (hint.kind === 'missed' || hint.kind === 'rewound') this.hasGap = true;
      for (const listener of this.listeners.get(hint.kind) ?? []) {
        const work = listener(hint);
        if (work) this.runOrCatchUp(work);
      }
    });
    // At the end of a heartbeat, so that views are made from the clock that it has just set.
    time.onBeat(() => {
      if (this.hasGap) this.runOrCatchUp(this.catchUp());
    });
  }

  on<Kind extends Hint['kind']>(kind: Kind, listener: Listener<HintOf<Kind>>): void {
    const listeners = this.listeners.get(kind) ?? [];
    this.listeners.set(kind, [...listeners, (hint) => (isOfKind(hint, kind) ? listener(hint) : undefined)]);
  }

  /** Listeners run one after another, in the order added. */
  onGap(listener: () => Promise<unknown>): void {
    this.gapListeners.push(listener);
  }

  /** For work that nobody waits for, and that the listeners of a gap would do again. */
  runOrCatchUp(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.noteFailure(error));
  }

  private noteFailure(error: unknown): void {
    logFault(this.log, error, { task: 'hint' });
    this.hasGap = true;
  }

  private async catchUp(): Promise<void> {
    this.hasGap = false;
    for (const listener of this.gapListeners)
      await listener().catch((error: unknown) => this.noteFailure(error));
  }
}

import { computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import type { Inbox } from '../../../shared/protocol/inbox.ts';
import type { MatchSummary, MatchView } from '../../../shared/protocol/matches.ts';
import type { BrowserStorage } from '../../kit/device/storage.ts';
import type { Client } from '../../sdk/client.ts';
import type { Router } from '../../kit/shell/router.ts';
import { fetchApi } from '../../kit/ui/use-api.ts';
import type { PlayerInbox } from '../../kit/shell/inbox.ts';

/** `key` tells one notice from another, and is what dismissing remembers. */
export type Notice = { key: string } & (
  | { kind: 'challenge' | 'rematch' | 'joined' | 'started'; match: MatchSummary }
  | { kind: 'declined'; match: Pick<MatchSummary, 'challenged'> }
  | { kind: 'drawOffered' | 'takenBack'; view: MatchView }
  | { kind: 'leftForDuel' | 'searchEnded' }
);

const DISMISSED_KEY = 'dismissed';
const DISMISSALS_KEPT = 50;
const NOTICES_SHOWN = 3;

/** What the player should be told on whichever page they are, and where quick match takes them. */
export class News {
  /** This page has a match's clocks or its result at the top, which notices must leave in sight. */
  readonly isOverMatch = computed(() => this.shown.value !== null && this.shown.value.status !== 'waiting');
  /** The player is in a running match on this page. */
  readonly isInMatch = computed(
    () => this.shown.value?.status === 'playing' && this.shown.value.you !== null,
  );
  readonly notices = computed(() =>
    this.gather()
      .filter(({ key }) => !this.dismissed.value.includes(key))
      .slice(0, this.isOverMatch.value ? 1 : NOTICES_SHOWN),
  );
  /** The duels that wait for the player's move, besides the one on this page. */
  readonly turnCount = computed(
    () => this.inbox.myTurn.value.filter(({ id }) => id !== this.shownId.value).length,
  );
  private readonly shownId = computed(() => {
    const [page, id, part] = this.router.place.value.parts;
    return page === 'm' && !part ? (this.shown.value?.id ?? id) : undefined;
  });
  /** Things that happened, newest first. Offers are not here: they show for as long as they stand. */
  private readonly events = signal<readonly Notice[]>([]);
  private readonly dismissed;
  private before: Inbox | null = null;

  constructor(
    client: ReadonlySignal<Client>,
    private readonly inbox: PlayerInbox,
    private readonly shown: ReadonlySignal<MatchView | null>,
    private readonly router: Router,
    private readonly tab: BrowserStorage,
  ) {
    this.dismissed = signal(tab.get(DISMISSED_KEY)?.split(' ') ?? []);
    effect(() => {
      const stops = [
        client.value.on('matched', ({ id }) => this.isPlayingHere() || router.go(`m/${id}`)),
        client.value.on(
          'left',
          ({ reason }) => reason === 'duel' && this.add({ key: 'queue', kind: 'leftForDuel' }),
        ),
        client.value.on('unqueued', () => this.add({ key: 'queue', kind: 'searchEnded' })),
      ];
      return () => stops.forEach((stop) => stop());
    });
    effect(() => {
      const [view, shownId, isQueued] = [inbox.view.value, this.shownId.value, inbox.queued.value !== null];
      untracked(() => {
        if (view && this.before && view !== this.before) this.compare(this.before, view);
        this.before = view;
        const isDue = (notice: Notice): boolean =>
          notice.kind === 'joined' || notice.kind === 'started'
            ? notice.key !== shownId && inbox.matches.value.some(({ id }) => id === notice.key)
            : view !== null && !(notice.kind === 'searchEnded' && isQueued);
        this.events.value = this.events.value.filter(isDue);
      });
    });
  }

  dismiss(key: string): void {
    const events = this.events.peek();
    if (events.some((event) => event.key === key)) {
      this.events.value = events.filter((event) => event.key !== key);
      return;
    }
    this.dismissed.value = [...this.dismissed.peek(), key].slice(-DISMISSALS_KEPT);
    this.tab.set(DISMISSED_KEY, this.dismissed.peek().join(' '));
  }

  /** No page is pulled out of a running match, online or on one device. It gets a notice instead. */
  private isPlayingHere(): boolean {
    return this.isInMatch.peek() || this.router.place.peek().parts[0] === 'local';
  }

  private add(notice: Notice): void {
    this.events.value = [notice, ...this.events.peek().filter(({ key }) => key !== notice.key)];
  }

  private compare(before: Inbox, after: Inbox): void {
    for (const match of after.matches) {
      const was = before.matches.find(({ id }) => id === match.id)?.status;
      const isWithPerson = match.seats[1]?.player && !match.seats[1].player.level;
      // A tournament seats its entrants itself.
      if (match.status === 'playing' && was !== 'playing' && isWithPerson && match.origin !== 'tournament')
        this.add({ key: match.id, kind: was ? 'joined' : 'started', match });
    }
    for (const { id, challenged } of before.matches) {
      if (!challenged || id === this.shownId.peek() || after.matches.some((match) => match.id === id))
        continue;
      void fetchApi('matches/:id', { id }).then((answer) => {
        if (answer.ok && answer.value.match.declined)
          this.add({ key: id, kind: 'declined', match: { challenged } });
      });
    }
  }

  private gather(): Notice[] {
    const view = this.shown.value;
    const isOpponents = (seat: number | null = null): boolean =>
      seat !== null && seat === 1 - (view?.you ?? NaN);
    const offers = (kind: 'challenge' | 'rematch', matches: readonly MatchSummary[]): Notice[] =>
      matches
        .filter(({ id }) => id !== this.shownId.value)
        .map((match) => ({ key: `${kind}:${match.id}`, kind, match }));
    const inMatch: Notice[] = [];
    if (view?.status === 'playing') {
      if (isOpponents(view.drawOffer)) inMatch.push({ key: 'draw', kind: 'drawOffered', view });
      if (isOpponents(view.takenBackBy))
        inMatch.push({ key: `undo:${view.id}:${view.turn}`, kind: 'takenBack', view });
    }
    return [
      ...inMatch,
      ...this.events.value,
      ...offers('challenge', this.inbox.challenges.value),
      ...offers('rematch', this.inbox.rematches.value),
    ];
  }
}

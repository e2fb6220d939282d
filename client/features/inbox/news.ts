import { computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import type { GroupEvent } from '../../../shared/protocol/groups.ts';
import type { Inbox, OwnMatch } from '../../../shared/protocol/inbox.ts';
import type { MatchSummary, MatchView } from '../../../shared/protocol/matches.ts';
import type { Device } from '../../kit/device/device.ts';
import type { Client } from '../../sdk/client.ts';
import type { Router } from '../../kit/shell/router.ts';
import type { PlayerInbox } from '../../kit/shell/inbox.ts';
import { isOnNow } from '../groups/on-now.ts';

/** `key` tells one notice from another, and is what dismissing remembers. */
export type Notice = { key: string } & (
  | { kind: 'challenge' | 'rematch' | 'joined' | 'started' | 'drawWaits' | 'result'; match: MatchSummary }
  | { kind: 'drawOffered' | 'drawDeclined' | 'takenBack'; view: MatchView }
  | { kind: 'event'; event: GroupEvent }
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
  readonly turnCount = computed(() => this.elsewhere.value.filter(({ isMyTurn }) => isMyTurn).length);
  /** The duels whose clocks must be in sight, besides the one on this page. */
  readonly pressing = computed(() => this.elsewhere.value.filter(({ isPressing }) => isPressing));
  private readonly elsewhere = computed(() =>
    this.inbox.duels.value.filter(({ match }) => match.id !== this.shownId.value),
  );
  private readonly shownId = computed(() => {
    const [page, id, part] = this.router.place.value.parts;
    return page === 'm' && !part ? (this.shown.value?.id ?? id) : undefined;
  });
  /** Things that happened, newest first. Offers and results are not here: they show for as long as the inbox has them. */
  private readonly events = signal<readonly Notice[]>([]);
  private readonly dismissed;
  private before: Inbox | null = null;

  constructor(
    client: ReadonlySignal<Client>,
    private readonly inbox: PlayerInbox,
    private readonly shown: ReadonlySignal<MatchView | null>,
    private readonly router: Router,
    private readonly device: Pick<Device, 'tab' | 'local'>,
  ) {
    this.dismissed = signal(
      [device.local, device.tab].flatMap((kept) => kept.get(DISMISSED_KEY)?.split(' ') ?? []),
    );
    effect(() => {
      const stops = [
        // The client follows a pairing by itself. If no page shows it, its end must not count as seen.
        client.value.on('matched', ({ id }) =>
          this.isPlayingHere() ? inbox.glanceAt(id) : router.go(`m/${id}`),
        ),
        client.value.on('paired', ({ id }) => inbox.glanceAt(id)),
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
        if (view && view !== this.before) this.compare(this.before, view);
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
    const result = this.inbox.results.peek().find(({ id }) => key === `result:${id}`);
    if (result) this.inbox.glanceAt(result.id);
    this.dismissed.value = [...this.dismissed.peek(), key].slice(-DISMISSALS_KEPT);
    // A group's event may be a week away, and must not be news again in each new tab.
    const isEvent = key.startsWith('event:');
    const alike = this.dismissed.peek().filter((each) => each.startsWith('event:') === isEvent);
    this.device[isEvent ? 'local' : 'tab'].set(DISMISSED_KEY, alike.join(' '));
  }

  /** No page is pulled out of a running match, online or on one device. It gets a notice instead. */
  private isPlayingHere(): boolean {
    return this.isInMatch.peek() || ['local', 'practice'].includes(this.router.place.peek().parts[0] ?? '');
  }

  private add(notice: Notice): void {
    this.events.value = [notice, ...this.events.peek().filter(({ key }) => key !== notice.key)];
  }

  private compare(before: Inbox | null, after: Inbox): void {
    for (const match of after.matches) {
      const isWithPerson = match.seats[1]?.player && !match.seats[1].player.level;
      // A tournament seats its entrants itself.
      if (match.status !== 'playing' || !isWithPerson || match.origin === 'tournament') continue;
      const was = before
        ? before.matches.find(({ id }) => id === match.id)?.status
        : this.wasOnLeaving(match);
      if (was !== 'playing') this.add({ key: match.id, kind: was ? 'joined' : 'started', match });
    }
  }

  /** A page that has just opened saw nothing start. An opening that waits for the player may well be news to them. */
  private wasOnLeaving({ id, openingMs, origin, seats }: OwnMatch): OwnMatch['status'] | undefined {
    const isAwaited = this.inbox.duels.peek().some(({ match, isMyTurn }) => match.id === id && isMyTurn);
    if (openingMs === null || !isAwaited) return 'playing';
    const isHost = seats[0]?.player?.id === this.inbox.view.peek()?.player.id;
    return isHost && origin !== 'quick' && origin !== 'rematch' ? 'waiting' : undefined;
  }

  /** The newest result, which waits for a match in play to end. A tournament tells of forfeits, and on its pages of all. */
  private resultToTell(): MatchSummary[] {
    if (this.isInMatch.value) return [];
    const isInTournament = ['t', 'm', 'join'].includes(this.router.place.value.parts[0] ?? '');
    return this.inbox.results.value
      .filter(
        ({ origin, result }) => origin !== 'tournament' || !(isInTournament || result?.reason === 'forfeit'),
      )
      .slice(0, 1);
  }

  /** A group's next event that the player has not entered. In a tournament or a match, only one that is on now. */
  private eventToTell(): Notice[] {
    const [page = '', id, part] = this.router.place.value.parts;
    if (page === 'join' || part === 'screen') return [];
    return (this.inbox.view.value?.events ?? [])
      .filter(
        ({ group, tournament, entry }) =>
          (entry ?? 'unclaimed') === 'unclaimed' && ![group.id, tournament.id].includes(id ?? ''),
      )
      .filter(({ tournament }) => isOnNow(tournament) || !['t', 'm'].includes(page))
      .map((event): Notice => ({
        key: `event:${event.tournament.id}:${isOnNow(event.tournament)}`,
        kind: 'event',
        event,
      }))
      .filter(({ key }) => !this.dismissed.value.includes(key))
      .slice(0, 1);
  }

  private gather(): Notice[] {
    const view = this.shown.value;
    const isOpponents = (seat: number | null = null): boolean =>
      seat !== null && seat === 1 - (view?.you ?? NaN);
    const standing = (
      kind: 'challenge' | 'rematch' | 'drawWaits' | 'result',
      matches: readonly MatchSummary[],
    ): Notice[] =>
      matches
        .filter(({ id }) => id !== this.shownId.value)
        .map((match) => ({ key: `${kind}:${match.id}`, kind, match }));
    const inMatch: Notice[] = [];
    if (view?.status === 'playing') {
      if (isOpponents(view.drawOffer)) inMatch.push({ key: 'draw', kind: 'drawOffered', view });
      if (isOpponents(view.drawDeclinedBy))
        inMatch.push({ key: `no-draw:${view.id}:${view.drawOffersLeft}`, kind: 'drawDeclined', view });
      if (isOpponents(view.takenBackBy))
        inMatch.push({ key: `undo:${view.id}:${view.turn}`, kind: 'takenBack', view });
    }
    const myId = this.inbox.view.value?.player.id;
    const draws = this.inbox.matches.value.filter(
      ({ drawOffer, seats }) => drawOffer !== null && seats[drawOffer]?.player?.id !== myId,
    );
    return [
      ...inMatch,
      ...this.events.value,
      ...standing('drawWaits', draws),
      ...standing('challenge', this.inbox.challenges.value),
      ...standing('rematch', this.inbox.rematches.value),
      ...this.eventToTell(),
      ...standing('result', this.resultToTell()),
    ];
  }
}

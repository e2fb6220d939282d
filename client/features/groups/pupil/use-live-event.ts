import { useEffect, useState } from 'preact/hooks';
import { useDevice } from '../../../kit/device/device.ts';
import { useShell } from '../../../kit/shell/context.ts';
import { takesEntries } from '../../tournaments/labels.ts';
import { isOnNow } from '../on-now.ts';

/** How soon it is noticed that a timed start has come near. */
const REVIEW_MS = 30_000;

/** Pages with work on them that the server does not keep, and the one on which another pupil may be signing in. */
const BUSY_PAGES = ['local', 'practice', 'analysis', 'join'];

const takenKey = (event: string): string => `group:taken:${event}`;

/**
 * Enters a pupil in what their class is playing now, and takes them to it. It does so once for each event, so that
 * they can leave, and never out of a match in play, where a notice tells them instead.
 */
export function useLiveEvent(): void {
  const { tab } = useDevice();
  const { inbox, place, session, go } = useShell();
  const [, setReviewedAt] = useState(0);
  const [page = '', shown] = place.value.parts;
  const live = (inbox.view.value?.events ?? []).filter(
    ({ entry, tournament }) =>
      isOnNow(tournament) && (entry === 'active' || (entry !== 'removed' && takesEntries(tournament))),
  );
  // One that is running keeps them. One that merely waits for its start must not keep them from a newer.
  const event =
    live.find(({ tournament }) => tournament.status === 'running') ??
    live.find(({ tournament }) => tab.get(takenKey(tournament.id)) === null);
  const id = event?.tournament.id;
  const isBusy =
    BUSY_PAGES.includes(page) || (page === 'm' && inbox.matches.value.some((match) => match.id === shown));

  useEffect(() => {
    const timer = setInterval(() => setReviewedAt(Date.now()), REVIEW_MS);
    return () => clearInterval(timer);
  }, []);

  useEffect(() => {
    if (id === undefined || tab.get(takenKey(id)) !== null) return;
    const hasEntered = event?.entry === 'active';
    if (isBusy && !hasEntered) return;
    tab.set(takenKey(id), 'yes');
    if (!hasEntered) void session.client.peek().request('tournament:join', { id });
    // Before the answer, which may seat them: this must not lead them back out of their match.
    if (!isBusy && shown !== id) go(`t/${id}`);
  }, [id, isBusy, event?.entry]);
}

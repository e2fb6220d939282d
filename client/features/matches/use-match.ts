import { useEffect, useState } from 'preact/hooks';
import { cleanCode } from '../../../shared/protocol/codes.ts';
import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { onWaking } from '../../kit/device/waking.ts';
import type { Client } from '../../sdk/client.ts';
import { useShell } from '../../kit/shell/context.ts';
import { withEntrants } from './entrants.ts';

export interface Seen {
  match: MatchView;
  /** `performance.now()` when the view arrived. */
  receivedAt: number;
}

/** After this long without a view the page asks for one, which finds out a connection that died without a word. */
const SILENCE_MS = 10_000;

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** How many parts of the page follow each match, so that one which leaves does not stop another's updates. */
const followers = new WeakMap<Client, string[]>();

/** Follows a match for as long as the page shows it. */
export function useMatch(typedId: string): Decision<Seen> | undefined {
  const client = useShell().session.client.value;
  const [seen, setSeen] = useState<Decision<Seen>>();
  const id = cleanCode(decoded(typedId));

  useEffect(() => {
    const stop = client.on('match', (match) => {
      if (match.id === id) setSeen(accept({ match: withEntrants(match), receivedAt: performance.now() }));
    });
    const stopMissing = client.on('gone', (gone) => {
      if (gone.id === id) setSeen(refuse('not_found', 'The match is gone.'));
    });
    const followed = followers.get(client) ?? [];
    followers.set(client, followed);
    followed.push(id);
    void client.request('match:watch', { id }).then((ack) => {
      if (!ack.ok && ack.error.code !== 'unavailable') setSeen(ack);
    });
    return () => {
      stop();
      stopMissing();
      followed.splice(followed.indexOf(id), 1);
      if (!followed.includes(id)) void client.request('match:unwatch', { id });
    };
  }, [client, id]);

  const isWaitingForNews = seen?.ok === true && seen.value.match.status !== 'over';
  useEffect(() => {
    if (!isWaitingForNews) return;
    const timer = setTimeout(() => void client.request('match:watch', { id }), SILENCE_MS);
    return () => clearTimeout(timer);
  }, [seen]);

  // Clocks count from the last view, by a timer that a sleep stops.
  useEffect(
    () => (isWaitingForNews ? onWaking(() => void client.request('match:watch', { id })) : undefined),
    [client, id, isWaitingForNews],
  );

  return seen;
}

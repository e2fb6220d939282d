import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { useDevice } from '../../kit/device/device.ts';
import { t } from '../../kit/i18n/text.ts';
import { useShell } from '../../kit/shell/context.ts';
import { useElapsed } from '../../kit/ui/use-elapsed.ts';
import { OwnStanding } from './entrant-panel.tsx';
import { Progress } from './progress.tsx';
import { seatedKey } from './seating.tsx';
import { useTournament } from './use-tournament.ts';
import './tournaments.css';

/** Time to see the result, and the opponent's secret. */
const RETURN_MS = 10_000;

/** Leads back from the match that this tab was taken to, once: whoever opens it again wants to look at it. */
function Returning({ match, to }: { match: string; to: string }): JSX.Element | null {
  const { tab } = useDevice();
  const { go } = useShell();
  const [since] = useState(() => performance.now());
  const [isLeaving, setLeaving] = useState(() => tab.get(seatedKey(match)) === 'there');
  const secondsLeft = Math.ceil((RETURN_MS - useElapsed(since, isLeaving)) / 1000);
  useEffect(() => {
    if (!isLeaving) return;
    tab.set(seatedKey(match), 'back');
    const timer = setTimeout(() => go(to, { replace: true }), RETURN_MS);
    return () => clearTimeout(timer);
  }, [isLeaving]);
  return isLeaving ? (
    <button type="button" class="button quiet" onClick={() => setLeaving(false)}>
      {t('Stay here ({seconds})', { seconds: Math.max(0, secondsLeft) })}
    </button>
  ) : null;
}

/** Takes the place of Rematch. */
export function NextStep({ match }: { match: MatchView }): JSX.Element {
  const id = match.tournament?.id ?? '';
  const followed = useTournament(id);
  const own = followed?.ok && match.you !== null ? followed.value : undefined;
  const isPaused = own?.tournament.you?.status === 'paused' && !own.tournament.entry?.out;
  return (
    <div class="stack own-standing after-match">
      {own && <OwnStanding tournament={own.tournament} />}
      {own && <Progress {...own} />}
      <a class={isPaused ? 'button' : 'button primary'} href={`t/${id}`}>
        {t('Back to the tournament')}
      </a>
      {match.you !== null && <Returning match={match.id} to={`t/${id}`} />}
    </div>
  );
}

/** Above the seats: which tournament this match is part of. */
export function Banner({ match: { tournament } }: { match: MatchView }): JSX.Element | null {
  if (!tournament) return null;
  return (
    <a class="tournament-banner small" href={`t/${tournament.id}`}>
      <bdi translate={false}>{tournament.name}</bdi>
      <span>
        {t('Round {round}', { round: tournament.round })} · {t('Board {board}', { board: tournament.board })}
      </span>
    </a>
  );
}

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { useDevice } from '../../kit/device/device.ts';
import { t } from '../../kit/i18n/text.ts';
import { useShell } from '../../kit/shell/context.ts';
import { useElapsed } from '../../kit/ui/use-elapsed.ts';
import { BreakButton, mayTakeBreak } from './break-button.tsx';
import { OwnStanding } from './entrant-panel.tsx';
import { Progress } from './progress.tsx';
import { AfterRun, RaceBanner } from './race/match-parts.tsx';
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

function AfterDuel({ match }: { match: MatchView }): JSX.Element {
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
      {own?.tournament.format === 'arena' && mayTakeBreak(own.tournament) && (
        <BreakButton tournament={own.tournament} />
      )}
      {match.you !== null && <Returning match={match.id} to={`t/${id}`} />}
    </div>
  );
}

/** Takes the place of Rematch. */
export function NextStep({ match }: { match: MatchView }): JSX.Element {
  const { race, tournament, you } = match;
  if (!race || !tournament) return <AfterDuel match={match} />;
  return (
    <div class="stack own-standing after-match">
      <AfterRun match={match} of={tournament} />
      {race === 'live' && you !== null && <Returning match={match.id} to={`t/${tournament.id}`} />}
    </div>
  );
}

function ArenaBreak({ id }: { id: string }): JSX.Element | null {
  const followed = useTournament(id);
  if (!followed?.ok) return null;
  const { tournament } = followed.value;
  if (tournament.you?.status === 'paused') return <span class="tag">{t('On a break after this match')}</span>;
  return mayTakeBreak(tournament) ? <BreakButton tournament={tournament} /> : null;
}

/** Above the seats: which tournament this match is part of. */
export function Banner({ match }: { match: MatchView }): JSX.Element | null {
  const { tournament, you, status, takenOver } = match;
  if (!tournament) return null;
  if (match.race) return <RaceBanner match={match} of={tournament} />;
  return (
    <>
      <div class="tournament-bar">
        <a class="tournament-banner small" href={`t/${tournament.id}`}>
          <bdi translate={false}>{tournament.name}</bdi>
          <span>
            {t('Round {round}', { round: tournament.round })} ·{' '}
            {t('Board {board}', { board: tournament.board })}
          </span>
        </a>
        {match.arena && you !== null && status === 'playing' && <ArenaBreak id={tournament.id} />}
      </div>
      {takenOver && (
        <p class="muted small">{t('A place went to another device during this match, so it is unrated.')}</p>
      )}
    </>
  );
}

import { Hourglass, Medal } from 'lucide-preact';
import type { JSX } from 'preact';
import type { MatchView } from '../../../../shared/protocol/matches.ts';
import { t } from '../../../kit/i18n/text.ts';
import { OwnStanding } from '../entrant-panel.tsx';
import { Progress } from '../progress.tsx';
import { useTournament } from '../use-tournament.ts';
import { hasFinished, isRevealed, kindOf } from './kind.ts';
import { hasSecretToPlay, PlayButton } from './play-button.tsx';
import { Revealed } from './revealed.tsx';
import { RoundClock } from './round-clock.tsx';

interface Props {
  match: MatchView;
  of: NonNullable<MatchView['tournament']>;
}

/** One line, so that the keys stay on a small screen: the race, the round, the solver's place and the time left. */
export function RaceBanner({ match, of: { id, name, round } }: Props): JSX.Element {
  const followed = useTournament(id);
  const seen = followed?.ok ? followed.value : undefined;
  const { rounds = null, you } = seen?.tournament ?? {};
  const isPlaying = match.status === 'playing';
  return (
    <div class="race-banner small">
      <a href={`t/${id}`} translate={false}>
        <bdi>{name}</bdi>
      </a>
      {rounds !== null && rounds > 1 && (
        <span class="muted">{t('Round {round} of {rounds}', { round, rounds })}</span>
      )}
      {isPlaying && you && you.points > 0 && (
        <span class="tag">
          <Medal /> <span class="visually-hidden">{t('Your place')}</span> {you.rank}
        </span>
      )}
      {isPlaying && match.race === 'live' && seen && (
        <span class="race-time">
          <Hourglass /> <RoundClock {...seen} />
        </span>
      )}
    </div>
  );
}

/** Whoever failed is offered the secret and the replay only once the round has ended. */
export function AfterRun({ match, of: { id, round } }: Props): JSX.Element | null {
  const followed = useTournament(id);
  if (!followed?.ok) return null;
  const { tournament } = followed.value;
  const { you, entry, rounds } = tournament;
  const hasFailed = match.result?.winner === null;
  const isOwn = match.you !== null;
  // The news of this match's end may still be on its way to the race.
  const isStale = entry?.match === match.id;
  const hasNext = isOwn && hasSecretToPlay({ tournament }) && !(isStale && round === rounds);
  const isChallenge = kindOf(tournament) === 'secret';
  return (
    <>
      {hasFailed && <Revealed tournament={tournament} round={round} />}
      {isOwn && !isStale && <OwnStanding tournament={tournament} />}
      {isOwn && <Progress {...followed.value} />}
      {hasNext && <PlayButton id={id} label={t('Next secret')} />}
      <a class={hasNext || you?.status === 'paused' ? 'button' : 'button primary'} href={`t/${id}`}>
        {t(match.race === 'live' ? 'Back to the race' : 'See the standings')}
      </a>
      {isChallenge && you && hasFinished(tournament, you) && (
        <a class="button" href="organise?kind=secret">
          {t('Set a secret of your own')}
        </a>
      )}
      {(!hasFailed || isRevealed(tournament, round)) && match.result?.reason !== 'aborted' && (
        <a class="button quiet" href={`m/${match.id}/replay`}>
          {t('Replay and analysis')}
        </a>
      )}
    </>
  );
}

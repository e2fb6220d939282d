import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { cleanCode } from '../../../../shared/protocol/codes.ts';
import type { StandingsRow, TournamentView } from '../../../../shared/protocol/tournaments.ts';
import { t } from '../../../kit/i18n/text.ts';
import { useShell, useTitle } from '../../../kit/shell/context.ts';
import { Loaded } from '../../../kit/ui/loaded.tsx';
import { useApi } from '../../../kit/ui/use-api.ts';
import { useAllRows } from '../all-rows.ts';
import { Arrivals } from '../arrivals.tsx';
import { HowToEnter } from '../how-to-enter.tsx';
import { pointsLabel, stageLabel, takesEntries } from '../labels.ts';
import { Progress } from '../progress.tsx';
import { hasFinished, isSelfPaced } from '../race/kind.ts';
import { triesLabel } from '../race/labels.ts';
import { RoundClock } from '../race/round-clock.tsx';
import { scorersOf, Winners } from '../results/standings.tsx';
import { useGroupOf } from '../use-group-of.ts';
import { useTournament, type Followed, type TournamentProps } from '../use-tournament.ts';
import { RaceInPlay, RaceReveal, useReveal } from './race-round.tsx';
import { RoundInPlay } from './round-in-play.tsx';
import { WholeName } from './whole-name.tsx';
import '../tournaments.css';
import './projector.css';
import { TournamentNotFound } from '../not-found.tsx';

/** Nobody's low place is shown to the room. */
const LEADERS = 5;
/** With more names than this, the code gives some of its room to them. */
const ROOMY = 9;

function useTypedCode(): string | undefined {
  const typed = cleanCode(useShell().place.value.hash.replaceAll('%20', ''));
  return typed === '' ? undefined : typed;
}

/** The organiser's own code, or the one after `#` if it really is this tournament's. */
function useCode({ id, code }: TournamentView): string | undefined {
  const typed = useTypedCode();
  const answer = useApi(
    'tournaments/code/:code',
    code === undefined && typed !== undefined ? { code: typed } : null,
  );
  return code ?? (answer?.ok && answer.value.tournament.id === id ? typed : undefined);
}

function Leaders({ tournament }: TournamentProps): JSX.Element {
  const leaders = scorersOf(tournament.standings).slice(0, LEADERS);
  // Beside a podium that counts tries, a bare number of points would be read as tries too.
  const scoreOf = ({ race, points }: StandingsRow): string =>
    race && tournament.rounds === 1 ? triesLabel(race.tries) : pointsLabel(points);
  return (
    <section class="screen-standings" hidden={leaders.length === 0}>
      <h2>{t('Leaders')}</h2>
      <ol>
        {leaders.map((row) => (
          <li key={row.entrant} class="arrive">
            <span class="muted">{row.rank}</span> <WholeName {...row} /> <b>{scoreOf(row)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** A self-paced race can be entered until it closes. */
function StillOpen({ tournament, code }: TournamentProps & { code: string | undefined }): JSX.Element {
  const count = useAllRows(tournament).filter((row) => hasFinished(tournament, row)).length;
  return (
    <div class="screen-lobby">
      {code !== undefined && <HowToEnter code={code} />}
      <h2>{t('{count, plural, one {# has finished} other {# have finished}}', { count })}</h2>
    </div>
  );
}

function Screen(followed: Followed): JSX.Element {
  const { tournament } = followed;
  const { name, status, round, entered, total, hasRoster } = tournament;
  const group = useGroupOf(tournament);
  const code = useCode(tournament) ?? group?.code;
  const expected = group?.kind === 'class' ? group.members.length : hasRoster && total;
  const stage = stageLabel(tournament);
  const isRevealing = useReveal(tournament);
  const isOwnPace = isSelfPaced(tournament);
  const isRacing = tournament.format === 'race' && status === 'running' && !isOwnPace && !isRevealing;
  useTitle(name);
  useLayoutEffect(() => {
    document.documentElement.classList.add('projecting');
    return () => document.documentElement.classList.remove('projecting');
  }, []);

  function picture(): JSX.Element {
    if (isRevealing) return <RaceReveal key={round} tournament={tournament} />;
    if (status === 'over') return <Winners tournament={tournament} />;
    if (isOwnPace) return <StillOpen tournament={tournament} code={code} />;
    return isRacing ? (
      <RaceInPlay tournament={tournament} />
    ) : (
      <RoundInPlay key={round} tournament={tournament} />
    );
  }

  return (
    <div class={`stage screen ${status}`}>
      <div class="screen-head">
        <div>
          <h1 translate={false}>
            <bdi>{name}</bdi>
          </h1>
          <div class="screen-stage">
            <b>{stage}</b>{' '}
            {isRacing ? (
              t('{count} still solving', { count: tournament.playing })
            ) : (
              <Progress {...followed} />
            )}
          </div>
        </div>
        {isRacing && <RoundClock {...followed} />}
        {status === 'running' && !isOwnPace && takesEntries(tournament) && code !== undefined && (
          <HowToEnter code={code} />
        )}
      </div>
      {status === 'open' ? (
        <div class={entered > ROOMY ? 'screen-lobby crowded' : 'screen-lobby'}>
          {code !== undefined && <HowToEnter code={code} />}
          <h2>
            {expected
              ? t('{count} of {total} are here', { count: entered, total: expected })
              : t('{count, plural, one {# entrant} other {# entrants}}', { count: entered })}
          </h2>
          <Arrivals tournament={tournament} />
        </div>
      ) : (
        <div class="screen-body">
          {picture()}
          {/* They would give the podium away. */}
          {!isRacing && !(isRevealing && status === 'over') && <Leaders tournament={tournament} />}
        </div>
      )}
    </div>
  );
}

/** For the whole room: no controls, and apart from the code only what a spectator may know. */
export function ProjectorPage({ id }: { id: string }): JSX.Element {
  const followed = useTournament(id, useTypedCode());
  if (followed?.ok === false && followed.error.code === 'not_found') return <TournamentNotFound id={id} />;
  return <Loaded answer={followed}>{(value) => <Screen {...value} />}</Loaded>;
}

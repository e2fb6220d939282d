import { ArrowLeft, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useDevice } from '../../kit/device/device.ts';
import { t } from '../../kit/i18n/text.ts';
import { SharedLink } from '../../kit/shell/shared-link.tsx';
import { useRequest } from '../../kit/shell/use-request.ts';
import { Loaded } from '../../kit/ui/loaded.tsx';
import { Arrivals } from './arrivals.tsx';
import { NeedsAttention } from './desk/attention.tsx';
import { Controls } from './desk/controls.tsx';
import { Desk } from './desk/desk.tsx';
import { EntrantPanel } from './entrant-panel.tsx';
import { NameEntry } from './entry-form.tsx';
import { TournamentHeading } from './heading.tsx';
import { takesEntries } from './labels.ts';
import { Progress } from './progress.tsx';
import { isRevealed, kindOf } from './race/kind.ts';
import { Lanes } from './race/lanes.tsx';
import { Revealed } from './race/revealed.tsx';
import { RefusalNote } from './refusal-note.tsx';
import { Results } from './results/results.tsx';
import { Winners } from './results/standings.tsx';
import { ENTERED_KEY } from './seating.tsx';
import { useGroupOf, type EventProps } from './use-group-of.ts';
import { codeKey, useTournament, type Followed, type TournamentProps } from './use-tournament.ts';
import './tournaments.css';
import { TournamentNotFound } from './not-found.tsx';

/** For a visitor who has not entered. */
function WayIn({ tournament }: TournamentProps): JSX.Element | null {
  const { id, status, listed, admits } = tournament;
  const code = useDevice().tab.get(codeKey(id));
  if (status === 'over') return null;
  if (admits === 'bots') return <p class="muted">{t('This tournament is for bots only.')}</p>;
  if (listed && takesEntries(tournament)) return <NameEntry door={{ id }} />;
  if (code === null)
    return takesEntries(tournament) ? (
      <p class="muted">{t('You are watching. To play, type the organiser’s code on the home page.')}</p>
    ) : null;
  return (
    <a class="button primary" href={`join/${code}`}>
      {t('Enter')}
    </a>
  );
}

/** A member enters under their name in the group. */
function MembersWayIn({ tournament, group }: EventProps): JSX.Element | null {
  const { send, error, isBusy } = useRequest();
  const { id, organiser, hasOwnSecrets } = tournament;
  if (!group?.you || !takesEntries(tournament) || (organiser && hasOwnSecrets)) return null;
  return (
    <>
      <RefusalNote error={error} />
      <button
        type="button"
        class={organiser ? 'button' : 'button primary large'}
        aria-disabled={isBusy}
        onClick={() => send('tournament:join', { id })}
      >
        {t(organiser ? 'Play in it yourself' : 'Enter')}
      </button>
    </>
  );
}

function Tournament(followed: Followed): JSX.Element {
  const { tournament } = followed;
  const { status, round, organiser, you, code, entered } = tournament;
  const { tab } = useDevice();
  const isActive = status !== 'over' && you?.status === 'active';
  useEffect(() => {
    if (isActive || tab.get(ENTERED_KEY) === tournament.id)
      tab.set(ENTERED_KEY, isActive ? tournament.id : null);
  }, [isActive]);
  const kind = kindOf(tournament);
  const group = useGroupOf(tournament);
  const isLiveRace = kind === 'race' && status === 'running';
  const needsFullWidth = (organiser && status !== 'over') || (tournament.format === 'knockout' && round > 0);
  const isCalledOff = status === 'over' && round === 0;
  return (
    <div class={`stack tournament ${kind === 'secret' ? 'medium' : needsFullWidth ? '' : 'wide'}`}>
      {tournament.group && (
        <a class="button quiet to-group" href={`g/${tournament.group}`}>
          <ArrowLeft /> <bdi translate={false}>{group?.name ?? t('Go back')}</bdi>
        </a>
      )}
      <div class="card stage stack">
        <div class="row spread">
          <TournamentHeading tournament={tournament} />
          <Progress {...followed} />
        </div>
        {isCalledOff && (
          <p class="notice">
            {t(
              tournament.closesAt
                ? 'It closed before anyone played.'
                : 'It was called off before it started.',
            )}
          </p>
        )}
        {status === 'over' && <Winners tournament={tournament} />}
        {status === 'over' && <Revealed tournament={tournament} />}
        {isLiveRace && <Revealed tournament={tournament} round={round} />}
        {kind === 'secret' && status !== 'over' && code !== undefined && (
          <>
            <p>{t('Send this link to your friends. Who cracks it, and in how many tries, appears here.')}</p>
            <SharedLink path={`join/${code}`} hasQrCode={false} />
          </>
        )}
        {organiser && <Controls tournament={tournament} />}
        {!isCalledOff && <EntrantPanel tournament={tournament} />}
        {!you &&
          code === undefined &&
          (tournament.group ? (
            <MembersWayIn {...{ tournament, group }} />
          ) : (
            <WayIn tournament={tournament} />
          ))}
      </div>
      {isLiveRace && !isRevealed(tournament, round) && (
        <section class="card stage stack">
          <h2>{t('How close everyone is')}</h2>
          <Lanes tournament={tournament} />
        </section>
      )}
      <NeedsAttention tournament={tournament} />
      {organiser && status !== 'over' && kind !== 'secret' && <Desk {...{ tournament, group }} />}
      {!organiser && status === 'open' && (
        <section class="card stack">
          <h2 class="heading">
            <Users /> {t('{count, plural, one {# entrant} other {# entrants}}', { count: entered })}
          </h2>
          <Arrivals tournament={tournament} />
        </section>
      )}
      {round > 0 && <Results tournament={tournament} />}
      {organiser && (status === 'over' || kind === 'secret') && round > 0 && (
        <Desk {...{ tournament, group }} />
      )}
    </div>
  );
}

export function TournamentPage({ id }: { id: string }): JSX.Element {
  const followed = useTournament(id);
  if (followed?.ok === false && followed.error.code === 'not_found') return <TournamentNotFound id={id} />;
  return <Loaded answer={followed}>{(value) => <Tournament {...value} />}</Loaded>;
}

import { Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useDevice } from '../../kit/device/device.ts';
import { t } from '../../kit/i18n/text.ts';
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
import { Results } from './results/results.tsx';
import { Winners } from './results/standings.tsx';
import { ENTERED_KEY } from './seating.tsx';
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

function Tournament(followed: Followed): JSX.Element {
  const { tournament } = followed;
  const { status, round, organiser, you, code, entered } = tournament;
  const { tab } = useDevice();
  const isActive = status !== 'over' && you?.status === 'active';
  useEffect(() => {
    if (isActive || tab.get(ENTERED_KEY) === tournament.id)
      tab.set(ENTERED_KEY, isActive ? tournament.id : null);
  }, [isActive]);
  const needsFullWidth = (organiser && status !== 'over') || (tournament.format === 'knockout' && round > 0);
  const isCalledOff = status === 'over' && round === 0;
  return (
    <div class={needsFullWidth ? 'stack tournament' : 'wide stack tournament'}>
      <div class="card stage stack">
        <div class="row spread">
          <TournamentHeading tournament={tournament} />
          <Progress {...followed} />
        </div>
        {isCalledOff && <p class="notice">{t('It was called off before it started.')}</p>}
        {status === 'over' && <Winners tournament={tournament} />}
        {organiser && <Controls tournament={tournament} />}
        {!isCalledOff && <EntrantPanel tournament={tournament} />}
        {!you && code === undefined && <WayIn tournament={tournament} />}
      </div>
      <NeedsAttention tournament={tournament} />
      {organiser && status !== 'over' && <Desk tournament={tournament} />}
      {!organiser && status === 'open' && (
        <section class="card stack">
          <h2 class="heading">
            <Users /> {t('{count, plural, one {# entrant} other {# entrants}}', { count: entered })}
          </h2>
          <Arrivals tournament={tournament} />
        </section>
      )}
      {round > 0 && <Results tournament={tournament} />}
      {organiser && status === 'over' && round > 0 && <Desk tournament={tournament} />}
    </div>
  );
}

export function TournamentPage({ id }: { id: string }): JSX.Element {
  const followed = useTournament(id);
  if (followed?.ok === false && followed.error.code === 'not_found') return <TournamentNotFound id={id} />;
  return <Loaded answer={followed}>{(value) => <Tournament {...value} />}</Loaded>;
}

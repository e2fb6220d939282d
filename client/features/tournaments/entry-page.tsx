import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { RosterPlace } from '../../../shared/protocol/tournaments.ts';
import { useDevice } from '../../kit/device/device.ts';
import { msg, t } from '../../kit/i18n/text.ts';
import { NotFound } from '../../kit/shell/not-found.tsx';
import { useShell } from '../../kit/shell/context.ts';
import { Loaded } from '../../kit/ui/loaded.tsx';
import { useApi } from '../../kit/ui/use-api.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { NameEntry, PlacePicker } from './entry-form.tsx';
import { TournamentHeading } from './heading.tsx';
import { takesEntries } from './labels.ts';
import { kindOf } from './race/kind.ts';
import { Invitation } from './race/invitation.tsx';
import { REFUSALS } from './refusal-note.tsx';
import { codeKey, useCalmVersion, useTournament, type TournamentProps } from './use-tournament.ts';
import './tournaments.css';

interface DoorProps {
  code: string;
  roster: RosterPlace[];
}

function Choices({ tournament, code, roster }: TournamentProps & DoorProps): JSX.Element {
  const { id, status, hasRoster, admits } = tournament;
  const latest = useApi(
    'tournaments/code/:code',
    { code },
    { on: useCalmVersion(tournament, 2000 + tournament.total * 5) },
  );
  const all = latest?.ok ? latest.value.roster : roster;
  const places = hasRoster ? all : all.filter(({ taken }) => !taken);
  const isChallenge = kindOf(tournament) === 'secret';
  const isForBots = admits === 'bots';
  const isOpen = !isForBots && takesEntries(tournament);
  const mayPick = isOpen ? places.length > 0 : !isForBots && places.some(({ taken }) => !taken);
  const refusal = status === 'over' ? 'over' : isForBots ? 'not_admitted' : 'closed';
  return (
    <>
      {isOpen && isChallenge && <Invitation tournament={tournament} />}
      {isOpen && !hasRoster && <NameEntry door={{ code }} label={isChallenge ? t('Start') : undefined} />}
      {!isOpen && (
        <p class="notice">
          {t(refusal === 'over' && tournament.format === 'race' ? msg('It has closed.') : REFUSALS[refusal])}{' '}
          {mayPick && t('If the organiser has freed your name, you can still pick it.')}
        </p>
      )}
      {mayPick && <PlacePicker door={{ code }} places={places} isRoster={hasRoster && isOpen} />}
      {!isOpen && (
        <a class={mayPick ? 'button' : 'button primary'} href={`t/${id}`}>
          {t(status === 'over' ? 'See the standings' : 'Watch')}
        </a>
      )}
    </>
  );
}

function Entry({ id, ...door }: DoorProps & { id: string }): JSX.Element {
  const { tab } = useDevice();
  const { go, openMatch } = useShell();
  const { ask } = useRequest();
  const followed = useTournament(id, door.code);
  const seen = followed?.ok ? followed.value.tournament : undefined;
  // Whoever set the secrets has nothing to enter.
  const hasEntered =
    seen !== undefined && (seen.you !== null || (seen.hasOwnSecrets === true && seen.code !== undefined));
  const wasAsked = useRef(false);
  if (seen && !hasEntered) wasAsked.current = true;
  useEffect(() => {
    tab.set(codeKey(id), door.code);
    if (!hasEntered) return;
    const showStandings = (): void => go(`t/${id}`, { replace: true });
    if (!wasAsked.current || kindOf(seen) !== 'secret') return showStandings();
    // A friend who has just given their name is guessing at once.
    void ask('tournament:play', { id }, (answer) => openMatch(answer, { replace: true })).then(
      (refusal) => refusal && showStandings(),
    );
  }, [hasEntered]);
  return (
    <Loaded answer={hasEntered ? undefined : followed}>
      {({ tournament }) => (
        <div class="medium stack">
          <div class="card stage">
            <TournamentHeading tournament={tournament} />
          </div>
          <div class="card stack">
            <Choices tournament={tournament} {...door} />
          </div>
        </div>
      )}
    </Loaded>
  );
}

/** What `/join/:code` shows when the code is no invitation's. */
export function EntryPage({ code }: { code: string }): JSX.Element {
  const answer = useApi('tournaments/code/:code', { code });
  if (answer?.ok === false && answer.error.code === 'not_found') return <NotFound />;
  return (
    <Loaded answer={answer}>
      {({ tournament, roster }) => <Entry id={tournament.id} code={code} roster={roster} />}
    </Loaded>
  );
}

import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { cleanCode } from '../../../shared/protocol/codes.ts';
import type { PairingView, TournamentView } from '../../../shared/protocol/tournaments.ts';
import { t } from '../../kit/i18n/text.ts';
import { LiveBoard } from '../matches/live-board.tsx';
import { Name } from '../../kit/shell/names.tsx';
import { useShell, useTitle } from '../../kit/shell/context.ts';
import { Loaded } from '../../kit/ui/loaded.tsx';
import { useApi } from '../../kit/ui/use-api.ts';
import { useAllRows } from './all-rows.ts';
import { Arrivals } from './arrivals.tsx';
import { HowToEnter } from './how-to-enter.tsx';
import { pointsLabel, profileOf, stageLabel, takesEntries } from './labels.ts';
import { Progress } from './progress.tsx';
import { isInPlay, kindLabel, Side } from './results/pairing-list.tsx';
import { Winners } from './results/standings.tsx';
import { useCalmVersion, useTournament, type Followed, type TournamentProps } from './use-tournament.ts';
import './tournaments.css';
import './projector.css';
import { TournamentNotFound } from './not-found.tsx';

const PAGE_MS = 8000;
const ROWS_A_PAGE = 8;
const LIVE_A_PAGE = 3;
const PAIRINGS_UNDER_LIVE = 6;
const PAIRINGS_A_PAGE = 8;
/** The most pairings that one answer holds. */
const PAIRINGS_FETCHED = 1000;

/** The items in turn, a page at a time, for ever. */
function usePaging<Item>(items: readonly Item[], size: number): { shown: Item[]; label: string } {
  const pages = Math.max(1, Math.ceil(items.length / size));
  const [turned, setTurned] = useState(0);
  const page = turned < pages ? turned : 0;
  useEffect(() => {
    if (pages === 1) return;
    const timer = setTimeout(() => setTurned((page + 1) % pages), PAGE_MS);
    return () => clearTimeout(timer);
  }, [page, pages === 1]);
  return {
    shown: items.slice(page * size, (page + 1) * size),
    label: pages > 1 ? `${page + 1} / ${pages}` : '',
  };
}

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
  const rows = useAllRows(tournament).filter(
    ({ status, points }) => status !== 'removed' && (status !== 'unclaimed' || points > 0),
  );
  const { shown, label } = usePaging(rows, ROWS_A_PAGE);
  return (
    <section class="screen-standings">
      <h2>
        {t('Standings')} <span class="muted">{label}</span>
      </h2>
      <ol>
        {shown.map((row) => (
          <li key={row.entrant} class="arrive">
            <span class="muted">{rows[0]?.points ? row.rank : ''}</span> <Name player={profileOf(row)} />{' '}
            <b>{pointsLabel(row.points)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Pairing({ pairing }: { pairing: PairingView }): JSX.Element {
  return (
    <div class="tie">
      <Side pairing={pairing} seat={0} /> <Side pairing={pairing} seat={1} />{' '}
      {pairing.kind === 'bye' && <span class="muted">{kindLabel(pairing)}</span>}
    </div>
  );
}

/** The matches in play, live, over all the pairings and their results. */
function RoundInPlay({ tournament }: TournamentProps): JSX.Element {
  const { id, round, format, you } = tournament;
  // An arena's newest pairings are its last. Whole steps keep the address, and so the pairings, steady.
  const step = PAIRINGS_FETCHED / 2;
  const offset =
    format === 'arena' ? Math.max(0, Math.ceil(tournament.boards / step) * step - PAIRINGS_FETCHED) : 0;
  const input = { id, round: String(round), offset };
  const answer = useApi('tournaments/:id/rounds/:round', input, { on: useCalmVersion(tournament) });
  const pairings = answer?.ok ? answer.value.boards : [];
  const live = pairings.filter(isInPlay);
  const perPage = live.length > 0 ? PAIRINGS_UNDER_LIVE : PAIRINGS_A_PAGE;
  const playing = usePaging(live, LIVE_A_PAGE).shown;
  const listed = usePaging(format === 'arena' ? pairings.slice(-perPage) : pairings, perPage).shown;
  const isFinale = pairings.length <= 2 && live.length === pairings.length;
  // This browser's own match would arrive as its player sees it, secret and all.
  const isPublic = ({ entrants }: PairingView): boolean => !you || !entrants.includes(you.entrant);
  return (
    <div class={isFinale ? 'screen-round finale' : 'screen-boards'}>
      <div class="screen-live" hidden={live.length === 0} inert>
        {playing.map((pairing) =>
          pairing.match !== null && isPublic(pairing) ? (
            <LiveBoard key={pairing.match} id={pairing.match} />
          ) : (
            <Pairing key={pairing.board} pairing={pairing} />
          ),
        )}
      </div>
      <div class={live.length > 0 ? 'screen-pairings' : 'screen-pairings alone'}>
        {listed.map((pairing) => (
          <Pairing key={pairing.board} pairing={pairing} />
        ))}
      </div>
    </div>
  );
}

function Screen(followed: Followed): JSX.Element {
  const { tournament } = followed;
  const { name, status, round, entered, total, hasRoster } = tournament;
  const code = useCode(tournament);
  const stage = stageLabel(tournament);
  useTitle(name);
  useLayoutEffect(() => {
    document.documentElement.classList.add('projecting');
    return () => document.documentElement.classList.remove('projecting');
  }, []);

  return (
    <div class={`stage screen ${status}`}>
      <div class="screen-head">
        <div>
          <h1 translate={false}>
            <bdi>{name}</bdi>
          </h1>
          <div class="screen-stage">
            <b>{stage}</b> <Progress {...followed} />
          </div>
        </div>
        {status === 'running' && takesEntries(tournament) && code !== undefined && <HowToEnter code={code} />}
      </div>
      {status === 'open' ? (
        <div class="screen-lobby">
          {code !== undefined && <HowToEnter code={code} />}
          <h2>
            {hasRoster
              ? t('{count} of {total} are here', { count: entered, total })
              : t('{count, plural, one {# entrant} other {# entrants}}', { count: entered })}
          </h2>
          <Arrivals tournament={tournament} />
        </div>
      ) : (
        <div class="screen-body">
          {status === 'over' ? (
            <Winners tournament={tournament} />
          ) : (
            <RoundInPlay key={round} tournament={tournament} />
          )}
          {round > 0 && <Leaders key={`${status} ${round}`} tournament={tournament} />}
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

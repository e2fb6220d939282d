import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { PairingView } from '../../../../shared/protocol/tournaments.ts';
import { otherSeat, SEATS, type Pair } from '../../../../shared/seat.ts';
import { findGame } from '../../../games/registry.ts';
import type { MiniScreens } from '../../../kit/game/screens.ts';
import { useApi } from '../../../kit/ui/use-api.ts';
import { useModule } from '../../../kit/ui/use-module.ts';
import { LiveBoard } from '../../matches/live-board.tsx';
import { useMatch } from '../../matches/use-match.ts';
import { pointsLabel } from '../labels.ts';
import { isInPlay, kindLabel } from '../results/pairing-list.tsx';
import { useCalmVersion, type TournamentProps } from '../use-tournament.ts';
import { WholeName } from './whole-name.tsx';

const PAGE_MS = 8000;
const LIVE_A_PAGE = 3;
const PAIRINGS_UNDER_LIVE = 6;
/** Forty names and a bye. */
const PAIRINGS_A_PAGE = 21;
/** The most pairings that one answer holds. */
const PAIRINGS_FETCHED = 1000;

/** The items in turn, a page at a time, for ever. */
function usePaging<Item>(items: readonly Item[], size: number): Item[] {
  const pages = Math.max(1, Math.ceil(items.length / size));
  const [turned, setTurned] = useState(0);
  const page = turned < pages ? turned : 0;
  useEffect(() => {
    if (pages === 1) return;
    const timer = setTimeout(() => setTurned((page + 1) % pages), PAGE_MS);
    return () => clearTimeout(timer);
  }, [page, pages === 1]);
  return items.slice(page * size, (page + 1) * size);
}

/** Two names. Each fills with colour as its player nears a win, and the winner's turns gold. */
function Pairing({ pairing, shares }: { pairing: PairingView; shares?: Pair<number> }): JSX.Element {
  const { entrants, names, points } = pairing;
  return (
    <div class="screen-pairing">
      {SEATS.map((seat) => {
        const entrant = entrants[seat];
        const lead = points ?? shares;
        const leads = lead && lead[seat] > lead[otherSeat(seat)];
        return (
          <p
            key={seat}
            class={`name-bar side-${seat} ${!leads ? '' : points ? 'won' : 'ahead'}`}
            style={{ '--share': String(shares?.[seat] ?? 0) }}
          >
            {entrant === null ? (
              <small class="muted">{kindLabel(pairing)}</small>
            ) : (
              <>
                <WholeName entrant={entrant} name={names[seat] ?? ''} />{' '}
                {points && <b>{pointsLabel(points[seat])}</b>}
              </>
            )}
          </p>
        );
      })}
    </div>
  );
}

function FollowedPairing({
  pairing,
  id,
  mini,
}: {
  pairing: PairingView;
  id: string;
  mini: MiniScreens;
}): JSX.Element {
  const seen = useMatch(id, true);
  const { state = null, options, turn } = seen?.ok ? seen.value.match : {};
  const shares = useMemo(() => (state === null ? undefined : mini.progress?.(state, options)), [turn]);
  return <Pairing pairing={pairing} shares={shares} />;
}

/** All the pairings, with how each stands. A final, and a game that cannot say who is ahead, has live boards. */
export function RoundInPlay({ tournament }: TournamentProps): JSX.Element {
  const { id, round, format, you } = tournament;
  // An arena's newest pairings are its last. Whole steps keep the address, and so the pairings, steady.
  const step = PAIRINGS_FETCHED / 2;
  const offset =
    format === 'arena' ? Math.max(0, Math.ceil(tournament.boards / step) * step - PAIRINGS_FETCHED) : 0;
  const input = { id, round: String(round), offset };
  const answer = useApi('tournaments/:id/rounds/:round', input, { on: useCalmVersion(tournament) });
  const game = findGame(tournament.game);
  const mini = useModule(game?.extras?.loadMini, game);
  const pairings = answer?.ok ? answer.value.boards : [];
  const live = pairings.filter(isInPlay);
  const isFinale = pairings.length <= 2 && live.length === pairings.length;
  const boards = usePaging(isFinale || (mini && !mini.progress) ? live : [], LIVE_A_PAGE);
  const perPage = boards.length > 0 ? PAIRINGS_UNDER_LIVE : PAIRINGS_A_PAGE;
  const current = live.length > 0 && boards.length === 0 ? live : pairings.slice(-perPage);
  const listed = usePaging(format === 'arena' ? current : pairings, perPage);
  // This browser's own match would arrive as its player sees it, secret and all.
  const matchOf = (pairing: PairingView): string | null =>
    isInPlay(pairing) && !(you && pairing.entrants.includes(you.entrant)) ? pairing.match : null;

  return (
    <div class={isFinale ? 'screen-round finale' : 'screen-round'}>
      <div class="screen-live" hidden={boards.length === 0} inert>
        {boards.map((pairing) => {
          const match = matchOf(pairing);
          return match ? (
            <LiveBoard key={match} id={match} />
          ) : (
            <Pairing key={pairing.board} pairing={pairing} />
          );
        })}
      </div>
      <div class={boards.length === 0 && listed.length <= 10 ? 'screen-pairings few' : 'screen-pairings'}>
        {listed.map((pairing) => {
          const match = matchOf(pairing);
          return match && mini?.progress && !isFinale ? (
            <FollowedPairing key={match} id={match} {...{ pairing, mini }} />
          ) : (
            <Pairing key={pairing.board} pairing={pairing} />
          );
        })}
      </div>
    </div>
  );
}

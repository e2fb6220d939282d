import type { JSX } from 'preact';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import type { Seat } from '../../../shared/seat.ts';
import { findGame } from '../../games/registry.ts';
import type { MiniScreens } from '../../kit/game/screens.ts';
import { t } from '../../kit/i18n/text.ts';
import { useModule } from '../../kit/ui/use-module.ts';
import { ratingLabel } from './labels.ts';
import { Name, seatNames } from '../../kit/shell/names.tsx';
import { useMatch } from './use-match.ts';

interface SeatLineProps {
  match: MatchView | undefined;
  seat: Seat;
  screens: MiniScreens | undefined;
}

function SeatLine({ match, seat, screens }: SeatLineProps): JSX.Element {
  const { player, rating } = match?.seats[seat] ?? {};
  if (!match || !player) return <div class="live-seat" />;
  const { result, seats } = match;
  return (
    <div class="live-seat">
      <Name player={player} among={seats.map((each) => each.player)} rating={rating && ratingLabel(rating)} />
      {result?.winner === seat && <span class="tag gold">{t('Won')}</span>}
      {result?.winner === null && seat === 0 && seats.length > 1 && (
        <span class="tag">
          {t(result.reason === 'aborted' ? 'Aborted' : result.reason === 'forfeit' ? 'No winner' : 'Draw')}
        </span>
      )}
      {!result && match.state !== null && screens?.SeatNote && (
        <span class="seat-notes muted small">
          <screens.SeatNote match={match} names={seatNames(seats)} seat={seat} />
        </span>
      )}
    </div>
  );
}

/** Follows a match, and draws it small between its players' names. It has its full size before the first view. */
export function LiveBoard({ id, isPreview }: { id: string; isPreview?: boolean }): JSX.Element {
  const seen = useMatch(id, isPreview);
  const match = seen?.ok ? seen.value.match : undefined;
  const game = match && findGame(match.game);
  const screens = useModule(game?.extras?.loadMini, game);
  return (
    <a class="live-board" href={`m/${id}`}>
      <span class="visually-hidden">{t('Watch')}</span>
      <SeatLine match={match} seat={0} screens={screens} />
      <div class="live-square" aria-hidden="true">
        <div>
          {match && match.state !== null && screens ? (
            <screens.Mini key={match.id} match={match} names={seatNames(match.seats)} frame={match.state} />
          ) : (
            game && <game.Icon />
          )}
        </div>
      </div>
      <SeatLine match={match} seat={1} screens={screens} />
    </a>
  );
}

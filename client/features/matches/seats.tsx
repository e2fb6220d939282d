import type { JSX } from 'preact';
import type { GameScreens } from '../../kit/game/screens.ts';
import { sidesOf } from '../../kit/game/sides.ts';
import { seatNames } from '../../kit/shell/names.tsx';
import { SeatCard } from './seat-card.tsx';
import type { Seen } from './use-match.ts';

export function Seats({ extras, ...seen }: Seen & Pick<GameScreens, 'extras'>): JSX.Element {
  const { match } = seen;
  const isFacing = extras?.isFacing === true;
  return (
    <div class={match.result ? 'seats' : 'seats running'}>
      {sidesOf(isFacing ? match.you : null, match.seats.length).map((seat, side) => (
        <SeatCard key={seat} {...seen} seat={seat} side={isFacing ? side : 0}>
          {match.state !== null && extras?.SeatNote && (
            <extras.SeatNote match={match} names={seatNames(match.seats)} seat={seat} />
          )}
        </SeatCard>
      ))}
    </div>
  );
}

import type { JSX } from 'preact';
import type { GomokuOptions } from '../../../shared/games/gomoku/options.ts';
import { colourOfSeat } from '../../../shared/games/gomoku/phase.ts';
import type { GomokuView } from '../../../shared/games/gomoku/state.ts';
import type { Seat } from '../../../shared/seat.ts';
import { t } from '../../kit/i18n/text.ts';
import type { FrameProps, MatchProps } from '../../kit/game/screens.ts';
import { Drawing } from './drawing.tsx';
import './gomoku.css';
import { COLOUR_NAMES } from './messages.ts';
import { StoneIcon } from './stone-icon.tsx';

export function SeatNote({
  match,
  seat,
}: MatchProps<GomokuView, GomokuOptions> & { seat: Seat }): JSX.Element | null {
  const colour = match.state && colourOfSeat(match.state, seat);
  return (
    colour && (
      <span class="gomoku-note">
        <StoneIcon colour={colour} />
        <span class="gomoku-colour-name">{t(COLOUR_NAMES[colour])}</span>
      </span>
    )
  );
}

export function Mini({ match, frame }: FrameProps<GomokuView, GomokuOptions>): JSX.Element {
  return (
    <div class="gomoku-board gomoku-mini">
      <Drawing size={match.options.size} moves={frame.moves} line={frame.line} isBare />
    </div>
  );
}

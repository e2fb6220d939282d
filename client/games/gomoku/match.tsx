import type { JSX } from 'preact';
import type { GomokuOptions } from '../../../shared/games/gomoku/options.ts';
import { colourOfSeat } from '../../../shared/games/gomoku/phase.ts';
import type { GomokuAction, GomokuView } from '../../../shared/games/gomoku/state.ts';
import type { Seat } from '../../../shared/seat.ts';
import { useText } from '../../i18n/use-text.ts';
import { useModule } from '../../shell/use-module.ts';
import type { FrameProps, MatchProps, PlayProps, ReviewProps } from '../screens.ts';
import { describeLastStone } from './commentary.ts';
import { Drawing } from './drawing.tsx';
import { COLOUR_NAMES } from './messages.ts';
import { StoneIcon } from './stone-icon.tsx';
import { Table } from './table.tsx';

export function Play({
  match,
  state,
  names,
  act,
  leave,
}: PlayProps<GomokuView, GomokuOptions, GomokuAction>): JSX.Element {
  return (
    <Table
      options={match.options}
      position={state}
      turn={match.turn}
      names={names}
      seat={match.you}
      isOver={match.status === 'over'}
      canUndo={match.you !== null && state.canUndo[match.you]}
      act={act}
      onLeave={leave}
    />
  );
}

export function SeatNote({
  match,
  seat,
}: MatchProps<GomokuView, GomokuOptions> & { seat: Seat }): JSX.Element | null {
  const t = useText();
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

export function Frame({ match, frame }: FrameProps<GomokuView, GomokuOptions>): JSX.Element {
  const t = useText();
  const { size } = match.options;
  return (
    <figure class="gomoku-table gomoku-frame">
      <div class="gomoku-board">
        <Drawing
          size={size}
          moves={frame.moves}
          line={frame.line}
          forbidden={frame.forbidden}
          numberedFrom={0}
        />
      </div>
      <figcaption class="centred muted" aria-live="polite">
        {describeLastStone(t, size, frame)}
      </figcaption>
    </figure>
  );
}

export function Mini({ match, frame }: FrameProps<GomokuView, GomokuOptions>): JSX.Element {
  return (
    <div class="gomoku-board gomoku-mini">
      <Drawing size={match.options.size} moves={frame.moves} line={frame.line} isBare />
    </div>
  );
}

/** Loaded on demand, so that playing needs none of it. */
export function Review(props: ReviewProps<GomokuView, GomokuOptions>): JSX.Element {
  const loaded = useModule(() => import('./match-review.tsx'), null);
  return <>{loaded && <loaded.MatchReview {...props} />}</>;
}

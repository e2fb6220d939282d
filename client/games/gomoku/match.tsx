import type { JSX } from 'preact';
import type { GomokuOptions } from '../../../shared/games/gomoku/options.ts';
import type { GomokuAction, GomokuView } from '../../../shared/games/gomoku/state.ts';
import { useModule } from '../../kit/ui/use-module.ts';
import type { FrameProps, PlayProps, ReviewProps } from '../../kit/game/screens.ts';
import { describeLastStone } from './commentary.ts';
import { Drawing } from './drawing.tsx';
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

export function Frame({ match, frame }: FrameProps<GomokuView, GomokuOptions>): JSX.Element {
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
        {describeLastStone(size, frame)}
      </figcaption>
    </figure>
  );
}

/** Loaded on demand, so that playing needs none of it. */
export function Review(props: ReviewProps<GomokuView, GomokuOptions>): JSX.Element {
  const loaded = useModule(() => import('./match-review.tsx'), null);
  return <>{loaded && <loaded.MatchReview {...props} />}</>;
}

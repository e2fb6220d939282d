import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { colourAt, colourOfMove, type Point } from '../../../shared/games/gomoku/board.ts';
import type { GomokuOptions } from '../../../shared/games/gomoku/options.ts';
import { nextColour, phaseOf, seatToMove } from '../../../shared/games/gomoku/phase.ts';
import type { GomokuAction, Position } from '../../../shared/games/gomoku/state.ts';
import type { Decision, Refusal } from '../../../shared/protocol/errors.ts';
import type { Pair, Seat } from '../../../shared/seat.ts';
import { useDevice } from '../../device/device.ts';
import type { Translations } from '../../i18n/catalogue.ts';
import { ERRORS } from '../../i18n/errors.ts';
import { useText } from '../../i18n/use-text.ts';
import { Board } from './board.tsx';
import { describeLastStone, useCommentary } from './commentary.ts';
import { COLOUR_NAMES, ILLEGAL_MOVES, MESSAGES } from './messages.ts';
import { StoneIcon } from './stone-icon.tsx';
import { Swap2Guide } from './swap2-guide.tsx';

interface TableProps {
  options: GomokuOptions;
  position: Position;
  turn: number;
  names: Pair<string>;
  /** The seat that this screen plays for now; `null` for a spectator. */
  seat: Seat | null;
  isOver: boolean;
  canUndo: boolean;
  /** Replaces the usual line above the board. */
  headline?: string;
  act: (action: GomokuAction) => Promise<Decision<unknown>>;
  onLeave: () => void;
  /** More buttons for the line above the board. */
  children?: ComponentChildren;
}

function explain({ code, reason }: Refusal): Translations {
  return Object.entries(ILLEGAL_MOVES).find(([known]) => known === reason)?.[1] ?? ERRORS[code];
}

/** The board and all that goes with it, the same online and on one device. */
export function Table(props: TableProps): JSX.Element {
  const { options, position, turn, names, seat, isOver, canUndo } = props;
  const t = useText();
  const { announce } = useDevice();
  // Both belong to one turn, and lapse with it.
  const [sent, setSent] = useState<{ turn: number; action: GomokuAction } | null>(null);
  const [refused, setRefused] = useState<{ turn: number; message: Translations } | null>(null);
  useCommentary(options.size, position, names);

  const isPlaying = seat !== null && !isOver;
  const isActor = isPlaying && seat === seatToMove(position);
  const pending = isPlaying && sent?.turn === turn ? sent.action : null;
  const problem = isPlaying && refused?.turn === turn ? refused.message : null;

  function complain(message: Translations): void {
    setRefused({ turn, message });
    announce(t(message));
  }

  function send(action: GomokuAction): void {
    if (!isPlaying || pending) return;
    setSent({ turn, action });
    setRefused(null);
    void props.act(action).then((decision) => {
      setSent((latest) => (latest?.action === action ? null : latest));
      if (!decision.ok) complain(explain(decision.error));
    });
  }

  function place(point: Point): void {
    if (!isPlaying) return;
    if (!isActor) complain(ERRORS.wrong_turn);
    else if (colourAt(position.moves, point)) complain(ILLEGAL_MOVES.occupied);
    else send({ type: 'place', x: point[0], y: point[1] });
  }

  const undo = (): void => send({ type: 'undo' });
  const colour = isOver ? colourOfMove(position.moves.length - 1) : nextColour(position);
  const isChoosing = phaseOf(position) === 'choose';
  const usualLine =
    isOver || isChoosing
      ? describeLastStone(t, options.size, position)
      : t(position.black === null ? MESSAGES.nextStone : MESSAGES.toMove, t(COLOUR_NAMES[colour]));

  return (
    <div class="gomoku-table">
      {!isOver && (
        <Swap2Guide
          position={position}
          names={names}
          isActor={isActor}
          onChoose={(chosen) => send({ type: 'choose', colour: chosen })}
        />
      )}
      <div class="gomoku-bar">
        {problem ? (
          <p class="gomoku-problem">{t(problem)}</p>
        ) : (
          <p class="gomoku-turn">
            {!isChoosing && (!isOver || position.line) && <StoneIcon colour={colour} />}
            {props.headline ?? usualLine}
          </p>
        )}
        {isPlaying && options.undo && (
          <button type="button" class="button" aria-disabled={!canUndo} onClick={undo}>
            {t(MESSAGES.undo)}
          </button>
        )}
        {props.children}
      </div>
      <Board
        options={options}
        position={position}
        isPlaying={isPlaying}
        canPlace={isActor && !isChoosing && !pending}
        pending={pending?.type === 'place' ? [pending.x, pending.y] : null}
        onPlace={place}
        onUndo={undo}
        onLeave={props.onLeave}
      />
    </div>
  );
}

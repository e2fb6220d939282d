import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { colourAt, colourOfMove, type Point } from '../../../shared/games/gomoku/board.ts';
import { pointName } from '../../../shared/games/gomoku/notation/names.ts';
import type { GomokuOptions } from '../../../shared/games/gomoku/options.ts';
import { mayChoose, nextColour, phaseOf, seatToMove } from '../../../shared/games/gomoku/phase.ts';
import { foulOf } from '../../../shared/games/gomoku/renju.ts';
import type { GomokuAction, Position } from '../../../shared/games/gomoku/state.ts';
import type { Decision, Refusal } from '../../../shared/protocol/errors.ts';
import type { Pair, Seat } from '../../../shared/seat.ts';
import { useDevice } from '../../kit/device/device.ts';
import { formatList } from '../../kit/i18n/lists.ts';
import { t, type Message } from '../../kit/i18n/text.ts';
import { ERRORS } from '../../kit/i18n/errors.ts';
import { useSettled } from '../../kit/ui/use-settled.ts';
import { Board } from './board.tsx';
import { changesBetween } from './changes.ts';
import { describeLastStone, useCommentary } from './commentary.ts';
import { COLOUR_NAMES, FOULS, ILLEGAL_MOVES } from './messages.ts';
import { StoneIcon } from './stone-icon.tsx';
import { ColourButtons, Swap2Guide } from './swap2-guide.tsx';

interface TableProps {
  options: GomokuOptions;
  position: Position;
  turn: number;
  names: Pair<string>;
  /** The seat that this screen plays for now; `null` for a spectator. */
  seat: Seat | null;
  isOver: boolean;
  canUndo: boolean;
  /** Both players read this screen, so it names whoever is to act. */
  isShared?: boolean;
  /** Replaces the usual line above the board. */
  headline?: string;
  act: (action: GomokuAction) => Promise<Decision<unknown>>;
  onLeave: () => void;
  /** More buttons for the line above the board. */
  children?: ComponentChildren;
}

function explain({ code, reason }: Refusal): Message {
  return Object.entries(ILLEGAL_MOVES).find(([known]) => known === reason)?.[1] ?? ERRORS[code];
}

/** The stones that the last change took back, even if the same change brought others. */
function useTakenBack({ moves }: Position, turn: number): readonly Point[] {
  const shown = useRef(moves);
  return useMemo(() => {
    const { removed } = changesBetween(shown.current, moves);
    shown.current = moves;
    return removed;
  }, [turn]);
}

/** The board and all that goes with it, the same online and on one device. */
export function Table(props: TableProps): JSX.Element {
  const { options, position, turn, names, seat, isOver, canUndo } = props;
  const { announce } = useDevice();
  // Both belong to one turn, and lapse with it.
  const [sent, setSent] = useState<{ turn: number; action: GomokuAction } | null>(null);
  const [refused, setRefused] = useState<{ turn: number; message: Message } | null>(null);
  // On a new board Undo stands where Play again was just pressed.
  const isSettled = useSettled();
  useCommentary(options.size, position, names);
  const takenBack = useTakenBack(position, turn);

  const isPlaying = seat !== null && !isOver;
  const isActor = isPlaying && seat === seatToMove(position);
  const pending = isPlaying && sent?.turn === turn ? sent.action : null;
  const problem = isPlaying && refused?.turn === turn ? refused.message : null;

  function complain(message: Message): void {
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
    if (!isActor) return complain(ERRORS.wrong_turn);
    if (colourAt(position.moves, point)) return complain(ILLEGAL_MOVES.occupied);
    const foul = position.forbidden?.length ? foulOf(options.size, position.moves, point) : null;
    if (foul) complain(FOULS[foul]);
    else send({ type: 'place', x: point[0], y: point[1] });
  }

  const undo = (): void => send({ type: 'undo' });
  const colour = isOver ? colourOfMove(position.moves.length - 1) : nextColour(position);
  const offersColours = isActor && mayChoose(position);
  const isChoosing = phaseOf(position) === 'choose';
  const usualLine =
    isOver || isChoosing
      ? describeLastStone(options.size, position)
      : t(position.black === null ? 'Next stone: {colour}' : '{colour} to move', {
          colour: t(COLOUR_NAMES[colour]),
        });

  return (
    <div class="gomoku-table">
      {!isOver && options.opening === 'swap2' && (
        <Swap2Guide {...{ position, names }} isActor={isActor && !props.isShared} />
      )}
      <div class="gomoku-bar">
        {offersColours ? (
          <ColourButtons onChoose={(chosen) => send({ type: 'choose', colour: chosen })} />
        ) : problem ? (
          <p class="gomoku-problem">{t(problem)}</p>
        ) : (
          <p class="gomoku-turn">
            {!isChoosing && (!isOver || position.line) && <StoneIcon colour={colour} />}
            <span>
              {props.headline ?? usualLine}
              {!isOver && takenBack.length > 0 && (
                <small class="gomoku-taken-back">
                  {t('{point} taken back', {
                    point: formatList(takenBack.map((point) => pointName(options.size, point))),
                  })}
                </small>
              )}
            </span>
          </p>
        )}
        {isPlaying && options.undo && !offersColours && (
          <button
            type="button"
            class="button"
            aria-disabled={!canUndo}
            onClick={() => (canUndo || isSettled) && undo()}
          >
            {t('Undo')}
          </button>
        )}
        {props.children}
      </div>
      <Board
        size={options.size}
        position={position}
        vacated={isOver ? [] : takenBack}
        isPlaying={isPlaying}
        canPlace={isActor && !isChoosing && !pending}
        pending={pending?.type === 'place' ? [pending.x, pending.y] : null}
        onPlace={place}
        match={{ hasUndo: options.undo, onUndo: undo, onLeave: props.onLeave }}
      />
    </div>
  );
}

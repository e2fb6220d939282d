import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { colourAt, isSamePoint, type Point } from '../../../shared/games/gomoku/board.ts';
import type { GomokuOptions } from '../../../shared/games/gomoku/options.ts';
import { nextColour } from '../../../shared/games/gomoku/phase.ts';
import type { Position } from '../../../shared/games/gomoku/state.ts';
import { useDevice } from '../../device/device.ts';
import { useText } from '../../i18n/use-text.ts';
import { isFreeKey } from '../../ui/keys.ts';
import { AimPad } from './aim-pad.tsx';
import { Drawing } from './drawing.tsx';
import { centreOf, pointAt, pointName } from './geometry.ts';
import { KeyLegend } from './key-legend.tsx';
import { commandOf, stepped, type Arrow } from './keys.ts';
import { COLOUR_NAMES, MESSAGES } from './messages.ts';

interface BoardProps {
  options: GomokuOptions;
  position: Position;
  /** A player in a match under way has the keys wherever the focus is. Others can still explore the board. */
  isPlaying: boolean;
  canPlace: boolean;
  /** A stone that is on its way to the server. */
  pending: Point | null;
  onPlace: (point: Point) => void;
  onUndo: () => void;
  onLeave: () => void;
}

/** The board with its three kinds of input: mouse, touch and keyboard. */
export function Board(props: BoardProps): JSX.Element {
  const { options, position, isPlaying, canPlace, pending, onPlace } = props;
  const { size } = options;
  const { moves } = position;
  const t = useText();
  const { announce } = useDevice();
  const legendId = useId();
  const element = useRef<HTMLDivElement>(null);
  // Safari's click events do not tell a finger from a mouse.
  const pointerType = useRef('mouse');
  const [cursor, setCursor] = useState<Point | null>(null);
  const [hovered, setHovered] = useState<Point | null>(null);

  const isOpen = (point: Point | null): point is Point => canPlace && !!point && !colourAt(moves, point);

  function aim(point: Point): void {
    const colour = colourAt(moves, point);
    setCursor(point);
    setHovered(null);
    announce(t(MESSAGES.point, pointName(size, point), t(colour ? COLOUR_NAMES[colour] : MESSAGES.empty)));
  }

  const origin = cursor ?? centreOf(size);
  const step = (arrow: Arrow): void => aim(stepped(size, origin, arrow));

  function placeAndPutAway(point: Point): void {
    if (isOpen(point)) setCursor(null);
    onPlace(point);
  }

  function pointUnder({ clientX, clientY }: MouseEvent): Point | null {
    const box = element.current?.getBoundingClientRect();
    return box ? pointAt(size, (clientX - box.left) / box.width, (clientY - box.top) / box.height) : null;
  }

  function onClick(event: MouseEvent): void {
    const point = pointUnder(event);
    if (!point || !isPlaying) return;
    if (pointerType.current === 'mouse' || (cursor && isSamePoint(cursor, point))) placeAndPutAway(point);
    else aim(point);
  }

  function onPointerMove(event: PointerEvent): void {
    const point = event.pointerType === 'mouse' ? pointUnder(event) : null;
    if (!point || !hovered || !isSamePoint(point, hovered)) setHovered(point);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const command = commandOf(event);
    if (!command || !isFreeKey(event)) return;
    if (command !== 'leave' && !isPlaying && event.target !== element.current) return;
    if (command === 'place' && event.target instanceof Element && event.target.closest('a, button, summary'))
      return;
    event.preventDefault();
    if (command === 'leave' || command === 'undo') {
      if (!event.repeat) (command === 'leave' ? props.onLeave : props.onUndo)();
      return;
    }
    element.current?.focus({ preventScroll: true });
    if (command !== 'place') step(command);
    // No stone goes where the player has not seen the cursor.
    else if (!cursor) aim(origin);
    else if (!event.repeat) onPlace(cursor);
  }

  useLayoutEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  const previewAt = pending ?? [hovered, cursor].find(isOpen);
  return (
    <>
      <div
        ref={element}
        class={isOpen(hovered) ? 'gomoku-board gomoku-pointing' : 'gomoku-board'}
        role="application"
        tabIndex={0}
        aria-label={t(MESSAGES.board, size)}
        aria-describedby={legendId}
        onPointerDown={(event) => (pointerType.current = event.pointerType)}
        onPointerMove={onPointerMove}
        onPointerLeave={() => setHovered(null)}
        onClick={onClick}
      >
        <Drawing
          size={size}
          moves={moves}
          line={position.line}
          cursor={cursor}
          preview={previewAt && { at: previewAt, colour: nextColour(position) }}
        />
      </div>
      {isPlaying && (
        <AimPad
          target={isOpen(cursor) ? pointName(size, cursor) : null}
          onStep={step}
          onPlace={() => placeAndPutAway(origin)}
        />
      )}
      <div class="gomoku-legend" hidden={!isPlaying}>
        <KeyLegend id={legendId} undo={options.undo} />
      </div>
    </>
  );
}

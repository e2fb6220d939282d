import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { colourAt, colourOfMove, isSamePoint, type Point } from '../../../shared/games/gomoku/board.ts';
import { pointName } from '../../../shared/games/gomoku/notation/names.ts';
import { foulOf } from '../../../shared/games/gomoku/renju.ts';
import type { Position } from '../../../shared/games/gomoku/state.ts';
import { useDevice } from '../../kit/device/device.ts';
import { t } from '../../kit/i18n/text.ts';
import { isFreeKey } from '../../kit/ui/keys.ts';
import { AimPad } from './aim-pad.tsx';
import { Drawing } from './drawing.tsx';
import { centreOf, frameOf, pointAt } from './geometry.ts';
import { KeyLegend } from './key-legend.tsx';
import { commandOf, stepped, type Arrow } from './keys.ts';
import { COLOUR_NAMES, FOULS } from './messages.ts';

interface BoardProps {
  size: number;
  position: Pick<Position, 'moves' | 'line' | 'forbidden'>;
  /** Those who are not can still explore the board. */
  isPlaying: boolean;
  canPlace: boolean;
  /** A stone that is on its way to the server. */
  pending?: Point | null;
  vacated?: readonly Point[];
  isNumbered?: boolean;
  onPlace: (point: Point) => void;
  /** In a match, a player has the keys wherever the focus is. Elsewhere the board needs the focus. */
  match?: { hasUndo: boolean; onUndo: () => void; onLeave: () => void };
}

/** A few words over a point, clear of the finger and inside the board. */
function Tip({ size, at: [x, y], words }: { size: number; at: Point; words: string }): JSX.Element {
  const { left, top, span } = frameOf(size);
  const across = (100 * (x - left)) / span;
  const isBelow = y < 3;
  const style = {
    left: `${across}%`,
    top: `${(100 * (y - top + (isBelow ? 1 : -1))) / span}%`,
    transform: `translate(${-across}%, ${isBelow ? 0 : -100}%)`,
  };
  return (
    <p class="gomoku-tip" style={style}>
      {words}
    </p>
  );
}

/** The board with its three kinds of input: mouse, touch and keyboard. */
export function Board(props: BoardProps): JSX.Element {
  const { size, position, isPlaying, canPlace, pending, onPlace, match } = props;
  const { moves, forbidden } = position;
  const { announce } = useDevice();
  const legendId = useId();
  const element = useRef<HTMLDivElement>(null);
  // Safari's click events do not tell a finger from a mouse.
  const pointerType = useRef('mouse');
  const [cursor, setCursor] = useState<Point | null>(null);
  const [hovered, setHovered] = useState<Point | null>(null);

  const isOpen = (point: Point | null): point is Point =>
    canPlace && !!point && !colourAt(moves, point) && !foulOn(point);

  function foulOn(point: Point): string | null {
    const foul = forbidden?.some((closed) => isSamePoint(closed, point)) && foulOf(size, moves, point);
    return foul ? t(FOULS[foul]) : null;
  }

  function aim(point: Point): void {
    const colour = colourAt(moves, point);
    setCursor(point);
    setHovered(null);
    announce(
      t('{point}, {content}', {
        point: pointName(size, point),
        content: foulOn(point) ?? t(colour ? COLOUR_NAMES[colour] : 'empty'),
      }),
    );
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
    if (!point) return;
    if (!isPlaying) setHovered(point);
    else if (pointerType.current === 'mouse' || (cursor && isSamePoint(cursor, point)))
      placeAndPutAway(point);
    else aim(point);
  }

  function onPointerMove(event: PointerEvent): void {
    const point = event.pointerType === 'mouse' ? pointUnder(event) : null;
    if (!point || !hovered || !isSamePoint(point, hovered)) setHovered(point);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const command = commandOf(event);
    if (!command || (match ? !isFreeKey(event) : command === 'leave' || command === 'undo')) return;
    if (command !== 'leave' && !isPlaying && event.target !== element.current) return;
    if (command === 'place' && event.target instanceof Element && event.target.closest('a, button, summary'))
      return;
    event.preventDefault();
    if (command === 'leave' || command === 'undo') {
      if (!event.repeat) (command === 'leave' ? match?.onLeave : match?.onUndo)?.();
      return;
    }
    element.current?.focus({ preventScroll: true });
    if (command !== 'place') step(command);
    // No stone goes where the player has not seen the cursor.
    else if (!cursor) aim(origin);
    else if (!event.repeat) onPlace(cursor);
  }

  useLayoutEffect(() => {
    if (!match) return;
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  const previewAt = pending ?? [hovered, cursor].find(isOpen);
  const aimed = hovered ?? cursor;
  const foul = aimed && foulOn(aimed);
  return (
    <>
      <div
        ref={element}
        class={isOpen(hovered) ? 'gomoku-board gomoku-pointing' : 'gomoku-board'}
        role="application"
        tabIndex={0}
        aria-label={t('Board, {size} by {size}', { size })}
        aria-describedby={legendId}
        onPointerDown={(event) => (pointerType.current = event.pointerType)}
        onPointerMove={onPointerMove}
        onPointerLeave={() => setHovered(null)}
        onClick={onClick}
        onKeyDown={(event) => match ?? (event.ctrlKey || event.metaKey || event.altKey || onKeyDown(event))}
      >
        <Drawing
          size={size}
          moves={moves}
          line={position.line}
          forbidden={forbidden}
          vacated={props.vacated}
          numberedFrom={props.isNumbered ? 0 : undefined}
          cursor={cursor}
          preview={previewAt && { at: previewAt, colour: colourOfMove(moves.length) }}
        />
        {foul && <Tip size={size} at={aimed} words={foul} />}
      </div>
      {isPlaying && (
        <AimPad
          target={isOpen(cursor) ? pointName(size, cursor) : null}
          onStep={step}
          onPlace={() => placeAndPutAway(origin)}
        />
      )}
      <div class="gomoku-legend" hidden={!isPlaying}>
        <KeyLegend id={legendId} undo={match?.hasUndo ?? false} leave={match !== undefined} />
      </div>
    </>
  );
}

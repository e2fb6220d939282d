import { useLayoutEffect, useRef } from 'preact/hooks';
import { colourOfMove, type Colour, type Point } from '../../../shared/games/gomoku/board.ts';
import { pointName } from '../../../shared/games/gomoku/notation/names.ts';
import type { Position } from '../../../shared/games/gomoku/state.ts';
import { otherSeat, type Pair } from '../../../shared/seat.ts';
import { useDevice } from '../../kit/device/device.ts';
import type { Tone } from '../../kit/device/speaker.ts';
import { t } from '../../kit/i18n/text.ts';
import { changesBetween } from './changes.ts';
import { COLOUR_NAMES } from './messages.ts';

/** A sharp click over a short wooden knock, a little higher for white. */
function stoneSound(colour: Colour): Tone[] {
  return [
    { hz: 2100, ms: 18, wave: 'square', volume: 0.05 },
    { hz: colour === 'black' ? 340 : 400, ms: 90, wave: 'triangle', volume: 0.35 },
  ];
}

const UNDO_SOUND: Tone[] = [
  { hz: 440, ms: 70, volume: 0.12 },
  { hz: 330, ms: 90, delayMs: 60, volume: 0.12 },
];

function describeStone(size: number, point: Point, index: number): string {
  return t('Move {number}: {colour} {point}', {
    number: index + 1,
    colour: t(COLOUR_NAMES[colourOfMove(index)]),
    point: pointName(size, point),
  });
}

export function describeLastStone(size: number, { moves }: Pick<Position, 'moves'>): string {
  const last = moves[moves.length - 1];
  return last ? describeStone(size, last, moves.length - 1) : t('Empty board');
}

/** Sounds and announces whatever changed since the position before. */
export function useCommentary(size: number, position: Position, names: Pair<string>): void {
  const { announce, play } = useDevice();
  const shown = useRef(position);

  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = position;
    const { moves, black, line } = position;
    const { kept, removed, added } = changesBetween(before.moves, moves);
    const news = [
      ...removed.map((point) => t('{point} taken back', { point: pointName(size, point) })),
      ...added.map((point, index) => describeStone(size, point, kept + index)),
    ];
    if (before.black === null && black !== null) {
      news.push(
        t('{black} has black, and {white} has white.', {
          black: names[black],
          white: names[otherSeat(black)],
        }),
      );
    }
    const [from, to] = [line?.[0], line?.[line.length - 1]];
    if (from && to && !before.line)
      news.push(
        t('Winning line from {from} to {to}', { from: pointName(size, from), to: pointName(size, to) }),
      );

    if (news.length > 0) announce(news.join('. '));
    if (added.length > 0) play(stoneSound(colourOfMove(moves.length - 1)));
    else if (removed.length > 0) play(UNDO_SOUND);
  }, [position]);
}

import { pointName } from '../../../shared/games/gomoku/notation/names.ts';
import type { GomokuOptions } from '../../../shared/games/gomoku/options.ts';
import { colourOfSeat, seatToMove } from '../../../shared/games/gomoku/phase.ts';
import type { GomokuView } from '../../../shared/games/gomoku/state.ts';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { otherSeat } from '../../../shared/seat.ts';
import { formatList } from '../../kit/i18n/lists.ts';
import { t } from '../../kit/i18n/text.ts';
import type { StepLabel } from '../../kit/game/screens.ts';
import { changesBetween } from './changes.ts';
import { TAKES_COLOUR } from './messages.ts';

/** A live view holds only the stones that stayed, so these steps have no undos. */
export function history(state: GomokuView): GomokuView[] {
  const { moves, black, opener, chosenAfter = -1 } = state;
  const after = (stones: number, isChosen: boolean): GomokuView => ({
    moves: moves.slice(0, stones),
    black: isChosen ? black : null,
    opener,
    line: null,
    canUndo: [false, false],
  });
  const steps = Array.from({ length: moves.length + 1 }, (_, stones) =>
    stones === chosenAfter
      ? [after(stones, false), after(stones, true)]
      : [after(stones, stones > chosenAfter)],
  ).flat();
  return [...steps.slice(0, -1), state];
}

export function stepLabel(
  before: GomokuView,
  after: GomokuView,
  { options }: MatchView<GomokuView, GomokuOptions>,
): StepLabel {
  const seat = seatToMove(before);
  const { added, removed } = changesBetween(before.moves, after.moves);
  const names = formatList([...added, ...removed].map((point) => pointName(options.size, point)));
  // An undo of one stone comes while the opponent is to move.
  if (removed.length > 0)
    return {
      seat: removed.length === 1 ? otherSeat(seat) : seat,
      number: null,
      text: `${t('Undo')} ${names}`,
    };
  const colour = colourOfSeat(after, seat);
  if (added.length === 0 && colour) return { seat, number: null, text: t(TAKES_COLOUR[colour]) };
  return { seat, number: after.moves.length, text: names };
}

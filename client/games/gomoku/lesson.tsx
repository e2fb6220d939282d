import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { colourOfMove, type Point } from '../../../shared/games/gomoku/board.ts';
import type { Appraisal, Moment } from '../../../shared/games/gomoku/moments.ts';
import { pointName } from '../../../shared/games/gomoku/notation/names.ts';
import { faultOf } from '../../../shared/games/gomoku/notation/read.ts';
import type { BoardRules } from '../../../shared/games/gomoku/notation/tree.ts';
import { boardOf } from '../../../shared/games/gomoku/rules.ts';
import { msg, t } from '../../kit/i18n/text.ts';
import { Dialog } from '../../kit/ui/dialog.tsx';
import { Board } from './board.tsx';
import { describeLastStone } from './commentary.ts';
import { Drawing } from './drawing.tsx';
import { COLOUR_NAMES } from './messages.ts';
import type { Reviews } from './reviews.ts';
import { describeFault } from './study-messages.ts';

interface SequenceProps {
  rules: BoardRules;
  from: readonly Point[];
  win: readonly Point[];
}

function Sequence({ rules, from, win }: SequenceProps): JSX.Element {
  const [count, setCount] = useState(1);
  const board = boardOf(rules, [...from, ...win.slice(0, count)]);
  const step = (by: number): void => setCount(Math.max(0, Math.min(win.length, count + by)));
  return (
    <div
      class="stack"
      onKeyDown={({ key }) => step(Number(key === 'ArrowRight') - Number(key === 'ArrowLeft'))}
    >
      <p class="gomoku-verdict" role="status">
        {describeLastStone(rules.size, board)}
      </p>
      <div class="gomoku-board">
        <Drawing size={rules.size} {...board} numberedFrom={from.length} />
      </div>
      <div class="even">
        <button type="button" class="button" aria-disabled={count === 0} onClick={() => step(-1)}>
          {t('Back')}
        </button>
        <button
          type="button"
          class="button primary"
          aria-disabled={count === win.length}
          onClick={() => step(1)}
        >
          {t('Next')}
        </button>
      </div>
    </div>
  );
}

interface Verdict {
  words: string;
  /** The stone that solved it. */
  found?: Point;
}

function judge(after: Appraisal | null, seeksWin: boolean, point: Point, name: string): Verdict {
  if (!after) return { words: t('The review could not run. Reload the page to try again.') };
  if (after.isLost) return { words: t('Yes! {point} wins by force.', { point: name }), found: point };
  if (after.win) return { words: t('{point} loses by force. Try another point.', { point: name }) };
  return seeksWin
    ? { words: t('The review finds no forced win after {point}. Try another point.', { point: name }) }
    : { words: t('Good: the review finds no forced win against {point}.', { point: name }), found: point };
}

interface PuzzleProps {
  reviews: Reviews;
  rules: BoardRules;
  from: readonly Point[];
  /** The first stone of a proved win, if it is a win that is sought. */
  answer: Point | undefined;
}

function Puzzle({ reviews, rules, from, answer }: PuzzleProps): JSX.Element {
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  const latest = useRef<Point | null>(null);

  async function attempt(point: Point): Promise<void> {
    latest.current = point;
    const name = pointName(rules.size, point);
    const fault = faultOf(rules, from, point);
    if (fault) return setVerdict({ words: describeFault(fault) });
    if (String(point) === String(answer))
      return setVerdict({ words: t('Yes! {point} wins by force.', { point: name }), found: point });
    setVerdict({ words: t('Checking…') });
    const after = await reviews.appraise(rules, [...from, point]);
    if (latest.current === point) setVerdict(judge(after, answer !== undefined, point, name));
  }

  const found = verdict?.found;
  return (
    <div class="stack">
      <p class={found ? 'gomoku-verdict gomoku-solved' : 'gomoku-verdict'} role="status">
        {verdict?.words}
      </p>
      <Board
        size={rules.size}
        position={boardOf(rules, found ? [...from, found] : from)}
        isPlaying
        canPlace={!found}
        onPlace={(point) => found ?? void attempt(point)}
      />
    </div>
  );
}

interface LessonProps {
  reviews: Reviews;
  rules: BoardRules;
  moves: readonly Point[];
  moment: Moment;
  isPuzzle: boolean;
  onReveal: () => void;
  onClose: () => void;
}

/** One turning point on a board of its own: the win to step through, or the move to find. */
export function Lesson({
  reviews,
  rules,
  moves,
  moment,
  isPuzzle,
  onReveal,
  onClose,
}: LessonProps): JSX.Element {
  const headingId = useId();
  const { kind, index, win, defence } = moment;
  const beforeWin = moves.slice(0, kind === 'missed' ? index : index + 1);
  // Where the review knows no defence, there may be none to find, so the player takes the winner's side.
  const from = isPuzzle && defence ? moves.slice(0, index) : beforeWin;
  const heading = !isPuzzle
    ? msg('{colour} wins by force. This is one line of it.')
    : defence
      ? msg('{colour} to move. Find a defence.')
      : msg('{colour} to move. Find the forced win.');
  return (
    <Dialog labelledBy={headingId} onClose={onClose} variant="gomoku-dialog">
      <div class="stack gomoku-lesson">
        <h2 id={headingId}>{t(heading, { colour: t(COLOUR_NAMES[colourOfMove(from.length)]) })}</h2>
        {isPuzzle ? (
          <Puzzle {...{ reviews, rules, from }} answer={defence ? undefined : win[0]} />
        ) : (
          <Sequence {...{ rules, from, win }} />
        )}
        <div class="even">
          {isPuzzle && (
            <button type="button" class="button" onClick={onReveal}>
              {t('Show the win')}
            </button>
          )}
          <button type="button" class="button quiet" onClick={onClose}>
            {t('Close')}
          </button>
        </div>
      </div>
    </Dialog>
  );
}

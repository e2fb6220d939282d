import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { colourOfMove, type Point } from '../../../shared/games/gomoku/board.ts';
import { Unreadable } from '../../../shared/games/gomoku/notation/faults.ts';
import { checkStudy, faultOf } from '../../../shared/games/gomoku/notation/read.ts';
import {
  mainLine,
  MAX_BRANCHES,
  pathsOf,
  repliesTo,
  resized,
  withMainLine,
  withoutPath,
  withPath,
  type Study,
} from '../../../shared/games/gomoku/notation/tree.ts';
import { MAX_SIZE, MIN_SIZE, RULES } from '../../../shared/games/gomoku/options.ts';
import { boardOf } from '../../../shared/games/gomoku/rules.ts';
import { useDevice } from '../../kit/device/device.ts';
import { t } from '../../kit/i18n/text.ts';
import { StepButtons } from '../../kit/game/steps.tsx';
import { RangeField, SelectField, SwitchField } from '../../kit/ui/fields.tsx';
import { useSettled } from '../../kit/ui/use-settled.ts';
import { Advice } from './advice.tsx';
import { Board } from './board.tsx';
import { changesBetween } from './changes.ts';
import { describeLastStone } from './commentary.ts';
import { ExportCard, ImportCard } from './files.tsx';
import { GameReview } from './game-review.tsx';
import './gomoku.css';
import { COLOUR_NAMES, RULE_NAMES } from './messages.ts';
import { StoneIcon } from './stone-icon.tsx';
import { describeFault } from './study-messages.ts';
import { useReviews } from './use-appraisals.ts';
import { useStudy } from './use-study.ts';
import { Variations } from './variations.tsx';

/** A board for any position, with variations. */
export function Analysis(): JSX.Element {
  const { confirm } = useDevice();
  const reviews = useReviews();
  const { opened, change, replace, undo } = useStudy();
  const { study, path } = opened;
  const { size, tree } = study;
  const [refusal, setRefusal] = useState<{ of: unknown; fault: Unreadable } | null>(null);
  const [asksBot, setAsksBot] = useState(false);
  const [reviewed, setReviewed] = useState<{ study: Study; moves: Point[] } | null>(null);
  const isSettled = useSettled(path);
  const leftByDeleting = useRef<readonly Point[] | null>(null);
  const fault = refusal?.of === opened ? refusal.fault : opened.fault;
  const line = [...path, ...mainLine(repliesTo(tree, path))];
  const board = boardOf(study, path);
  const show = (next: readonly Point[]): void => change({ study, path: next });

  function changeUnless(problem: Unreadable | null, next: Partial<Study>, shown = path): void {
    if (problem) setRefusal({ of: opened, fault: problem });
    else change({ study: { ...study, ...next }, path: shown });
  }

  function add(stones: readonly Point[]): void {
    const [first] = stones;
    if (!first) return;
    const grown = withPath(tree, [...path, ...stones]);
    const excess = pathsOf(grown).length > MAX_BRANCHES ? new Unreadable('too_long') : null;
    changeUnless(faultOf(study, path, first) ?? excess, { tree: grown }, [...path, first]);
  }

  function changeSize(next: number): void {
    const moved = resized(study, path, next);
    changeUnless(checkStudy(moved.study), moved.study, moved.path);
  }

  function deleteFromHere(): void {
    // The second half of a double click would delete from the stone before, with all its variations.
    if (path === leftByDeleting.current && !isSettled) return;
    leftByDeleting.current = path.slice(0, -1);
    changeUnless(null, { tree: withoutPath(tree, path) }, leftByDeleting.current);
  }

  function start(next: Study): void {
    setReviewed(null);
    replace({ study: next, path: mainLine(next.tree) });
  }

  async function clear(): Promise<void> {
    if (await confirm(t('Remove every stone and variation?'), t('Clear the board')))
      start({ ...study, tree: [] });
  }

  const action = (label: string, isPossible: boolean, onClick: () => void): JSX.Element => (
    <button
      type="button"
      class="button small"
      aria-disabled={!isPossible}
      onClick={() => isPossible && onClick()}
    >
      {label}
    </button>
  );
  const colour = colourOfMove(path.length - (board.line ? 1 : 0));
  return (
    <div class="stack">
      <div class="gomoku-analysis">
        <div class="gomoku-table">
          <div class="gomoku-bar" role="status">
            {fault ? (
              <p class="gomoku-problem">{describeFault(fault)}</p>
            ) : (
              <p class="gomoku-turn">
                <StoneIcon colour={colour} />
                {board.line
                  ? t('{name} wins', { name: t(COLOUR_NAMES[colour]) })
                  : t('{colour} to move', { colour: t(COLOUR_NAMES[colour]) })}
                <span class="visually-hidden">{describeLastStone(size, board)}</span>
              </p>
            )}
          </div>
          <Board
            size={size}
            position={board}
            isPlaying
            canPlace={!board.line}
            isNumbered
            onPlace={(point) => add([point])}
          />
        </div>
        <div class="stack">
          <StepButtons step={path.length} last={line.length} onStep={(step) => show(line.slice(0, step))}>
            {null}
          </StepButtons>
          <Variations {...{ study, path }} onShow={show} />
          <div class="gomoku-actions">
            {action(t('Make main line'), changesBetween(path, mainLine(tree)).kept < path.length, () =>
              changeUnless(null, { tree: withMainLine(tree, path) }),
            )}
            {action(t('Delete from here'), path.length > 0, deleteFromHere)}
            {action(t('Review this line'), line.length > 0, () => setReviewed({ study, moves: line }))}
            {action(t('Clear the board'), tree.length > 0, () => void clear())}
            {action(t('Undo', { context: 'an edit' }), undo !== null, () => undo?.())}
          </div>
          <div class="gomoku-actions">
            <SelectField
              label={t('Rule')}
              value={study.rule}
              choices={RULES.map((value) => ({ value, label: t(RULE_NAMES[value]) }))}
              onChange={(rule) => changeUnless(checkStudy({ ...study, rule }), { rule })}
            />
            <RangeField
              label={t('Board size')}
              min={MIN_SIZE}
              max={MAX_SIZE}
              value={size}
              onChange={changeSize}
            />
          </div>
          <SwitchField label={t('Ask the bot')} value={asksBot} onChange={setAsksBot} />
          {asksBot && !board.line && <Advice {...{ reviews, study, path }} onAdd={add} />}
        </div>
      </div>
      {reviewed?.study.size === size && reviewed.study.rule === study.rule && (
        <GameReview
          reviews={reviews}
          rules={study}
          moves={reviewed.moves}
          shown={changesBetween(path, reviewed.moves).kept}
          onShow={(stones) =>
            changeUnless(null, { tree: withPath(tree, reviewed.moves) }, reviewed.moves.slice(0, stones))
          }
        />
      )}
      <div class="columns">
        <ImportCard usual={study} onImport={start} />
        <ExportCard {...{ study, path }} />
      </div>
    </div>
  );
}

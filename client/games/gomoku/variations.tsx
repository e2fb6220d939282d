import type { JSX } from 'preact';
import { colourOfMove, type Point } from '../../../shared/games/gomoku/board.ts';
import { pointName } from '../../../shared/games/gomoku/notation/names.ts';
import type { Branch } from '../../../shared/games/gomoku/notation/tree.ts';
import { useStepInSight } from '../../kit/game/steps.tsx';
import { t } from '../../kit/i18n/text.ts';
import { StoneIcon } from './stone-icon.tsx';
import type { Opened } from './study-address.ts';

/** The main line, with each variation set in under the stone that it replaces. */
export function Variations({
  study,
  path,
  onShow,
}: Opened & { onShow: (path: Point[]) => void }): JSX.Element {
  const shown = String(path);
  const box = useStepInSight(shown);

  function line([main, ...others]: readonly Branch[], before: readonly Point[]): JSX.Element[] {
    if (!main) return [];
    const here = [...before, main.point];
    const isShown = here.length === path.length && String(here) === shown;
    return [
      <button
        key={here.length}
        type="button"
        aria-current={isShown ? 'step' : undefined}
        onClick={() => onShow(here)}
      >
        <span class="muted">{here.length}</span> <StoneIcon colour={colourOfMove(before.length)} />
        {pointName(study.size, main.point)}
      </button>,
      ...others.map((other) => (
        <div key={`${here.length} ${other.point.join()}`}>{line([other], before)}</div>
      )),
      ...line(main.next, here),
    ];
  }

  return (
    <section ref={box} class="gomoku-variations" aria-label={t('Moves and variations')} tabIndex={0}>
      {study.tree.length === 0 ? (
        <p class="empty small">{t('Place a stone, or import a game.')}</p>
      ) : (
        <div translate={false}>{line(study.tree, [])}</div>
      )}
    </section>
  );
}

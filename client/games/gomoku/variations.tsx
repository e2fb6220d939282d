import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { colourOfMove, type Point } from '../../../shared/games/gomoku/board.ts';
import { pointName } from '../../../shared/games/gomoku/notation/names.ts';
import type { Branch } from '../../../shared/games/gomoku/notation/tree.ts';
import { t } from '../../kit/i18n/text.ts';
import { StoneIcon } from './stone-icon.tsx';
import type { Opened } from './study-address.ts';

/** The main line, with each variation set in under the stone that it replaces. */
export function Variations({
  study,
  path,
  onShow,
}: Opened & { onShow: (path: Point[]) => void }): JSX.Element {
  const box = useRef<HTMLElement>(null);
  const shown = String(path);

  // Not `scrollIntoView`, which would move the page too.
  useLayoutEffect(() => {
    const { offsetTop = 0, offsetHeight = 0 } =
      box.current?.querySelector<HTMLElement>('[aria-current]') ?? {};
    const { scrollTop = 0, clientHeight = 0 } = box.current ?? {};
    box.current?.scrollTo(
      0,
      Math.min(offsetTop, Math.max(scrollTop, offsetTop + offsetHeight - clientHeight)),
    );
  }, [shown]);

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

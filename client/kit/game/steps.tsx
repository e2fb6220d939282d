import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-preact';
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import type { GameScreens } from './screens.ts';
import { currentLanguage, msg, t, type Message } from '../i18n/text.ts';
import { Avatar } from '../ui/avatar.tsx';
import { isFreeKey } from '../ui/keys.ts';
import { seatNames } from '../shell/names.tsx';
import '../styles/steps.css';

interface StepButtonsProps {
  step: number;
  last: number;
  /** Given a step from 0 to `last`. */
  onStep: (step: number) => void;
  /** A button for the middle. */
  children: ComponentChildren;
}

/** Buttons that step through a match. The arrow keys do the same. */
export function StepButtons({ step, last, onStep, children }: StepButtonsProps): JSX.Element {
  const goTo = (next: number): void => onStep(Math.min(last, Math.max(0, next)));

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (!isFreeKey(event) || event.defaultPrevented) return;
      if (event.key === 'ArrowLeft') goTo(step - 1);
      if (event.key === 'ArrowRight') goTo(step + 1);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  const button = (label: Message, icon: JSX.Element, to: number): JSX.Element => (
    <button type="button" class="button" aria-label={t(label)} onClick={() => goTo(to)}>
      {icon}
    </button>
  );
  return (
    <div class="step-buttons">
      {button(msg('First step'), <ChevronFirst />, 0)}
      {button(msg('Previous step'), <ChevronLeft />, step - 1)}
      {children}
      {button(msg('Next step'), <ChevronRight />, step + 1)}
      {button(msg('Last step'), <ChevronLast />, last)}
    </div>
  );
}

/** For a list that scrolls by itself: keeps its current step in sight. `scrollIntoView` would move the page too. */
export function useStepInSight(shown: string): RefObject<HTMLElement | null> {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const { offsetTop = 0, offsetHeight = 0 } =
      box.current?.querySelector<HTMLElement>('[aria-current="step"]') ?? {};
    const { scrollTop = 0, clientHeight = 0 } = box.current ?? {};
    box.current?.scrollTo(
      0,
      Math.min(offsetTop, Math.max(scrollTop, offsetTop + offsetHeight - clientHeight)),
    );
  }, [shown]);
  return box;
}

interface MoveListProps {
  match: MatchView;
  screens: GameScreens;
  frames: readonly unknown[];
  step: number;
  /** Without it the list is only read, as by a player in mid-match. */
  onStep?: (step: number) => void;
}

/** Its height does not change in play, so that the buttons under it stay where they are. */
export function MoveList({ match, screens, frames, step, onStep }: MoveListProps): JSX.Element | null {
  const names = seatNames(match.seats);
  const labels = useMemo(
    () =>
      frames
        .slice(1)
        .flatMap((after, index) => screens.extras?.stepLabel?.(frames[index], after, match) ?? []),
    [frames, currentLanguage()],
  );

  const box = useStepInSight(`${step} of ${labels.length}`);

  if (!screens.extras?.stepLabel) return null;
  return (
    <section ref={box} class={match.result ? 'moves complete' : 'moves'} aria-label={t('Moves')} tabIndex={0}>
      {labels.length === 0 && <p class="empty small">{t('The moves will show here.')}</p>}
      <ol>
        {labels.map((label, index) => {
          const content = (
            <>
              <span class="muted">{label.number}</span>{' '}
              {label.seat !== null && <Avatar player={match.seats[label.seat]?.player ?? null} />}
              {label.seat !== null && <span class="visually-hidden">{`${names[label.seat]} `}</span>}
              {label.text}
            </>
          );
          return (
            <li key={index} aria-current={index + 1 === step ? 'step' : undefined}>
              {onStep ? (
                // The arrow keys reach every step, so a long game need not be tabbed through.
                <button type="button" tabIndex={-1} onClick={() => onStep(index + 1)}>
                  {content}
                </button>
              ) : (
                <span>{content}</span>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

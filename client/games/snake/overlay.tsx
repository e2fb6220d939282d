import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { CENTRE, SIZE, type Point } from '../../../shared/games/snake/field.ts';
import { MOST_PAUSES_FOR_RECORD } from '../../../shared/games/snake/limits.ts';
import { isSolo, type SnakeOptions } from '../../../shared/games/snake/state.ts';
import type { SeenSnake, SnakeView } from '../../../shared/games/snake/view.ts';
import { otherSeat } from '../../../shared/seat.ts';
import { useDevice } from '../../kit/device/device.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { WORDS } from '../../kit/i18n/words.ts';
import { useElapsed } from '../../kit/ui/use-elapsed.ts';
import { MESSAGES } from './messages.ts';
import type { SnakePlayProps } from './use-steering.ts';

/** It keeps to the half of the field away from `head`. */
function Countdown({ fromMs, since, head }: { fromMs: number; since: number; head: Point }): JSX.Element {
  const { play } = useDevice();
  const seconds = Math.max(1, Math.ceil((fromMs - useElapsed(since, true)) / 1000));
  useEffect(() => play([{ hz: 440, ms: 120, wave: 'triangle' }]), [seconds]);
  return (
    <p
      key={seconds}
      class={head[1] < SIZE / 2 ? 'snake-countdown snake-low' : 'snake-countdown'}
      role="timer"
    >
      {seconds}
    </p>
  );
}

/** Points at the player's own head, from whichever side has room. */
function YouMarker({ snake }: { snake: SeenSnake }): JSX.Element {
  const t = useText();
  const [x, y] = snake.body[0];
  // A snake that heads down has its body above its head.
  const isBelow = y < 2 || (snake.heading === 'down' && y < SIZE - 2);
  const percent = (cells: number): string => `${(100 * (cells + 0.5)) / SIZE}%`;
  return (
    <span
      class={isBelow ? 'snake-you snake-below' : 'snake-you'}
      style={{ left: percent(x), top: percent(y) }}
    >
      {t(WORDS.you)}
    </span>
  );
}

/** Why a solo game will miss the record board, or how near it is to that. */
export function RecordNote({ view, options }: { view: SnakeView; options: SnakeOptions }): JSX.Element {
  const t = useText();
  const left = MOST_PAUSES_FOR_RECORD - view.pauses;
  const pauses = left < 0 ? t(MESSAGES.offBoardPauses) : t(MESSAGES.pausesLeft, left);
  return <p class="muted small">{options.wrap ? t(MESSAGES.offBoardWrap) : pauses}</p>;
}

function GoButton({ label, onClick }: { label: string; onClick: () => void }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus(), []);
  return (
    <button ref={button} type="button" class="button primary" onClick={onClick}>
      {label}
    </button>
  );
}

type OverlayProps = SnakePlayProps & { onReady: () => void };

function Prompt({ match, state, names, onReady }: OverlayProps): JSX.Element {
  const t = useText();
  const { you, seats, options } = match;
  if (state.phase === 'paused') {
    return (
      <>
        <h2>{t(MESSAGES.paused)}</h2>
        {state.halted ? (
          <p>{t(MESSAGES.halted)}</p>
        ) : (
          you !== null && <RecordNote view={state} options={options} />
        )}
        {you !== null && isSolo(state) && <GoButton label={t(MESSAGES.resume)} onClick={onReady} />}
      </>
    );
  }
  if (you === null) return <p>{t(MESSAGES.waitingForPlayers)}</p>;
  if (!seats[you]?.toAct) return <p>{t(MESSAGES.waitingFor, names[otherSeat(you)])}</p>;
  return (
    <>
      <p>{t(isSolo(state) ? MESSAGES.soloGoal : you === 0 ? MESSAGES.dottedGoal : MESSAGES.stripedGoal)}</p>
      <p class="muted small snake-key-hint">{t(MESSAGES.keyHint)}</p>
      <p class="muted small snake-touch-hint">{t(MESSAGES.touchHint)}</p>
      <GoButton label={t(isSolo(state) ? WORDS.start : MESSAGES.ready)} onClick={onReady} />
    </>
  );
}

/** What lies over the field while the snakes stand still. */
export function Overlay(props: OverlayProps): JSX.Element {
  const { match, state, receivedAt } = props;
  const own = match.you === null || isSolo(state) ? undefined : state.snakes[match.you];
  return (
    <div class="snake-overlay">
      {own && <YouMarker snake={own} />}
      {state.countdownMs === null ? (
        <div class="card stack centred">
          <Prompt {...props} />
        </div>
      ) : (
        <Countdown
          fromMs={state.countdownMs}
          since={receivedAt}
          head={state.snakes[match.you ?? 0]?.body[0] ?? CENTRE}
        />
      )}
    </div>
  );
}

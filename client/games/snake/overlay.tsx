import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { CENTRE, SIZE, type Point } from '../../../shared/games/snake/field.ts';
import { MOST_PAUSES_FOR_RECORD } from '../../../shared/games/snake/limits.ts';
import { isSolo, type SnakeOptions } from '../../../shared/games/snake/state.ts';
import type { SeenSnake, SnakeView } from '../../../shared/games/snake/view.ts';
import { otherSeat } from '../../../shared/seat.ts';
import { useDevice } from '../../kit/device/device.ts';
import { t } from '../../kit/i18n/text.ts';
import { useElapsed } from '../../kit/ui/use-elapsed.ts';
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
  const [x, y] = snake.body[0];
  // A snake that heads down has its body above its head.
  const isBelow = y < 2 || (snake.heading === 'down' && y < SIZE - 2);
  const percent = (cells: number): string => `${(100 * (cells + 0.5)) / SIZE}%`;
  return (
    <span
      class={isBelow ? 'snake-you snake-below' : 'snake-you'}
      style={{ left: percent(x), top: percent(y) }}
    >
      {t('You')}
    </span>
  );
}

/** Why a solo game will miss the record board, or how near it is to that. */
export function RecordNote({ view, options }: { view: SnakeView; options: SnakeOptions }): JSX.Element {
  const left = MOST_PAUSES_FOR_RECORD - view.pauses;
  const pauses =
    left < 0
      ? t('Paused more than 3 times: not for the record board.')
      : t(
          '{left, plural, =0 {One more pause will keep this game off the record board.} one {A record game may pause once more.} other {A record game may pause # times more.}}',
          { left },
        );
  return (
    <p class="muted small">{options.wrap ? t('Top and bottom join: not for the record board.') : pauses}</p>
  );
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
  const { you, seats, options } = match;
  if (state.phase === 'paused') {
    return (
      <>
        <h2>{t('Paused')}</h2>
        {state.halted ? (
          <p>{t('The server was interrupted. Play goes on from here once everyone is back.')}</p>
        ) : (
          you !== null && <RecordNote view={state} options={options} />
        )}
        {you !== null && isSolo(state) && <GoButton label={t('Resume')} onClick={onReady} />}
      </>
    );
  }
  if (you === null) return <p>{t('Waiting for the players to get ready…')}</p>;
  if (!seats[you]?.toAct)
    return <p>{t('Waiting for {name} to get ready…', { name: names[otherSeat(you)] })}</p>;
  return (
    <>
      <p>
        {t(
          isSolo(state)
            ? 'Eat the food, and do not crash.'
            : you === 0
              ? 'Yours is the dotted snake. Outlast the other!'
              : 'Yours is the striped snake. Outlast the other!',
        )}
      </p>
      <p class="muted small snake-key-hint">{t('Steer with the arrow keys or WASD.')}</p>
      <p class="muted small snake-touch-hint">{t('Swipe or use the pad to steer.')}</p>
      <GoButton label={t(isSolo(state) ? 'Start' : 'Ready')} onClick={onReady} />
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

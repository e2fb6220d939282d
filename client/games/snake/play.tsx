import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isSolo } from '../../../shared/games/snake/state.ts';
import type { ErrorCode } from '../../../shared/protocol/errors.ts';
import { ERRORS } from '../../kit/i18n/errors.ts';
import { t } from '../../kit/i18n/text.ts';
import { Field } from './field.tsx';
import { Gauges } from './gauges.tsx';
import { isMoving } from './motion.ts';
import { Overlay } from './overlay.tsx';
import { Pad } from './pad.tsx';
import { stillScene } from './scene.ts';
import { useControls } from './use-controls.ts';
import { useCues } from './use-cues.ts';
import { usePulse } from './use-pulse.ts';
import { useSteering, type SnakePlayProps } from './use-steering.ts';

/** These only mean that the game moved on first, which the next view shows. */
const OVERTAKEN: readonly ErrorCode[] = ['illegal_move', 'wrong_turn', 'match_over'];

export function Play(props: SnakePlayProps): JSX.Element {
  const { match, state } = props;
  const area = useRef<HTMLDivElement>(null);
  const [error, setError] = useState<ErrorCode | null>(null);
  const { sceneAt, steer, send } = useSteering(props);
  useCues(state, match.you);

  const inPlay = match.status === 'playing';
  const playing = inPlay && match.you !== null;
  const moving = inPlay && isMoving(state);
  const canPause = playing && moving && isSolo(state);

  usePulse(match.id, canPause);

  function request(type: 'ready' | 'pause'): void {
    void send({ type }).then((decision) =>
      setError(decision.ok || OVERTAKEN.includes(decision.error.code) ? null : decision.error.code),
    );
  }
  function pause(): void {
    if (canPause) request('pause');
  }

  useControls(
    area,
    playing
      ? { steer, toggle: () => (moving ? pause() : request('ready')), leave: pause, isMoving: moving }
      : null,
  );

  useLayoutEffect(() => {
    if (!playing || state.phase !== 'countdown') return;
    area.current?.scrollIntoView({ block: 'nearest' });
    // The server resumes a halted game by itself, perhaps while nobody is looking.
    if (document.hidden) pause();
  }, [state.phase]);

  const classes = [
    'snake-play',
    match.you !== null && 'snake-seated',
    playing && 'snake-playing',
    playing && moving && 'snake-live',
  ];
  return (
    <div ref={area} class={classes.filter(Boolean).join(' ')}>
      <div class="snake-bar">
        <Gauges view={state} />
        {playing && isSolo(state) && (
          <button type="button" class="button" disabled={!canPause} onClick={pause}>
            {t('Pause')}
          </button>
        )}
      </div>
      <Field sceneAt={moving ? sceneAt : () => stillScene(state)} wrap={match.options.wrap}>
        {inPlay && state.phase !== 'running' && <Overlay {...props} onReady={() => request('ready')} />}
      </Field>
      {playing && <Pad onSteer={steer} />}
      {error && (
        <p class="error" role="alert">
          {t(ERRORS[error])}
        </p>
      )}
    </div>
  );
}

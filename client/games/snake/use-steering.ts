import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Heading } from '../../../shared/games/snake/field.ts';
import type { SnakeAction, SnakeOptions } from '../../../shared/games/snake/state.ts';
import type { SnakeView } from '../../../shared/games/snake/view.ts';
import type { Decision } from '../../../shared/protocol/errors.ts';
import type { PlayProps } from '../../kit/game/screens.ts';
import { Motion } from './motion.ts';
import type { Scene } from './scene.ts';

export type SnakePlayProps = PlayProps<SnakeView, SnakeOptions, SnakeAction>;

export interface Steering {
  sceneAt: (nowMs: number) => Scene;
  steer: (heading: Heading) => void;
  /** Acts, and learns the round trip from the answer. */
  send: (action: SnakeAction) => Promise<Decision<unknown>>;
}

/** Joins `Motion` to the match: views go in as they arrive, and steers go out. */
export function useSteering(props: SnakePlayProps): Steering {
  const { match, state, receivedAt } = props;
  const latest = useRef(props);
  latest.current = props;
  const motion = useMemo(() => new Motion(state, match.you, match.options.wrap, receivedAt), []);
  useLayoutEffect(() => motion.receive(state, receivedAt), [state]);

  return useMemo(() => {
    async function send(action: SnakeAction): Promise<Decision<unknown>> {
      const sentAt = performance.now();
      const decision = await latest.current.act(action);
      if (decision.ok) motion.timing.answered(performance.now() - sentAt);
      return decision;
    }
    return {
      send,
      steer(heading) {
        const steer = latest.current.connected && motion.steer(heading, performance.now());
        if (steer) void send({ type: 'steer', ...steer }).then(() => motion.settle(steer));
      },
      sceneAt: (nowMs) => motion.sceneAt(nowMs),
    };
  }, []);
}

import { useEffect, useRef } from 'preact/hooks';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { useDevice } from '../../kit/device/device.ts';
import type { Tone } from '../../kit/device/speaker.ts';
import { gameLabel } from './labels.ts';
import { useTitle } from '../../kit/shell/context.ts';
import { useHidden } from '../../kit/ui/use-hidden.ts';
import { callToAct } from './call-to-act.ts';

const melody = (...pitches: number[]): Tone[] =>
  pitches.map((hz, index) => ({ hz, ms: 220, delayMs: index * 110 }));

export const YOUR_MOVE_SOUND = melody(660, 880);
const SOUNDS = { won: melody(523, 659, 784, 1047), over: melody(440, 349) };

/** The title and the sounds that call a player back to their match. */
export function useAlerts(match: MatchView): void {
  const { play } = useDevice();
  const isHidden = useHidden();
  const { you, status, result } = match;
  const call = callToAct(match);
  const isMyMove = call !== null;
  const wasPlaying = useRef(false);

  useTitle(isMyMove && isHidden ? `● ${call}` : gameLabel(match));

  useEffect(() => {
    if (isMyMove && document.hidden) play(YOUR_MOVE_SOUND);
  }, [isMyMove, match.turn]);

  useEffect(() => {
    if (result && wasPlaying.current && you !== null) play(result.winner === you ? SOUNDS.won : SOUNDS.over);
    wasPlaying.current = status === 'playing';
  }, [status]);
}

import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import { SEATS } from '../../../shared/seat.ts';
import type { FrameProps, GameScreens, MiniScreens, PlayProps } from '../../kit/game/screens.ts';
import { Fitted } from '../../kit/ui/fitted.tsx';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { Mounted } from './mounted.tsx';
import './outside.css';

interface WithScreen {
  screen: string;
}

/** A step of a replay. */
interface Step {
  state: unknown;
  over: boolean;
}

function Play({
  screen,
  match,
  state,
  names,
  act,
}: PlayProps<unknown, unknown, unknown> & WithScreen): JSX.Element {
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const sending = useRef(new Set<string>());
  const toAct = SEATS.filter((seat) => match.seats[seat]?.toAct);
  useEffect(() => setRefusal(null), [match.turn, match.status]);

  async function send(action: unknown): Promise<{ ok: boolean }> {
    // A double tap counts once.
    const key = JSON.stringify([match.turn, action]);
    if (sending.current.has(key)) return { ok: false };
    sending.current.add(key);
    setRefusal(null);
    const answer = await act(action);
    sending.current.delete(key);
    if (!answer.ok) setRefusal(answer.error);
    return { ok: answer.ok };
  }

  const shown = { state, you: match.you, toAct, names, over: match.status === 'over' };
  return (
    <div class="stack">
      <Mounted {...{ screen, shown }} act={send} />
      {refusal?.code === 'illegal_move' && refusal.reason ? (
        <p class="error" role="alert" translate={false}>
          {refusal.reason}
        </p>
      ) : (
        <ErrorNote error={refusal} />
      )}
    </div>
  );
}

export function screensFor(screen: string): GameScreens {
  const screens: GameScreens<Step> = {
    Play: (props) => <Play {...props} screen={screen} />,
    frames: ({ views = [] }) => views.map((state, index) => ({ state, over: index === views.length - 1 })),
    Frame: ({ frame, names }) => (
      <Mounted screen={screen} shown={{ ...frame, you: null, toAct: [], names }} />
    ),
  };
  return screens;
}

function Mini({ screen, match, frame, names }: FrameProps<unknown, unknown> & WithScreen): JSX.Element {
  const toAct = SEATS.filter((seat) => match.seats[seat]?.toAct);
  return (
    <Fitted inert>
      <Mounted screen={screen} shown={{ state: frame, you: null, toAct, names, over: !!match.result }} />
    </Fitted>
  );
}

export const miniFor = (screen: string): MiniScreens => ({
  Mini: (props) => <Mini {...props} screen={screen} />,
});

import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import { SEATS } from '../../../shared/seat.ts';
import type { FrameProps, GameScreens, MiniScreens, PlayProps } from '../../kit/game/screens.ts';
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

/** The screen as wide as a phone, and then shrunk to fit its square. */
function Mini({ screen, match, frame, names }: FrameProps<unknown, unknown> & WithScreen): JSX.Element {
  const square = useRef<HTMLDivElement>(null);
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [outer, inner] = [square.current, page.current];
    if (!outer || !inner) return;
    const observer = new ResizeObserver(() => {
      const scale = Math.min(outer.offsetWidth / inner.offsetWidth, outer.offsetHeight / inner.offsetHeight);
      inner.style.transform = `translate(-50%, -50%) scale(${scale})`;
    });
    for (const each of [outer, inner]) observer.observe(each);
    return () => observer.disconnect();
  }, []);
  const toAct = SEATS.filter((seat) => match.seats[seat]?.toAct);
  return (
    <div ref={square} class="outside-mini" inert>
      <div ref={page}>
        <Mounted screen={screen} shown={{ state: frame, you: null, toAct, names, over: !!match.result }} />
      </div>
    </div>
  );
}

export const miniFor = (screen: string): MiniScreens => ({
  Mini: (props) => <Mini {...props} screen={screen} />,
});

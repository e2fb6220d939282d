import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { progressOf, secretsLeft } from '../../../shared/games/bulls/chase.ts';
import type { Options } from '../../../shared/games/bulls/options.ts';
import type { View } from '../../../shared/games/bulls/rules.ts';
import { marksOf, type Clue } from '../../../shared/games/bulls/score.ts';
import { perSeat, type Pair } from '../../../shared/seat.ts';
import type { FrameProps } from '../../kit/game/screens.ts';
import './styles/mini.css';

const LANE_WIDTH = 86;

export function progress(view: View, options: Options): Pair<number> {
  return perSeat((seat) => progressOf(options, secretsLeft(options, view.guesses[seat] ?? [])));
}

function Half({
  clue,
  length,
  share,
}: {
  clue: Clue | undefined;
  length: number;
  share: number;
}): JSX.Element {
  const { a = 0, b = 0 } = clue ?? {};
  const step = Math.min(11, 40 / length);
  return (
    <>
      <text x="7" y="23">
        {clue ? (
          <>
            {a}
            <tspan>A </tspan>
            {b}
            <tspan>B</tspan>
          </>
        ) : (
          '?'.repeat(length)
        )}
      </text>
      {marksOf({ a, b }, length).map((mark, place) => (
        <rect
          key={place}
          class={mark}
          x={95 - step * (length - place)}
          y={17 - 0.36 * step}
          width={0.72 * step}
          height={0.72 * step}
          rx={mark === 'b' ? 0.5 : step}
        />
      ))}
      <rect class="track" x="7" y="31" width={LANE_WIDTH} height="10" rx="5" />
      <rect class="a" x="7" y="31" width={10 + (LANE_WIDTH - 10) * share} height="10" rx="5" />
    </>
  );
}

/** Each seat's latest score, and how far their clues have brought them. The first seat is on top, as its name is. */
export function Mini({ match: { options }, frame }: FrameProps<View, Options>): JSX.Element {
  const { guesses } = frame;
  const shares = useMemo(() => progress(frame, options), [guesses.map((clues) => clues.length).join()]);
  return (
    <svg class="stage bulls-mini" viewBox="0 0 100 100" aria-hidden="true">
      {guesses.map((clues, seat) => (
        <g
          key={seat}
          class={`side-${seat}`}
          transform={`translate(0 ${guesses.length === 1 ? 25 : 2 + 46 * seat})`}
        >
          <Half clue={clues.at(-1)} length={options.length} share={shares[seat] ?? 0} />
        </g>
      ))}
    </svg>
  );
}

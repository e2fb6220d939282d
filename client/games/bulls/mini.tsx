import type { JSX } from 'preact';
import type { Options } from '../../../shared/games/bulls/options.ts';
import type { View } from '../../../shared/games/bulls/rules.ts';
import { solves, type Clue } from '../../../shared/games/bulls/score.ts';
import type { FrameProps } from '../../kit/game/screens.ts';
import { hasPegs } from './pegs.ts';
import { CodeSymbol } from './symbol.tsx';
import './styles/mini.css';

const SIDE = 100;
const MARGIN = 4;
/** The width of a row's two marks, in tiles. */
const SCORE_TILES = 3;

function Row({
  clue,
  options: { length, symbols },
}: {
  clue: Clue | undefined;
  options: Options;
}): JSX.Element {
  return (
    <>
      {Array.from({ length }, (_, place) => (
        <g key={place} class={clue ? (solves(clue) ? 'solved' : 'tile') : 'blank'}>
          <rect x={10 * place + 0.5} width="9" height="9" rx="1.8" />
          {hasPegs(symbols) ? (
            clue && (
              <g class="peg" transform={`translate(${10 * place + 0.8} 0.3)`}>
                <CodeSymbol digit={clue.guess.charAt(place)} symbols={symbols} />
              </g>
            )
          ) : (
            <text x={10 * place + 5} y="7">
              {clue?.guess[place]}
            </text>
          )}
        </g>
      ))}
      {clue &&
        (['a', 'b'] as const).map((mark, index) => (
          <g
            key={mark}
            class={clue[mark] > 0 ? mark : 'blank'}
            transform={`translate(${10 * length + 2 + 14 * index})`}
          >
            <rect width="13" height="9" rx={mark === 'a' ? 4.5 : 1} />
            <text x="6.5" y="6.8" class="mark">{`${clue[mark]}${mark.toUpperCase()}`}</text>
          </g>
        ))}
    </>
  );
}

/** Each seat's latest guesses, the first seat's above the second's, as their names are. */
export function Mini({ match, frame }: FrameProps<View, Options>): JSX.Element {
  const { length } = match.options;
  const seats = frame.guesses.length;
  const width = 10 * (length + SCORE_TILES);
  const rows = seats === 1 ? 7 : 3;
  const seatHeight = 10 * rows + 6;
  const scale = (SIDE - 2 * MARGIN) / Math.max(width, seats * seatHeight - 6);
  const left = (SIDE - scale * width) / 2;
  const top = (SIDE - scale * (seats * seatHeight - 7)) / 2;
  return (
    <svg class="bulls-mini" viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
      <g transform={`translate(${left} ${top}) scale(${scale})`}>
        {seats === 2 && <line x2={width} y1={seatHeight - 3.5} y2={seatHeight - 3.5} />}
        {frame.guesses.flatMap((clues, seat) =>
          Array.from({ length: rows }, (_, row) => (
            <g key={`${seat} ${row}`} transform={`translate(0 ${seat * seatHeight + 10 * row})`}>
              <Row clue={clues.slice(-rows)[row]} options={match.options} />
            </g>
          )),
        )}
      </g>
    </svg>
  );
}

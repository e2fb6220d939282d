import type { JSX } from 'preact';
import type { AnalysedGuess } from '../../../shared/games/bulls/analysis.ts';
import type { Pair } from '../../../shared/seat.ts';
import { t } from '../../kit/i18n/text.ts';
import { formatNumber } from '../../kit/i18n/formats.ts';

const WIDTH = 340;
const HEIGHT = 170;
const PLOT = { left: 62, right: WIDTH - 12, top: 10, bottom: HEIGHT - 26 };
const MOST_ROUND_LABELS = 10;

/** The seats differ in shape and dash as well as in colour. */
function Marker({ seat, x, y }: { seat: number; x: number; y: number }): JSX.Element {
  return seat === 0 ? <circle cx={x} cy={y} r="4.5" /> : <rect x={x - 3} y={y - 3} width="6" height="6" />;
}

/** On a log scale, since each guess divides the possibilities. */
export function Chart({ seats, names }: { seats: AnalysedGuess[][]; names: Pair<string> }): JSX.Element {
  const lines = seats.map((rows) => [
    ...rows.slice(0, 1).map(({ before }) => before),
    ...rows.map(({ after }) => after),
  ]);
  const rounds = Math.max(...seats.map((rows) => rows.length));
  const decades = Math.ceil(Math.log10(Math.max(10, ...lines.flat())));
  const x = (round: number): number => PLOT.left + ((PLOT.right - PLOT.left) * round) / rounds;
  const y = (count: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * Math.log10(count)) / decades;
  const levels = Array.from({ length: decades + 1 }, (_, decade) => 10 ** decade);
  const labelled = Array.from({ length: rounds + 1 }, (_, round) => round).filter(
    (round) => rounds <= MOST_ROUND_LABELS || round % 2 === 0,
  );

  return (
    <figure class="bulls-chart">
      <figcaption class="muted small">{t('Secrets still possible after each guess')}</figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={t('Secrets still possible after each guess')}
      >
        {levels.map((count) => (
          <g key={count}>
            <line x1={PLOT.left} x2={PLOT.right} y1={y(count)} y2={y(count)} />
            <text x={PLOT.left - 8} y={y(count) + 4} text-anchor="end">
              {formatNumber(count)}
            </text>
          </g>
        ))}
        {labelled.map((round) => (
          <text key={round} x={x(round)} y={HEIGHT - 6} text-anchor="middle">
            {round}
          </text>
        ))}
        {lines.map((counts, seat) => (
          <g key={seat} data-seat={seat}>
            <polyline points={counts.map((count, round) => `${x(round)},${y(count)}`).join(' ')} />
            {counts.map((count, round) => (
              <Marker key={round} seat={seat} x={x(round)} y={y(count)} />
            ))}
          </g>
        ))}
      </svg>
      <p class="row small">
        {lines.map((_, seat) => (
          <span key={seat} class="bulls-legend">
            <svg viewBox="0 0 32 12" aria-hidden="true" data-seat={seat}>
              <polyline points="0,6 32,6" />
              <Marker seat={seat} x={16} y={6} />
            </svg>
            {names[seat]}
          </span>
        ))}
      </p>
    </figure>
  );
}

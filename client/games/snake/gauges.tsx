import type { JSX } from 'preact';
import type { SnakeView } from '../../../shared/games/snake/view.ts';
import { formatDuration } from '../../kit/i18n/formats.ts';
import { t } from '../../kit/i18n/text.ts';

export function Swatch({ dotted }: { dotted: boolean }): JSX.Element {
  return (
    <svg
      class="snake-swatch"
      viewBox="0 0 26 12"
      role="img"
      aria-label={t(dotted ? 'Dotted snake' : 'Striped snake')}
    >
      <rect width="26" height="12" rx="6" fill={dotted ? 'var(--snake-dotted)' : 'var(--snake-striped)'} />
      <path
        d={dotted ? 'M6 6h.01M13 6h.01M20 6h.01' : 'M7 3v6M13 3v6M19 3v6'}
        stroke="var(--snake-marking)"
        stroke-width={dotted ? 4 : 2}
        stroke-linecap="round"
      />
    </svg>
  );
}

function Gauge({ label, children }: { label: string; children: string | number }): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

export function Gauges({ view }: { view: SnakeView }): JSX.Element {
  const { snakes, stage, speed, leftMs } = view;
  return (
    <dl class="snake-gauges">
      <div>
        <dt>{t('Score')}</dt>
        <dd class="snake-scores">
          {snakes.map(({ score }, seat) => (
            <span key={seat}>
              {snakes.length > 1 && <Swatch dotted={seat === 0} />}
              {score}
            </span>
          ))}
        </dd>
      </div>
      <Gauge label={t('Stage')}>{stage}</Gauge>
      <Gauge label={t('Speed')}>{speed}</Gauge>
      {leftMs !== null && (
        <Gauge label={t('Time left')}>{formatDuration(Math.ceil(leftMs / 1000) * 1000)}</Gauge>
      )}
    </dl>
  );
}

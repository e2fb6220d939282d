import type { JSX } from 'preact';
import type { Clock } from '../../../shared/games/meta.ts';
import { DAY_MS } from '../../../shared/time.ts';
import { t } from '../../kit/i18n/text.ts';
import { Segments, SelectField } from '../../kit/ui/fields.tsx';

const MINUTES = [1, 2, 3, 5, 8, 10, 15, 20, 30, 60, 180];
const INCREMENT_SECONDS = [0, 2, 5, 10, 15, 30, 60];
const DAYS = [1, 2, 3, 5, 7, 10, 14];
const USUAL_DAYS = 3;

const slowClock = (daysPerMove: number): Clock => ({
  initialMs: daysPerMove * DAY_MS,
  incrementMs: 0,
  daysPerMove,
});
const choices = (values: number[], unit: number): { value: number; label: string }[] =>
  values.map((value) => ({ value: value * unit, label: String(value) }));

interface ClockProps {
  clock: Clock | null;
  /** What "Play now" goes back to. */
  usual: Clock;
  onChange: (clock: Clock | null) => void;
}

/** A duel's clock: minutes, none, or days a move. */
export function ClockFields({ clock, usual, onChange }: ClockProps): JSX.Element {
  return (
    <>
      <Segments
        label={t('Pace')}
        value={clock?.daysPerMove !== undefined}
        choices={[
          { value: false, label: t('Play now', { context: 'not by days a move' }) },
          { value: true, label: t('Slow play') },
        ]}
        onChange={(isSlow) => onChange(isSlow ? slowClock(USUAL_DAYS) : usual)}
      />
      {clock?.daysPerMove ? (
        <>
          <SelectField
            label={t('Days a move')}
            value={clock.daysPerMove}
            choices={choices(DAYS, 1)}
            onChange={(days) => onChange(slowClock(days))}
          />
          <p class="muted small">
            {t(
              'Move when you have time, and close the page in between. The home page says when it is your move.',
            )}
          </p>
        </>
      ) : (
        <div class="fields">
          <SelectField
            label={t('Minutes each')}
            value={clock?.initialMs ?? 0}
            choices={[...choices(MINUTES, 60_000), { value: 0, label: t('No clock') }]}
            onChange={(initialMs) =>
              onChange(initialMs === 0 ? null : { initialMs, incrementMs: clock?.incrementMs ?? 0 })
            }
          />
          {clock && (
            <SelectField
              label={t('Seconds a move')}
              value={clock.incrementMs}
              choices={choices(INCREMENT_SECONDS, 1000)}
              onChange={(incrementMs) => onChange({ ...clock, incrementMs })}
            />
          )}
        </div>
      )}
    </>
  );
}

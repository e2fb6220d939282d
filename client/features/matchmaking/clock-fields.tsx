import type { JSX } from 'preact';
import type { Clock } from '../../../shared/games/meta.ts';
import { DAY_MS } from '../../../shared/time.ts';
import { text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { WORDS } from '../../kit/i18n/words.ts';
import { Segments, SelectField } from '../../kit/ui/fields.tsx';

const MESSAGES = {
  pace: text('Pace', '节奏', '節奏'),
  live: text('Play now', '即时对局', '即時對局'),
  slow: text('Slow play', '慢棋', '慢棋'),
  minutes: text('Minutes each', '每方时间（分钟）', '每方時間（分鐘）'),
  increment: text('Seconds a move', '每步加时（秒）', '每步加時（秒）'),
  days: text('Days a move', '每步天数', '每步天數'),
  slowHint: text(
    'Move when you have time, and close the page in between. The home page says when it is your move.',
    '有空再走，中间可以关掉页面。轮到你时，首页会提醒。',
    '有空再走，中間可以關掉頁面。輪到你時，首頁會提醒。',
  ),
};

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
  const t = useText();
  return (
    <>
      <Segments
        label={t(MESSAGES.pace)}
        value={clock?.daysPerMove !== undefined}
        choices={[
          { value: false, label: t(MESSAGES.live) },
          { value: true, label: t(MESSAGES.slow) },
        ]}
        onChange={(isSlow) => onChange(isSlow ? slowClock(USUAL_DAYS) : usual)}
      />
      {clock?.daysPerMove ? (
        <>
          <SelectField
            label={t(MESSAGES.days)}
            value={clock.daysPerMove}
            choices={choices(DAYS, 1)}
            onChange={(days) => onChange(slowClock(days))}
          />
          <p class="muted small">{t(MESSAGES.slowHint)}</p>
        </>
      ) : (
        <div class="fields">
          <SelectField
            label={t(MESSAGES.minutes)}
            value={clock?.initialMs ?? 0}
            choices={[...choices(MINUTES, 60_000), { value: 0, label: t(WORDS.noClock) }]}
            onChange={(initialMs) =>
              onChange(initialMs === 0 ? null : { initialMs, incrementMs: clock?.incrementMs ?? 0 })
            }
          />
          {clock && (
            <SelectField
              label={t(MESSAGES.increment)}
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

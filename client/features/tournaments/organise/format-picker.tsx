import type { JSX } from 'preact';
import { FORMATS, type Format } from '../../../../shared/protocol/tournaments.ts';
import { MAX_ENTRANTS } from '../../../../shared/tournament/formats.ts';
import { msg, t, type Message } from '../../../kit/i18n/text.ts';
import { ChoiceCards } from '../../../kit/ui/fields.tsx';
import { estimateMinutes, roundsOf, type Plan } from '../estimate.ts';
import { FORMAT_NAMES } from '../words.ts';

const PURPOSES: Record<Exclude<Format, 'race'>, Message> = {
  swiss: msg(
    'Best for a class. Everyone plays every round, against someone on a like score. Latecomers can join.',
  ),
  round_robin: msg('For a small group. Everyone meets everyone once.'),
  knockout: msg('To find a champion quickly. Lose once and you watch.'),
  arena: msg('For a set time, with no waiting. Finish a match and get the next. People can come and go.'),
};

export function lengthLabel(plan: Plan): string {
  if (plan.entrants > MAX_ENTRANTS[plan.format])
    return t('{most} people at most', { most: MAX_ENTRANTS[plan.format] });
  const minutes = estimateMinutes(plan);
  const time =
    minutes <= 100
      ? t('about {minutes} min', { minutes })
      : t('about {hours} h', { hours: Math.round(minutes / 30) / 2 });
  if (plan.format === 'arena') return time;
  const rounds = t('{count, plural, one {# round} other {# rounds}}', { count: roundsOf(plan) });
  const isFixed = (plan.format === 'swiss' || plan.format === 'race') && plan.rounds !== null;
  return `${isFixed ? rounds : t('{rounds} for {people} people', { rounds, people: plan.entrants })} · ${time}`;
}

export function FormatPicker({
  plan,
  onChange,
}: {
  plan: Plan;
  onChange: (format: Format) => void;
}): JSX.Element {
  const choices = FORMATS.filter((format) => format !== 'race').map((format) => ({
    value: format,
    label: t(FORMAT_NAMES[format]),
    hint: `${t(PURPOSES[format])}\n${lengthLabel({ ...plan, format })}`,
  }));
  return <ChoiceCards label={t('Format')} value={plan.format} choices={choices} onChange={onChange} />;
}

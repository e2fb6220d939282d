import type { JSX } from 'preact';
import { FORMATS, type Format } from '../../../../shared/protocol/tournaments.ts';
import { MAX_ENTRANTS } from '../../../../shared/tournament/formats.ts';
import { template, text, type Translations } from '../../../kit/i18n/catalogue.ts';
import { useText, type Translator } from '../../../kit/i18n/use-text.ts';
import { ChoiceCards } from '../../../kit/ui/fields.tsx';
import { estimateMinutes, roundsOf, type Plan } from '../estimate.ts';
import { FORMAT_NAMES } from '../words.ts';

const PURPOSES: Record<Format, Translations> = {
  swiss: text(
    'Best for a class. Everyone plays every round, against someone on a like score. Latecomers can join.',
    '最适合班级。每轮人人都上场，对手积分相近。迟到也能加入。',
    '最適合班級。每輪人人都上場，對手積分相近。遲到也能加入。',
  ),
  round_robin: text(
    'For a small group. Everyone meets everyone once.',
    '适合小组。每两个人都交手一次。',
    '適合小組。每兩個人都交手一次。',
  ),
  knockout: text(
    'To find a champion quickly. Lose once and you watch.',
    '快速决出冠军。输一场就出局观战。',
    '快速決出冠軍。輸一場就出局觀戰。',
  ),
  arena: text(
    'For a set time, with no waiting. Finish a match and get the next. People can come and go.',
    '限时进行，不用等人。打完一场马上配下一场，可随时加入或离开。',
    '限時進行，不用等人。打完一場馬上配下一場，可隨時加入或離開。',
  ),
};

const MESSAGES = {
  format: text('Format', '赛制', '賽制'),
  rounds: template(
    (count: number) => `${count} ${count === 1 ? 'round' : 'rounds'}`,
    (count) => `${count} 轮`,
    (count) => `${count} 輪`,
  ),
  minutes: template(
    (minutes: number) => `about ${minutes} min`,
    (minutes) => `约 ${minutes} 分钟`,
    (minutes) => `約 ${minutes} 分鐘`,
  ),
  hours: template(
    (hours: number) => `about ${hours} h`,
    (hours) => `约 ${hours} 小时`,
    (hours) => `約 ${hours} 小時`,
  ),
  roundsFor: template(
    (rounds: string, people: number) => `${rounds} for ${people} people`,
    (rounds, people) => `${people} 人需 ${rounds}`,
    (rounds, people) => `${people} 人需 ${rounds}`,
  ),
  atMost: template(
    (most: number) => `${most} people at most`,
    (most) => `最多 ${most} 人`,
    (most) => `最多 ${most} 人`,
  ),
};

export function lengthLabel(t: Translator, plan: Plan): string {
  if (plan.entrants > MAX_ENTRANTS[plan.format]) return t(MESSAGES.atMost, MAX_ENTRANTS[plan.format]);
  const minutes = estimateMinutes(plan);
  const time =
    minutes <= 100 ? t(MESSAGES.minutes, minutes) : t(MESSAGES.hours, Math.round(minutes / 30) / 2);
  if (plan.format === 'arena') return time;
  const rounds = t(MESSAGES.rounds, roundsOf(plan));
  const isFixed = plan.format === 'swiss' && plan.rounds !== null;
  return `${isFixed ? rounds : t(MESSAGES.roundsFor, rounds, plan.entrants)} · ${time}`;
}

export function FormatPicker({
  plan,
  onChange,
}: {
  plan: Plan;
  onChange: (format: Format) => void;
}): JSX.Element {
  const t = useText();
  const choices = FORMATS.map((format) => ({
    value: format,
    label: t(FORMAT_NAMES[format]),
    hint: `${t(PURPOSES[format])}\n${lengthLabel(t, { ...plan, format })}`,
  }));
  return <ChoiceCards label={t(MESSAGES.format)} value={plan.format} choices={choices} onChange={onChange} />;
}

import type { EventResults, MemberResult } from '../../../../shared/protocol/groups.ts';
import { formatNumber } from '../../../kit/i18n/formats.ts';
import { msg, type Message } from '../../../kit/i18n/text.ts';
import { dayLabel, pointsLabel } from '../../tournaments/labels.ts';

export interface Measure {
  id: string;
  name: Message;
  hint: Message;
  /** `null` where the game has no such figure, or nothing was solved. */
  valueOf: (result: MemberResult) => number | null;
  label: (value: number, result: MemberResult, event: EventResults) => string;
  /** Its chart then has the least at the top, so that up is always better. */
  isLessBetter: boolean;
}

export const PLACE: Measure = {
  id: 'place',
  name: msg('Rank'),
  hint: msg('Their place, among those who played.'),
  valueOf: ({ rank }) => rank,
  label: (rank, _, { players }) => `${rank} / ${players}`,
  isLessBetter: true,
};

export const MEASURES: readonly Measure[] = [
  {
    id: 'tries',
    name: msg('Mean tries'),
    hint: msg('Tries for each solved secret. Fewer is better.'),
    valueOf: ({ meanTries }) => meanTries,
    label: (mean) => formatNumber(mean, 1),
    isLessBetter: true,
  },
  {
    id: 'solved',
    name: msg('Solved'),
    hint: msg('Secrets solved, of those tried.'),
    valueOf: ({ solved }) => solved,
    label: (solved, { tried }) => `${solved} / ${tried ?? solved}`,
    isLessBetter: false,
  },
  {
    id: 'clues',
    name: msg('Against a clue'),
    hint: msg('Guesses that an earlier clue had ruled out. Fewer is better.'),
    valueOf: ({ contradictions }) => contradictions,
    label: (count) => String(count),
    isLessBetter: true,
  },
  PLACE,
  {
    id: 'points',
    name: msg('Points', { context: 'standings' }),
    hint: msg('Points scored in the event.'),
    valueOf: ({ points }) => points,
    label: pointsLabel,
    isLessBetter: false,
  },
];

/** Empty for a member who did not play, and a dash for one who has no such figure. */
export function cellOf(measure: Measure, member: string, event: EventResults): string {
  const result = event.results.find((each) => each.member === member);
  if (!result) return '';
  const value = measure.valueOf(result);
  return value === null ? '–' : measure.label(value, result, event);
}

export const dayOf = ({ endedAt }: EventResults): string => dayLabel(new Date(endedAt));

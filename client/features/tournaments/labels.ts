import type { Profile } from '../../../shared/protocol/players.ts';
import type { TournamentSummary } from '../../../shared/protocol/tournaments.ts';
import { hasClosedField } from '../../../shared/tournament/formats.ts';
import { MOMENT_FORMAT } from '../../../shared/time.ts';
import { formatNumber } from '../../kit/i18n/formats.ts';
import { currentLanguage, t } from '../../kit/i18n/text.ts';
import { asEntrant } from '../matches/entrants.ts';
import { TOURNAMENT_WORDS } from './words.ts';

/** 2.5 is `2½` where the language writes scores so. A tie-break can have quarters. */
export function pointsLabel(points: number): string {
  const hasFractions =
    t('½', { context: 'half a point: keep ½ for scores like 2½, or write 0.5 for decimals' }) === '½';
  const whole = Math.floor(points);
  const part = hasFractions && ['', '¼', '½', '¾'][(points - whole) * 4];
  return part ? `${whole > 0 ? formatNumber(whole) : ''}${part}` : formatNumber(points);
}

/** In two halves, which are easier to read out and to type. */
export const codeLabel = (code: string): string => `${code.slice(0, 4)} ${code.slice(4)}`.toUpperCase();

/** An entrant, as the parts that show a player take one. */
export function profileOf({ entrant, name }: { entrant: string; name: string }): Profile {
  return asEntrant({ id: entrant, name, bot: false, ...(name === '' && { deleted: true }) });
}

/** In the reader's own time zone, which it names. */
const momentLabel = (iso: string): string => new Date(iso).toLocaleString(currentLanguage(), MOMENT_FORMAT);

/** Without its year. */
export const dayLabel = (date: Date): string =>
  date.toLocaleDateString(currentLanguage(), { month: 'short', day: 'numeric' });

/** How far it has got. */
export function stageLabel(tournament: Omit<TournamentSummary, 'total' | 'entered'>): string {
  const { status, format, round, rounds, startsAt, closesAt } = tournament;
  if (status === 'running' && closesAt !== undefined)
    return t('Closes {time}', { time: momentLabel(closesAt) });
  if (status === 'running' && format !== 'arena')
    return t('Round {round} of {rounds}', { round, rounds: rounds ?? round });
  if (status !== 'open' || startsAt === null) return t(TOURNAMENT_WORDS[status]);
  return t('Starts {time}', { time: momentLabel(startsAt) });
}

/** Whether somebody new could still enter. */
export function takesEntries({ status, format }: Pick<TournamentSummary, 'status' | 'format'>): boolean {
  return status === 'open' || (status === 'running' && !hasClosedField(format));
}

/** Roughly, in Latin letters. A character of Chinese, or an emoji, takes the room of two. */
export const widthInLetters = (name: string): number => name.replace(/[^ -\u1fff]/gu, 'ww').length;

/** In the reader's alphabet, with "Pupil 2" before "Pupil 10". */
export function inNameOrder<Person extends { name: string }>(people: readonly Person[]): Person[] {
  const collator = new Intl.Collator(currentLanguage(), { numeric: true });
  return [...people].sort((left, right) => collator.compare(left.name, right.name));
}

import type { Entry, StandingsRow, TournamentView } from '../../../../shared/protocol/tournaments.ts';
import { t } from '../../../kit/i18n/text.ts';
import { hasFinished, isRevealed, isSelfPaced } from './kind.ts';

/** What happens next for a solver who is neither paused nor removed. */
export function raceSituation(tournament: TournamentView, you: StandingsRow, entry: Entry): string {
  const { status, round, hasWinner } = tournament;
  const [done, rounds] = [you.race?.finished ?? 0, tournament.rounds ?? 1];
  if (status === 'over')
    return t(
      you.rank === 1 && hasWinner ? 'You came first. Well played!' : 'It is over. Thanks for playing!',
    );
  if (entry.match !== null) return t('You are in the middle of a secret.');
  if (isSelfPaced(tournament)) {
    if (you.race?.solved === rounds) return t('You have finished. The standings are final when it closes.');
    if (hasFinished(tournament, you))
      return t(
        '{rounds, plural, one {You have finished. The secret is revealed when it closes.} other {You have finished. The secrets are revealed when it closes.}}',
        { rounds },
      );
    return done === 0
      ? t('Use as few tries as you can. Time counts only in a tie.')
      : t('{done} of {rounds} done. You can leave, and come back for the rest.', { done, rounds });
  }
  if (status === 'open') return t('You’re in! Keep this page open: the first secret will appear by itself.');
  return entry.board && entry.board.kind !== null && !isRevealed(tournament, round)
    ? t('The secret is revealed to all when the round ends.')
    : t('The next secret will appear by itself.');
}

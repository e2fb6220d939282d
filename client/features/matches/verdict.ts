import type { MatchView, Result } from '../../../shared/protocol/matches.ts';
import { otherSeat, type Seat } from '../../../shared/seat.ts';
import type { GameScreens, Victory } from '../../kit/game/screens.ts';
import { msg, t, type Message } from '../../kit/i18n/text.ts';
import { seatNames } from '../../kit/shell/names.tsx';
import { abortReason } from './abort-reason.ts';

type Endings = Pick<GameScreens, 'extras'>;

/** Endings that are nobody's doing, or both players'. */
const REASONS: Record<string, Message> = {
  aborted: msg('It does not count for anybody.'),
  agreed: msg('Both players agreed to it.'),
  decided: msg('The organiser set this result.'),
  forfeit: msg('Neither player turned up.'),
  timeout: msg('Time ran out.'),
};

const VICTORIES: Record<string, Victory> = {
  resigned: { loser: msg('resigned') },
  timeout: { loser: msg('ran out of time') },
  abandoned: { loser: msg('left') },
  forfeit: { loser: msg('did not play') },
};

/** Who won and why, in one sentence. */
function victoryOf({ seats, you }: MatchView, winner: Seat, victory: Victory): string {
  const names = seatNames(seats);
  if ('winner' in victory)
    return winner === you
      ? t('You win {how}!', { how: t(victory.winner) })
      : t('{name} wins {how}', { name: names[winner], how: t(victory.winner) });
  const [loser, deed] = [names[otherSeat(winner)], t(victory.loser)];
  if (you === null) return t('{loser} {deed}, so {name} wins', { loser, deed, name: names[winner] });
  return winner === you
    ? t('{loser} {deed}, so you win!', { loser, deed })
    : t('You {deed}, so {name} wins', { deed, name: names[winner] });
}

function headlineOf({ seats, you }: MatchView, { winner, reason, points }: Result): string {
  if (reason === 'aborted') return t('Aborted');
  if (winner !== null)
    return winner === you ? t('You win!') : t('{name} wins', { name: seatNames(seats)[winner] });
  if (reason === 'forfeit') return t('No winner');
  return seats.length > 1
    ? t('Draw')
    : points
      ? t('{points} points', { points, context: 'headline of a result' })
      : t('Game over');
}

function reasonOf(match: MatchView, { reason }: Result, screens: Endings): string {
  const { seats, you } = match;
  if (seats.length === 1 && reason === 'resigned') return t(you === null ? 'Given up' : 'You gave up.');
  const cause = abortReason(match, you);
  if (cause) return seats[1]?.player ? t('{cause} It does not count for anybody.', { cause }) : cause;
  const phrase = screens.extras?.reasons?.[reason] ?? REASONS[reason];
  return phrase ? t(phrase) : '';
}

/** How a finished match ended, for its viewer. `reason` is empty where the headline says it. */
export function verdictOf(match: MatchView, screens: Endings): { headline: string; reason: string } {
  const { result } = match;
  if (!result) return { headline: '', reason: '' };
  // To crack a race's secret is not yet to win the race.
  if (match.race && result.reason !== 'aborted')
    return result.winner === null
      ? {
          headline: t('Not cracked'),
          reason: result.reason === 'forfeit' ? '' : reasonOf(match, result, screens),
        }
      : { headline: t('Cracked it!'), reason: '' };
  const victory = screens.extras?.victories?.[result.reason] ?? VICTORIES[result.reason];
  return victory && result.winner !== null
    ? { headline: victoryOf(match, result.winner, victory), reason: '' }
    : { headline: headlineOf(match, result), reason: reasonOf(match, result, screens) };
}

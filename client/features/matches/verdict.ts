import type { MatchView, Result } from '../../../shared/protocol/matches.ts';
import { otherSeat, type Seat } from '../../../shared/seat.ts';
import type { GameScreens, Victory } from '../../kit/game/screens.ts';
import { HALL_WORDS } from './offer-words.ts';
import { template, text, type Translations } from '../../kit/i18n/catalogue.ts';
import type { Translator } from '../../kit/i18n/use-text.ts';
import { WORDS } from '../../kit/i18n/words.ts';
import { nameOf, seatNames } from '../../kit/shell/names.tsx';

type Endings = Pick<GameScreens, 'reasons' | 'victories'>;

const MESSAGES = {
  won: text('You win!', '你赢了！', '你贏了！'),
  over: text('Game over', '游戏结束', '遊戲結束'),
  youWinBy: template(
    (how: string) => `You win ${how}!`,
    (how) => `你${how}，赢了！`,
    (how) => `你${how}，贏了！`,
  ),
  winsBy: template(
    (name: string, how: string) => `${name} wins ${how}`,
    (name, how) => `${name} ${how}，赢了`,
    (name, how) => `${name} ${how}，贏了`,
  ),
  soYouWin: template(
    (loser: string, deed: string) => `${loser} ${deed}, so you win!`,
    (loser, deed) => `${loser} ${deed}，你赢了！`,
    (loser, deed) => `${loser} ${deed}，你贏了！`,
  ),
  soYouLose: template(
    (deed: string, name: string) => `You ${deed}, so ${name} wins`,
    (deed, name) => `你${deed}，${name} 赢了`,
    (deed, name) => `你${deed}，${name} 贏了`,
  ),
  soWins: template(
    (loser: string, deed: string, name: string) => `${loser} ${deed}, so ${name} wins`,
    (loser, deed, name) => `${loser} ${deed}，${name} 赢了`,
    (loser, deed, name) => `${loser} ${deed}，${name} 贏了`,
  ),
  gaveUp: text('Given up', '已放弃', '已放棄'),
  youGaveUp: text('You gave up.', '你放弃了。', '你放棄了。'),
  points: template(
    (points: number) => `${points} points`,
    (points) => `得 ${points} 分`,
    (points) => `得 ${points} 分`,
  ),
};

/** Endings that are nobody's doing, or both players'. */
const REASONS: Record<string, Translations> = {
  aborted: text('It does not count for anybody.', '本局不计胜负。', '本局不計勝負。'),
  agreed: text('Both players agreed to it.', '双方同意和局。', '雙方同意和局。'),
  decided: text('The organiser set this result.', '结果由组织者裁定。', '結果由主辦人裁定。'),
  forfeit: text('Neither player turned up.', '双方都没有到场。', '雙方都沒有到場。'),
  timeout: text('Time ran out.', '时间用完了。', '時間用完了。'),
};

const VICTORIES: Record<string, Victory> = {
  resigned: { loser: text('resigned', '认输', '認輸') },
  timeout: { loser: text('ran out of time', '超时', '超時') },
  abandoned: { loser: text('left', '离开了对局', '離開了對局') },
  forfeit: { loser: text('did not play', '没有应战', '沒有應戰') },
};

/** Who won and why, in one sentence. */
function victoryOf(t: Translator, { seats, you }: MatchView, winner: Seat, victory: Victory): string {
  const names = seatNames(t, seats);
  if ('winner' in victory)
    return winner === you
      ? t(MESSAGES.youWinBy, t(victory.winner))
      : t(MESSAGES.winsBy, names[winner], t(victory.winner));
  const [loser, deed] = [names[otherSeat(winner)], t(victory.loser)];
  if (you === null) return t(MESSAGES.soWins, loser, deed, names[winner]);
  return winner === you ? t(MESSAGES.soYouWin, loser, deed) : t(MESSAGES.soYouLose, deed, names[winner]);
}

function headlineOf(t: Translator, { seats, you }: MatchView, { winner, reason, points }: Result): string {
  if (reason === 'aborted') return t(WORDS.aborted);
  if (winner !== null) return winner === you ? t(MESSAGES.won) : t(WORDS.wins, seatNames(t, seats)[winner]);
  if (reason === 'forfeit') return t(WORDS.noWinner);
  return seats.length > 1 ? t(WORDS.draw) : points ? t(MESSAGES.points, points) : t(MESSAGES.over);
}

function reasonOf(
  t: Translator,
  { seats, you, declined, challenged }: MatchView,
  { reason }: Result,
  screens: Endings,
): string {
  if (seats.length === 1 && reason === 'resigned')
    return t(you === null ? MESSAGES.gaveUp : MESSAGES.youGaveUp);
  if (declined) return t(HALL_WORDS.declined, nameOf(t, challenged ?? null));
  const phrase = screens.reasons[reason] ?? REASONS[reason];
  return phrase ? t(phrase) : '';
}

/** How a finished match ended, for its viewer. `reason` is empty where the headline says it. */
export function verdictOf(
  t: Translator,
  match: MatchView,
  screens: Endings,
): { headline: string; reason: string } {
  const { result } = match;
  if (!result) return { headline: '', reason: '' };
  const victory = screens.victories?.[result.reason] ?? VICTORIES[result.reason];
  return victory && result.winner !== null
    ? { headline: victoryOf(t, match, result.winner, victory), reason: '' }
    : { headline: headlineOf(t, match, result), reason: reasonOf(t, match, result, screens) };
}

import type { MatchView, Result } from '../../shared/protocol/views.ts';
import { otherSeat } from '../../shared/seat.ts';
import type { GameScreens } from '../games/screens.ts';
import { HALL_WORDS } from '../hall/words.ts';
import { template, text, type Translations } from '../i18n/catalogue.ts';
import type { Translator } from '../i18n/use-text.ts';
import { WORDS } from '../i18n/words.ts';
import { nameOf, seatNames } from './names.tsx';

const MESSAGES = {
  won: text('You win!', '你赢了！', '你贏了！'),
  over: text('Game over', '游戏结束', '遊戲結束'),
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

/** What the loser did, given their name or "You". */
const LOSSES: Record<string, Translations<(who: string) => string>> = {
  resigned: template(
    (who: string) => `${who} resigned.`,
    (who) => `${who}认输了。`,
    (who) => `${who}認輸了。`,
  ),
  timeout: template(
    (who: string) => `${who} ran out of time.`,
    (who) => `${who}的时间用完了。`,
    (who) => `${who}的時間用完了。`,
  ),
  abandoned: template(
    (who: string) => `${who} left and did not come back in time.`,
    (who) => `${who}离开后没有及时回来。`,
    (who) => `${who}離開後沒有及時回來。`,
  ),
  forfeit: template(
    (who: string) => `${who} did not play, which is a forfeit.`,
    (who) => `${who}没有应战，算作弃权。`,
    (who) => `${who}沒有應戰，算作棄權。`,
  ),
};

function reasonOf(
  t: Translator,
  { seats, you, declined, challenged }: MatchView,
  { winner, reason }: Result,
  screens: GameScreens,
): string {
  if (seats.length === 1 && reason === 'resigned')
    return t(you === null ? MESSAGES.gaveUp : MESSAGES.youGaveUp);
  if (declined) return t(HALL_WORDS.declined, nameOf(t, challenged ?? null));
  const loss = LOSSES[reason];
  if (loss && winner !== null) {
    const loser = otherSeat(winner);
    return t(loss, loser === you ? t(WORDS.you) : seatNames(t, seats)[loser]);
  }
  const phrase = screens.reasons[reason] ?? REASONS[reason];
  return phrase ? t(phrase) : '';
}

/** How a finished match ended, for its viewer. */
export function verdictOf(
  t: Translator,
  match: MatchView,
  screens: GameScreens,
): { headline: string; reason: string } {
  const { result, seats, you } = match;
  if (!result) return { headline: '', reason: '' };
  const { winner, points } = result;
  const isSolo = seats.length === 1;
  const reason = reasonOf(t, match, result, screens);
  if (result.reason === 'forfeit' && winner === null) return { headline: t(WORDS.noWinner), reason };
  if (result.reason === 'aborted') return { headline: t(WORDS.aborted), reason };
  if (winner !== null)
    return {
      headline: winner === you ? t(MESSAGES.won) : t(WORDS.wins, seatNames(t, seats)[winner]),
      reason,
    };
  return {
    headline: !isSolo ? t(WORDS.draw) : points ? t(MESSAGES.points, points) : t(MESSAGES.over),
    reason,
  };
}

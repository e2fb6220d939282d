import type { MatchView } from '../../shared/protocol/views.ts';
import type { GameScreens } from '../games/screens.ts';
import { template, text, type Translations } from '../i18n/catalogue.ts';
import type { Translator } from '../i18n/use-text.ts';
import { WORDS } from '../i18n/words.ts';
import { seatNames } from './names.tsx';

const MESSAGES = {
  won: text('You win!', '你赢了！', '你贏了！'),
  over: text('Game over', '游戏结束', '遊戲結束'),
  gaveUp: text('Given up', '已放弃', '已放棄'),
  points: template(
    (points: number) => `${points} points`,
    (points) => `得 ${points} 分`,
    (points) => `得 ${points} 分`,
  ),
};

const REASONS: Record<string, Translations> = {
  aborted: text('It does not count for anybody.', '本局不计胜负。', '本局不計勝負。'),
  resigned: text('By resignation', '一方认输', '一方認輸'),
  timeout: text('Time ran out', '时间用完', '時間用完'),
  abandoned: text('A player left the match', '一方离开了对局', '一方離開了對局'),
};

/** How a finished match ended, for its viewer. */
export function verdictOf(
  t: Translator,
  { result, seats, you }: MatchView,
  screens: GameScreens,
): { headline: string; reason: string } {
  if (!result) return { headline: '', reason: '' };
  const { winner, points } = result;
  const isSolo = seats.length === 1;
  const phrase =
    isSolo && result.reason === 'resigned'
      ? MESSAGES.gaveUp
      : (screens.reasons[result.reason] ?? REASONS[result.reason]);
  const reason = phrase ? t(phrase) : '';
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

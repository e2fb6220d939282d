import { text } from '../../kit/i18n/catalogue.ts';

export const DAILY_WORDS = {
  daily: text('Daily puzzle', '每日一题', '每日一題'),
  pitch: text(
    'One 1A2B secret a day, the same for everyone.',
    '每天一道 1A2B，所有人同一个谜底。',
    '每天一道 1A2B，所有人同一個謎底。',
  ),
  streak: text('Day streak', '连胜天数', '連勝天數'),
  bestStreak: text('Best streak', '最长连胜', '最長連勝'),
};

import { randomInt } from 'node:crypto';
import { pick } from '../../../shared/random.ts';

const NAMES = {
  en: {
    gap: ' ',
    kinds: 'Brave Calm Clever Eager Gentle Jolly Keen Lucky Nimble Quiet Sunny Swift',
    animals: 'Otter Panda Crane Fox Koala Tiger Whale Deer Finch Lynx Gecko Seal',
  },
  hans: {
    gap: '',
    kinds: '勇敢的 淡定的 机智的 热心的 温柔的 快乐的 专注的 幸运的 灵巧的 安静的 阳光的 飞快的',
    animals: '水獭 熊猫 白鹤 狐狸 考拉 老虎 鲸鱼 小鹿 云雀 山猫 壁虎 海豹',
  },
  hant: {
    gap: '',
    kinds: '勇敢的 淡定的 機智的 熱心的 溫柔的 快樂的 專注的 幸運的 靈巧的 安靜的 陽光的 飛快的',
    animals: '水獺 熊貓 白鶴 狐狸 無尾熊 老虎 鯨魚 小鹿 雲雀 山貓 壁虎 海豹',
  },
};

/** A name in the first language of an Accept-Language header, or else in English. */
export function guestName(acceptLanguage = ''): string {
  const script = /^zh-(hant|tw|hk|mo)/i.test(acceptLanguage)
    ? 'hant'
    : /^zh/i.test(acceptLanguage)
      ? 'hans'
      : 'en';
  const { gap, kinds, animals } = NAMES[script];
  const one = (words: string): string => pick(words.split(' '), randomInt);
  return [one(kinds), one(animals), randomInt(10, 100)].join(gap);
}

import type { BotLevel } from '../../shared/games/game.ts';
import { template, text, type Translations } from './catalogue.ts';

/** Words that several screens share. */
export const WORDS = {
  home: text('Home', '首页', '首頁'),
  player: text('Player', '玩家', '玩家'),
  preset: text('Preset', '模式', '模式'),
  custom: text('Custom', '自定义', '自訂'),
  rated: text('Rated', '计分', '計分'),
  unrated: text('Unrated', '不计分', '不計分'),
  noClock: text('No clock', '不限时', '不限時'),
  solo: text('Solo', '单人', '單人'),
  local: text('On one device', '同机对战', '同機對戰'),
  invite: text('Invite a friend', '邀请朋友', '邀請朋友'),
  join: text('Join', '加入', '加入'),
  watch: text('Watch', '观战', '觀戰'),
  replay: text('Replay', '复盘', '覆盤'),
  help: text('How to play', '玩法说明', '玩法說明'),
  about: text('Help and about', '帮助与关于', '說明與關於'),
  leaderboard: text('Leaderboard', '排行榜', '排行榜'),
  records: text('Records', '纪录榜', '紀錄榜'),
  rating: text('Rating', '等级分', '等級分'),
  points: text('Points', '得分', '得分'),
  rank: text('Rank', '名次', '名次'),
  more: text('Show more', '显示更多', '顯示更多'),
  yourMove: text('Your move', '轮到你了', '輪到你了'),
  getReady: text('Get ready', '请准备', '請準備'),
  you: text('You', '你', '你'),
  start: text('Start', '开始', '開始'),
  playAgain: text('Play again', '再来一局', '再來一局'),
  address: text('Show this site’s address', '显示本站网址', '顯示本站網址'),
  live: text('Live', '直播中', '直播中'),
  wall: text('Live matches', '实时对局', '即時對局'),
  chooseGame: text('Choose a game', '选择游戏', '選擇遊戲'),
  drawn: text('Drawn', '平', '和'),
  noWinner: text('No winner', '无人获胜', '無人獲勝'),
  won: text('Won', '胜', '勝'),
  lost: text('Lost', '负', '負'),
  draw: text('Draw', '平局', '和局'),
  aborted: text('Aborted', '已中止', '已中止'),
  copyLink: text('Copy link', '复制链接', '複製連結'),
  clock: template(
    (minutes: number, seconds: number) => `${minutes} min + ${seconds} s`,
    (minutes, seconds) => `${minutes} 分钟 + ${seconds} 秒`,
    (minutes, seconds) => `${minutes} 分鐘 + ${seconds} 秒`,
  ),
  daysPerMove: template(
    (days: number) => `${days} ${days === 1 ? 'day' : 'days'} a move`,
    (days) => `每步 ${days} 天`,
    (days) => `每步 ${days} 天`,
  ),
  daysAndHours: template(
    (days: number, hours: number) => [days && `${days}d`, hours && `${hours}h`].filter(Boolean).join(' '),
    (days, hours) => (days ? `${days}天` : '') + (hours ? `${hours}时` : ''),
    (days, hours) => (days ? `${days}天` : '') + (hours ? `${hours}時` : ''),
  ),
  online: template(
    (count: number) => `${count} online`,
    (count) => `${count} 人在线`,
    (count) => `${count} 人在線上`,
  ),
  pointsScored: template(
    (points: number) => `${points} pts`,
    (points) => `${points} 分`,
    (points) => `${points} 分`,
  ),
  watching: template(
    (count: number) => `${count} watching`,
    (count) => `${count} 人观战`,
    (count) => `${count} 人觀戰`,
  ),
  numbered: template(
    (number: number) => `Player ${number}`,
    (number) => `玩家 ${number}`,
    (number) => `玩家 ${number}`,
  ),
  wins: template(
    (name: string) => `${name} wins`,
    (name) => `${name} 获胜`,
    (name) => `${name} 獲勝`,
  ),
};

export const LEVELS: Record<BotLevel, Translations> = {
  easy: text('Easy', '简单', '簡單'),
  medium: text('Medium', '中等', '中等'),
  hard: text('Hard', '困难', '困難'),
};

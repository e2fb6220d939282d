import { template, text } from '../../kit/i18n/catalogue.ts';

export const FORMAT_NAMES = {
  swiss: text('Swiss', '瑞士制', '瑞士制'),
  round_robin: text('Round robin', '循环赛', '循環賽'),
  knockout: text('Knock-out', '淘汰赛', '淘汰賽'),
  arena: text('Arena', '擂台赛', '擂台賽'),
};

/** Words that several tournament screens share. */
export const TOURNAMENT_WORDS = {
  name: text('Name', '名字', '名字'),
  points: text('Points', '积分', '積分'),
  bye: text('Bye', '轮空', '輪空'),
  offline: text('Offline', '离线', '離線'),
  standings: text('Standings', '排名', '排名'),
  open: text('Open to enter', '报名中', '報名中'),
  running: text('In play', '进行中', '進行中'),
  over: text('Finished', '已结束', '已結束'),
  round: template(
    (round: number) => `Round ${round}`,
    (round) => `第 ${round} 轮`,
    (round) => `第 ${round} 輪`,
  ),
  roundOf: template(
    (round: number, rounds: number) => `Round ${round} of ${rounds}`,
    (round, rounds) => `第 ${round} 轮（共 ${rounds} 轮）`,
    (round, rounds) => `第 ${round} 輪（共 ${rounds} 輪）`,
  ),
  board: template(
    (board: number) => `Board ${board}`,
    (board) => `第 ${board} 台`,
    (board) => `第 ${board} 台`,
  ),
  entrants: template(
    (count: number) => `${count} ${count === 1 ? 'entrant' : 'entrants'}`,
    (count) => `${count} 人参赛`,
    (count) => `${count} 人參賽`,
  ),
  scored: template(
    (points: string) => `${points} ${points === '1' || points === '½' ? 'point' : 'points'}`,
    (points) => `${points} 分`,
    (points) => `${points} 分`,
  ),
  starts: template(
    (time: string) => `Starts ${time}`,
    (time) => `${time} 开始`,
    (time) => `${time} 開始`,
  ),
};

import type { Heading } from '../../../shared/games/snake/field.ts';
import type { Crash } from '../../../shared/games/snake/state.ts';
import { template, text, type Translations } from '../../kit/i18n/catalogue.ts';

export const MESSAGES = {
  score: text('Score', '得分', '得分'),
  stage: text('Stage', '关卡', '關卡'),
  speed: text('Speed', '速度', '速度'),
  timeLeft: text('Time left', '剩余时间', '剩餘時間'),
  startingStage: text('Starting stage', '起始关卡', '起始關卡'),
  startingSpeed: text('Starting speed', '起始速度', '起始速度'),
  wrap: text('Join top and bottom', '上下相通', '上下相通'),
  summary: template(
    (stage: number, speed: number, wrap: boolean) =>
      `Stage ${stage} · speed ${speed}${wrap ? ' · top and bottom join' : ''}`,
    (stage, speed, wrap) => `第 ${stage} 关 · 速度 ${speed}${wrap ? ' · 上下相通' : ''}`,
    (stage, speed, wrap) => `第 ${stage} 關 · 速度 ${speed}${wrap ? ' · 上下相通' : ''}`,
  ),
  points: template(
    (points: number) => `${points} points`,
    (points) => `${points} 分`,
    (points) => `${points} 分`,
  ),
  newStage: template(
    (stage: number) => `Stage ${stage}`,
    (stage) => `第 ${stage} 关`,
    (stage) => `第 ${stage} 關`,
  ),
  field: text('Snake field, 15 by 15', '贪吃蛇场地，15 × 15', '貪食蛇場地，15 × 15'),
  dotted: text('Dotted snake', '圆点蛇', '圓點蛇'),
  striped: text('Striped snake', '条纹蛇', '條紋蛇'),
  yourSnake: text('Your snake ', '你的蛇', '你的蛇'),
  snakeOf: template(
    (name: string) => `${name}’s snake `,
    (name) => `${name} 的蛇`,
    (name) => `${name} 的蛇`,
  ),
  pad: text('Steering', '方向键', '方向鍵'),
  ready: text('Ready', '准备', '準備'),
  pause: text('Pause', '暂停', '暫停'),
  resume: text('Resume', '继续', '繼續'),
  paused: text('Paused', '已暂停', '已暫停'),
  getReady: text('Get ready!', '准备开始！', '準備開始！'),
  go: text('Go!', '开始！', '開始！'),
  keyHint: text('Steer with the arrow keys or WASD.', '用方向键或 WASD 转向。', '用方向鍵或 WASD 轉向。'),
  touchHint: text(
    'Swipe or use the pad to steer.',
    '滑动屏幕或按方向按钮转向。',
    '滑動螢幕或按方向按鈕轉向。',
  ),
  soloGoal: text(
    'Eat the food, and do not crash.',
    '吃掉食物，别撞上任何东西。',
    '吃掉食物，別撞上任何東西。',
  ),
  stripedGoal: text(
    'Yours is the striped snake. Outlast the other!',
    '条纹蛇是你的，比对手活得更久！',
    '條紋蛇是你的，比對手活得更久！',
  ),
  dottedGoal: text(
    'Yours is the dotted snake. Outlast the other!',
    '圆点蛇是你的，比对手活得更久！',
    '圓點蛇是你的，比對手活得更久！',
  ),
  waitingFor: template(
    (name: string) => `Waiting for ${name} to get ready…`,
    (name) => `等待 ${name} 准备…`,
    (name) => `等待 ${name} 準備…`,
  ),
  waitingForPlayers: text('Waiting for the players to get ready…', '等待玩家准备…', '等待玩家準備…'),
  halted: text(
    'The server was interrupted. Play goes on from here once everyone is back.',
    '服务器中断了。玩家都回来后，将从这里继续。',
    '伺服器中斷了。玩家都回來後，將從這裡繼續。',
  ),
  pausesLeft: template(
    (left: number) =>
      left === 0
        ? 'One more pause will keep this game off the record board.'
        : `A record game may pause ${left === 1 ? 'once' : `${left} times`} more.`,
    (left) => (left === 0 ? '再暂停一次，本局就不计入纪录榜。' : `还可暂停 ${left} 次，不影响上榜。`),
    (left) => (left === 0 ? '再暫停一次，本局就不列入紀錄榜。' : `還可暫停 ${left} 次，不影響上榜。`),
  ),
  offBoardPauses: text(
    'Paused more than 3 times: not for the record board.',
    '暂停超过 3 次，本局不计入纪录榜。',
    '暫停超過 3 次，本局不列入紀錄榜。',
  ),
  offBoardWrap: text(
    'Top and bottom join: not for the record board.',
    '上下相通，本局不计入纪录榜。',
    '上下相通，本局不列入紀錄榜。',
  ),
  reached: template(
    (stage: number, length: number) => `Reached stage ${stage}, with a length of ${length}.`,
    (stage, length) => `到达第 ${stage} 关，蛇长 ${length} 格。`,
    (stage, length) => `到達第 ${stage} 關，蛇長 ${length} 格。`,
  ),
};

export const HEADING_NAMES: Record<Heading, Translations> = {
  up: text('Up', '向上', '向上'),
  down: text('Down', '向下', '向下'),
  left: text('Left', '向左', '向左'),
  right: text('Right', '向右', '向右'),
};

/** Each follows the name of the snake that crashed. */
export const CRASH_MESSAGES: Record<Crash, Translations> = {
  wall: text('hit the wall.', '撞到了墙。', '撞到了牆。'),
  obstacle: text('hit an obstacle.', '撞到了障碍物。', '撞到了障礙物。'),
  self: text('bit itself.', '咬到了自己。', '咬到了自己。'),
  opponent: text('ran into the other snake.', '撞到了另一条蛇。', '撞到了另一條蛇。'),
  head_on: text('crashed head-on.', '与对手迎头相撞。', '與對手迎頭相撞。'),
};

export const REASONS = {
  time_limit: text('Three minutes are up', '三分钟时间到', '三分鐘時間到'),
  full_board: text('The snake filled the field', '蛇填满了整个场地', '蛇填滿了整個場地'),
};

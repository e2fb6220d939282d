import type { Cause } from '../../../shared/games/gomoku/notation/faults.ts';
import { MAX_BRANCHES } from '../../../shared/games/gomoku/notation/tree.ts';
import { MAX_SIZE, MIN_SIZE } from '../../../shared/games/gomoku/options.ts';
import { template, text, type Translations } from '../../kit/i18n/catalogue.ts';

export const REVIEW = {
  heading: text('Review', '复盘', '覆盤'),
  working: template(
    (done: number, all: number) => `Looking at position ${done} of ${all}…`,
    (done, all) => `正在分析第 ${done} / ${all} 个局面…`,
    (done, all) => `正在分析第 ${done} / ${all} 個局面…`,
  ),
  failed: text(
    'The review could not run. Reload the page to try again.',
    '分析未能运行，请刷新页面重试。',
    '分析未能執行，請重新整理頁面再試。',
  ),
  graph: text(
    'The bot’s estimate, move by move: the more black, the better for Black. Dots mark forced wins.',
    '电脑对每一手的估计：黑色越多，黑棋越有利。圆点处有必胜。',
    '電腦對每一手的估計：黑色越多，黑棋越有利。圓點處有必勝。',
  ),
  calm: text(
    'The review found no forced win that was missed or allowed.',
    '没有发现错过的必胜，也没有发现败着。',
    '沒有發現錯過的必勝，也沒有發現敗著。',
  ),
  missedTag: text('Missed win', '错过必胜', '錯過必勝'),
  allowedTag: text('Allowed a win', '败着', '敗著'),
  missed: template(
    (number: number, colour: string, point: string) =>
      `Move ${number}: ${colour} had a forced win, and played ${point}. The review finds none after it.`,
    (number, colour, point) => `第 ${number} 手：${colour}本有必胜，却下了 ${point}，之后未再找到必胜。`,
    (number, colour, point) => `第 ${number} 手：${colour}本有必勝，卻下了 ${point}，之後未再找到必勝。`,
  ),
  allowed: template(
    (number: number, colour: string, point: string) =>
      `Move ${number}: after ${point}, ${colour} has a forced win.`,
    (number, colour, point) => `第 ${number} 手：下了 ${point} 之后，${colour}有必胜。`,
    (number, colour, point) => `第 ${number} 手：下了 ${point} 之後，${colour}有必勝。`,
  ),
  show: text('Show the win', '查看胜法', '查看勝法'),
  retry: text('Try again from here', '从这里再试', '從這裡再試'),
  close: text('Close', '关闭', '關閉'),
  back: text('Back', '上一手', '上一手'),
  forward: text('Next', '下一手', '下一手'),
  sequence: template(
    (colour: string) => `${colour} wins by force. This is one line of it.`,
    (colour) => `${colour}必胜，以下是其中一种变化。`,
    (colour) => `${colour}必勝，以下是其中一種變化。`,
  ),
  findWin: template(
    (colour: string) => `${colour} to move. Find the forced win.`,
    (colour) => `轮到${colour}，请找出必胜的一手。`,
    (colour) => `輪到${colour}，請找出必勝的一手。`,
  ),
  findDefence: template(
    (colour: string) => `${colour} to move. Find a defence.`,
    (colour) => `轮到${colour}，请找出防守的一手。`,
    (colour) => `輪到${colour}，請找出防守的一手。`,
  ),
  checking: text('Checking…', '正在验证…', '正在驗證…'),
  wins: template(
    (point: string) => `Yes! ${point} wins by force.`,
    (point) => `答对了！${point} 必胜。`,
    (point) => `答對了！${point} 必勝。`,
  ),
  unproved: template(
    (point: string) => `The review finds no forced win after ${point}. Try another point.`,
    (point) => `下 ${point} 之后未找到必胜，换一个点试试。`,
    (point) => `下 ${point} 之後未找到必勝，換一個點試試。`,
  ),
  holds: template(
    (point: string) => `Good: the review finds no forced win against ${point}.`,
    (point) => `不错：下 ${point} 之后，未找到对方的必胜。`,
    (point) => `不錯：下 ${point} 之後，未找到對方的必勝。`,
  ),
  loses: template(
    (point: string) => `${point} loses by force. Try another point.`,
    (point) => `下 ${point} 会被对方必胜，换一个点试试。`,
    (point) => `下 ${point} 會被對方必勝，換一個點試試。`,
  ),
  analyse: text('Open on the analysis board', '在分析棋盘中打开', '在分析棋盤中開啟'),
  save: template(
    (format: string) => `Save as ${format}`,
    (format) => `保存为 ${format}`,
    (format) => `儲存為 ${format}`,
  ),
};

export const ANALYSIS = {
  moves: text('Moves and variations', '着法与变化', '著法與變化'),
  start: text('Place a stone, or import a game.', '请落子，或导入棋谱。', '請落子，或匯入棋譜。'),
  promote: text('Make main line', '设为主线', '設為主線'),
  remove: text('Delete from here', '删除此手及之后', '刪除此手及之後'),
  hints: text('Ask the bot', '电脑分析', '電腦分析'),
  thinking: text('Thinking…', '思考中…', '思考中…'),
  estimate: template(
    (percent: number, point: string) => `Estimate: ${percent}% for Black. The bot would play ${point}.`,
    (percent, point) => `估计黑棋胜率 ${percent}%，电脑会下 ${point}。`,
    (percent, point) => `估計黑棋勝率 ${percent}%，電腦會下 ${point}。`,
  ),
  noDefence: text('The bot finds no defence.', '电脑未找到防守办法。', '電腦未找到防守辦法。'),
  forced: template(
    (colour: string) => `${colour} wins by force.`,
    (colour) => `${colour}必胜。`,
    (colour) => `${colour}必勝。`,
  ),
  addWin: text('Add the win as a line', '加入胜法变化', '加入勝法變化'),
  review: text('Review this line', '复盘这条变化', '覆盤這條變化'),
  clear: text('Clear the board', '清空棋盘', '清空棋盤'),
  askClear: text('Remove every stone and variation?', '要清除所有棋子和变化吗？', '要清除所有棋子和變化嗎？'),
  share: text('Share and export', '分享与导出', '分享與匯出'),
  copyLink: text('Copy link', '复制链接', '複製連結'),
  copyMoves: text('Copy moves', '复制着法', '複製著法'),
  psqNote: text(
    'PSQ holds the main line only, and no rule.',
    'PSQ 只保存主线，不含规则。',
    'PSQ 只儲存主線，不含規則。',
  ),
  import: text('Import', '导入', '匯入'),
  file: text('PSQ or SGF file', 'PSQ 或 SGF 文件', 'PSQ 或 SGF 檔案'),
  typed: text('Or type or paste a game', '或输入、粘贴棋谱', '或輸入、貼上棋譜'),
  imported: template(
    (count: number) => `Stones imported: ${count}.`,
    (count) => `已导入 ${count} 手。`,
    (count) => `已匯入 ${count} 手。`,
  ),
  guessed: template(
    (rule: string) => `It names no rule, so it was read as: ${rule}.`,
    (rule) => `棋谱未注明规则，按“${rule}”读取。`,
    (rule) => `棋譜未註明規則，按「${rule}」讀取。`,
  ),
  hasMore: text('Only its first game was read.', '只读取了第一局。', '只讀取了第一局。'),
  unopened: text('The file could not be opened.', '无法打开这个文件。', '無法開啟這個檔案。'),
};

/** Each is given the part at fault, and its line or move. */
export const CAUSES: Record<Cause, Translations<(part: string, number: number) => string>> = {
  empty: template(
    () => 'It holds no moves. Give a PSQ or SGF file, or a list such as h8 i9 j10.',
    () => '里面没有着法。请提供 PSQ、SGF 文件，或 h8 i9 j10 这样的着法。',
    () => '裡面沒有著法。請提供 PSQ、SGF 檔案，或 h8 i9 j10 這樣的著法。',
  ),
  too_long: template(
    () => `It is too long. A board holds ${MAX_BRANCHES} moves, variations included.`,
    () => `内容太长。连同变化最多 ${MAX_BRANCHES} 手。`,
    () => `內容太長。連同變化最多 ${MAX_BRANCHES} 手。`,
  ),
  encoding: template(
    () => 'It is not UTF-8 text. Save it as UTF-8 and try again.',
    () => '这不是 UTF-8 文本，请另存为 UTF-8 后再试。',
    () => '這不是 UTF-8 文字，請另存為 UTF-8 後再試。',
  ),
  word: template(
    (part, number) => `Move ${number}: “${part}” is not a point such as H8.`,
    (part, number) => `第 ${number} 手：“${part}”不是 H8 这样的坐标。`,
    (part, number) => `第 ${number} 手：「${part}」不是 H8 這樣的座標。`,
  ),
  line: template(
    (part, number) => `Line ${number}: “${part}” is not a move.`,
    (part, number) => `第 ${number} 行：“${part}”不是着法。`,
    (part, number) => `第 ${number} 行：「${part}」不是著法。`,
  ),
  brackets: template(
    () => 'Its brackets do not match. It may have been cut short.',
    () => '括号不配对，内容可能不完整。',
    () => '括號不成對，內容可能不完整。',
  ),
  size: template(
    (part) => `Its board is ${part}. Boards are square, from ${MIN_SIZE} to ${MAX_SIZE}.`,
    (part) => `棋盘为 ${part}，只支持 ${MIN_SIZE} 到 ${MAX_SIZE} 路的正方形棋盘。`,
    (part) => `棋盤為 ${part}，只支援 ${MIN_SIZE} 到 ${MAX_SIZE} 路的正方形棋盤。`,
  ),
  other_game: template(
    (part) => `It records another game (GM[${part}]).`,
    (part) => `这是其他棋类的棋谱（GM[${part}]）。`,
    (part) => `這是其他棋類的棋譜（GM[${part}]）。`,
  ),
  colours: template(
    (_, number) => `Move ${number} is a pass, or out of turn. Colours must alternate from black.`,
    (_, number) => `第 ${number} 手是停着或顺序不对，必须黑先、黑白交替。`,
    (_, number) => `第 ${number} 手是虛手或順序不對，必須黑先、黑白交替。`,
  ),
  off_board: template(
    (part, number) => `Move ${number}: ${part} is off the board.`,
    (part, number) => `第 ${number} 手：${part} 在棋盘之外。`,
    (part, number) => `第 ${number} 手：${part} 在棋盤之外。`,
  ),
  occupied: template(
    (part, number) => `Move ${number}: ${part} is taken.`,
    (part, number) => `第 ${number} 手：${part} 已经有棋子了。`,
    (part, number) => `第 ${number} 手：${part} 已經有棋子了。`,
  ),
  forbidden: template(
    (part, number) => `Move ${number}: ${part} is forbidden to black.`,
    (part, number) => `第 ${number} 手：${part} 是黑棋的禁手。`,
    (part, number) => `第 ${number} 手：${part} 是黑棋的禁手。`,
  ),
  after_end: template(
    (part, number) => `Move ${number}: ${part} comes after the game is won.`,
    (part, number) => `第 ${number} 手：下 ${part} 时胜负已分。`,
    (part, number) => `第 ${number} 手：下 ${part} 時勝負已分。`,
  ),
};

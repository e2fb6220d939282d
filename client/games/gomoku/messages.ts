import type { Colour } from '../../../shared/games/gomoku/board.ts';
import type { Opening, Rule } from '../../../shared/games/gomoku/options.ts';
import type { Foul } from '../../../shared/games/gomoku/renju.ts';
import type { IllegalMove } from '../../../shared/games/gomoku/rules.ts';
import { template, text, type Translations } from '../../kit/i18n/catalogue.ts';
import type { Arrow } from './keys.ts';

export const COLOUR_NAMES: Record<Colour, Translations> = {
  black: text('Black', '黑棋', '黑棋'),
  white: text('White', '白棋', '白棋'),
};

export const TAKE_COLOUR: Record<Colour, Translations> = {
  black: text('Take black', '执黑', '執黑'),
  white: text('Take white', '执白', '執白'),
};

export const TAKES_COLOUR: Record<Colour, Translations> = {
  black: text('Takes black', '选择执黑', '選擇執黑'),
  white: text('Takes white', '选择执白', '選擇執白'),
};

export const FOULS: Record<Foul, Translations> = {
  double_three: text('Forbidden: two open threes', '三三禁手', '三三禁手'),
  double_four: text('Forbidden: two fours', '四四禁手', '四四禁手'),
  overline: text('Forbidden: six or more', '长连禁手', '長連禁手'),
};

export const OPENING_NAMES: Record<Opening, Translations> = {
  free: text('Free', '自由', '自由'),
  swap2: text('Swap2', 'Swap2', 'Swap2'),
};

export const RULE_NAMES: Record<Rule, Translations> = {
  freestyle: text('Five or more', '无禁手，长连也胜', '無禁手，長連也勝'),
  exact: text('Exactly five', '无禁手，长连不胜', '無禁手，長連不勝'),
  renju: text('Renju', '连珠（有禁手）', '連珠（有禁手）'),
};

export const AIM: Record<Arrow, Translations> = {
  left: text('Aim left', '向左瞄准', '向左瞄準'),
  up: text('Aim up', '向上瞄准', '向上瞄準'),
  down: text('Aim down', '向下瞄准', '向下瞄準'),
  right: text('Aim right', '向右瞄准', '向右瞄準'),
};

export const REASONS = {
  full_board: text('The board is full', '棋盘已下满', '棋盤已下滿'),
  no_legal_point: text('Black has no legal point', '黑棋已无处可下', '黑棋已無處可下'),
};

export const ILLEGAL_MOVES: Record<IllegalMove | 'undo_limit', Translations> = {
  undo_limit: text('No more undos in this match.', '本局的悔棋次数已用完。', '本局的悔棋次數已用完。'),
  off_board: text('That point is off the board.', '这个点在棋盘之外。', '這個點在棋盤之外。'),
  occupied: text('That point is taken.', '这里已经有棋子了。', '這裡已經有棋子了。'),
  forbidden: text('That point is forbidden to black.', '这是黑棋的禁手点。', '這是黑棋的禁手點。'),
  must_choose: text('Choose a colour first.', '请先选择执黑或执白。', '請先選擇執黑或執白。'),
  no_choice: text('There is no colour to choose now.', '现在不能选择颜色。', '現在不能選擇顏色。'),
  undo_off: text('This match is played without undo.', '本局不能悔棋。', '本局不能悔棋。'),
  undo_opening: text('The opening stones cannot be taken back.', '开局的棋子不能悔。', '開局的棋子不能悔。'),
  undo_answered: text(
    'Your opponent has already moved.',
    '对手已经落子，不能悔棋。',
    '對手已經落子，不能悔棋。',
  ),
  undo_again: text(
    'Both sides must move before another undo.',
    '双方各下一手后才能再悔棋。',
    '雙方各下一手後才能再悔棋。',
  ),
};

export const MESSAGES = {
  board: template(
    (size: number) => `Board, ${size} by ${size}`,
    (size) => `棋盘，${size} 路`,
    (size) => `棋盤，${size} 路`,
  ),
  toMove: template(
    (colour: string) => `${colour} to move`,
    (colour) => `轮到${colour}`,
    (colour) => `輪到${colour}`,
  ),
  nextStone: template(
    (colour: string) => `Next stone: ${colour}`,
    (colour) => `下一子：${colour}`,
    (colour) => `下一子：${colour}`,
  ),
  draw: text('Draw: no point is left to play', '和棋：已无处可下', '和棋：已無處可下'),
  stone: template(
    (number: number, colour: string, point: string) => `Move ${number}: ${colour} ${point}`,
    (number, colour, point) => `第 ${number} 手：${colour} ${point}`,
    (number, colour, point) => `第 ${number} 手：${colour} ${point}`,
  ),
  emptyBoard: text('Empty board', '空棋盘', '空棋盤'),
  point: template(
    (point: string, content: string) => `${point}, ${content}`,
    (point, content) => `${point}，${content}`,
    (point, content) => `${point}，${content}`,
  ),
  empty: text('empty', '空位', '空位'),
  takenBack: template(
    (point: string) => `${point} taken back`,
    (point) => `悔棋：收回 ${point}`,
    (point) => `悔棋：收回 ${point}`,
  ),
  coloursChosen: template(
    (black: string, white: string) => `${black} has black, and ${white} has white.`,
    (black, white) => `${black} 执黑，${white} 执白。`,
    (black, white) => `${black} 執黑，${white} 執白。`,
  ),
  line: template(
    (from: string, to: string) => `Winning line from ${from} to ${to}`,
    (from, to) => `获胜连线：${from} 到 ${to}`,
    (from, to) => `獲勝連線：${from} 到 ${to}`,
  ),
  undo: text('Undo', '悔棋', '悔棋'),
  place: text('Place', '落子', '落子'),
  touchHint: text(
    'Tap a point to aim. Tap it again to place.',
    '点一下瞄准，再点一下落子。',
    '點一下瞄準，再點一下落子。',
  ),
  or: text('or', '或', '或'),
  space: text('Space', '空格', '空白鍵'),
  keyMove: text('move', '移动', '移動'),
  keyPlace: text('place', '落子', '落子'),
  keyUndo: text('undo', '悔棋', '悔棋'),
  keyLeave: text('leave', '离开', '離開'),

  size: text('Board size', '棋盘大小', '棋盤大小'),
  rule: text('Rule', '规则', '規則'),
  opening: text('Opening', '开局', '開局'),
  namedOpening: template(
    (name: string) => `${name} opening`,
    (name) => `开局：${name}`,
    (name) => `開局：${name}`,
  ),
  allowUndo: text('Allow undo', '允许悔棋', '允許悔棋'),
  withUndo: text('Undo allowed', '可悔棋', '可悔棋'),
  withoutUndo: text('No undo', '不可悔棋', '不可悔棋'),

  withColour: template(
    (player: string, colour: string) => `${player} (${colour})`,
    (player, colour) => `${player}（${colour}）`,
    (player, colour) => `${player}（${colour}）`,
  ),
  newMatch: text('New match', '重新开局', '重新開局'),
  askRestart: text('Clear the board and start a new match?', '清空棋盘，重新开局？', '清空棋盤，重新開局？'),
  askLeave: text(
    'Leave the board? You can come back to this match.',
    '要离开棋盘吗？之后可以回来继续。',
    '要離開棋盤嗎？之後可以回來繼續。',
  ),
  leave: text('Leave', '离开', '離開'),
  settings: text('Board and rules', '棋盘与规则', '棋盤與規則'),
  nextMatch: text(
    'These settings apply from the next match.',
    '这些设置从下一局开始生效。',
    '這些設定從下一局開始生效。',
  ),
};

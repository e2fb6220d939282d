import type { JSX } from 'preact';
import { winningLine, type Point } from '../../../shared/games/gomoku/board.ts';
import { RULES, type Rule } from '../../../shared/games/gomoku/options.ts';
import { text, type Translations } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { Drawing } from './drawing.tsx';
import { KeyLegend } from './key-legend.tsx';
import { MESSAGES, OPENING_NAMES, RULE_NAMES } from './messages.ts';

const EXAMPLE: Point[] = [
  [4, 4],
  [4, 5],
  [5, 3],
  [3, 4],
  [3, 5],
  [2, 3],
  [6, 2],
  [7, 1],
  [2, 6],
];

const HELP = {
  goal: text('Five in a row', '连成五子', '連成五子'),
  rules: text(
    'Take turns to place a stone on an empty point, black first. The first to line up five, across, down or diagonally, wins. A full board is a draw.',
    '双方轮流在空的交叉点上落子，黑棋先行。先在横、竖或斜线上连成五子的一方获胜。棋盘下满则为和棋。',
    '雙方輪流在空的交叉點上落子，黑棋先行。先在橫、直或斜線上連成五子的一方獲勝。棋盤下滿則為和棋。',
  ),
  example: text(
    'Black wins on a diagonal. Block three in a row while both its ends are open: at four it is too late.',
    '黑棋斜线连成五子。两端都空着的三子（活三）要马上挡，等到四子就来不及了。',
    '黑棋斜線連成五子。兩端都空著的三子（活三）要馬上擋，等到四子就來不及了。',
  ),
  undo: text(
    'You may take back your last stone until your opponent has moved. Against a built-in bot, its reply goes too. Both sides must then move before you undo again. Opening stones stay. Your opponent gets their time back, and you do not.',
    '对手落子之前，你可以收回自己的上一手；与内置机器人对局时，它的应手会一并收回。之后双方各下一手，才能再次悔棋。开局的棋子不能悔，对手用掉的时间会退还，你的不退。',
    '對手落子之前，你可以收回自己的上一手；與內建機器人對局時，它的應手會一併收回。之後雙方各下一手，才能再次悔棋。開局的棋子不能悔，對手用掉的時間會退還，你的不退。',
  ),
  swap2: text(
    'Moving first is a big advantage, so every preset but Casual opens like cutting a cake: one player cuts, the other chooses.',
    '先手优势很大，所以除休闲外，开局都像分蛋糕：一人切，另一人先挑。',
    '先手優勢很大，所以除休閒外，開局都像分蛋糕：一人切，另一人先挑。',
  ),
  controls: text('Controls', '操作', '操作'),
  mouse: text(
    'With a mouse, click a point.',
    '用鼠标时，点击交叉点即可落子。',
    '用滑鼠時，點擊交叉點即可落子。',
  ),
  touch: text(
    'On a touch screen, tap a point to aim and tap it again to place. The arrows under the board adjust your aim.',
    '用触屏时，点一下瞄准，再点一下落子。棋盘下方的方向键可以微调位置。',
    '用觸控螢幕時，點一下瞄準，再點一下落子。棋盤下方的方向鍵可以微調位置。',
  ),
};

const RULE_HELP: Record<Rule, Translations> = {
  freestyle: text(
    'Free-style: a line of six or more wins too. Casual and Free-style Swap2 use it.',
    '自由规则：六子以上的长连也算赢。休闲和自由 Swap2 采用此规则。',
    '自由規則：六子以上的長連也算贏。休閒和自由 Swap2 採用此規則。',
  ),
  exact: text(
    'A longer line may be played, but wins nothing. Standard uses it, as Gomoku tournaments do.',
    '可以下出长连，但不算赢。标准模式和五子棋比赛采用此规则。',
    '可以下出長連，但不算贏。標準模式和五子棋比賽採用此規則。',
  ),
  renju: text(
    'Black needs exactly five, and may not make two open threes, two fours or six in a row with one stone, unless it makes five. Those points are marked ✕, and trying one costs nothing. White has no limits.',
    '黑棋必须正好五连，且不得一子同时形成两个活三、两个四或长连（同时成五除外）。禁手点标有 ✕，误点不受处罚。白棋没有限制。',
    '黑棋必須正好五連，且不得一子同時形成兩個活三、兩個四或長連（同時成五除外）。禁手點標有 ✕，誤點不受處罰。白棋沒有限制。',
  ),
};

const SWAP2_STEPS = [
  text(
    'The opener places three stones: black, white, black.',
    '开局方依次摆黑、白、黑三子。',
    '開局方依序擺黑、白、黑三子。',
  ),
  text(
    'The other player takes a colour, or places two more stones: white, black.',
    '另一方选择执黑或执白，或者再摆白、黑两子。',
    '另一方選擇執黑或執白，或者再擺白、黑兩子。',
  ),
  text(
    'If two were added, the opener takes a colour. Either way, white moves next.',
    '如果加摆了两子，改由开局方选择颜色。无论哪种情况，接下来都是白棋先走。',
    '如果加擺了兩子，改由開局方選擇顏色。無論哪種情況，接下來都是白棋先走。',
  ),
];

export function Help(): JSX.Element {
  const t = useText();
  return (
    <div class="stack">
      <h2>{t(HELP.goal)}</h2>
      <p>{t(HELP.rules)}</p>
      <figure class="gomoku-example">
        <div class="gomoku-board">
          <Drawing size={9} moves={EXAMPLE} line={winningLine(EXAMPLE, 'freestyle')} numberedFrom={0} />
        </div>
        <figcaption class="muted small">{t(HELP.example)}</figcaption>
      </figure>
      {RULES.map((rule) => (
        <p key={rule}>
          <b>{t(RULE_NAMES[rule])}</b>
          <br />
          {t(RULE_HELP[rule])}
        </p>
      ))}
      <h2>{t(MESSAGES.undo)}</h2>
      <p>{t(HELP.undo)}</p>
      <h2>{t(OPENING_NAMES.swap2)}</h2>
      <p>{t(HELP.swap2)}</p>
      <ol>
        {SWAP2_STEPS.map((step, index) => (
          <li key={index}>{t(step)}</li>
        ))}
      </ol>
      <h2>{t(HELP.controls)}</h2>
      <p>{t(HELP.mouse)}</p>
      <p>{t(HELP.touch)}</p>
      <KeyLegend undo leave />
    </div>
  );
}

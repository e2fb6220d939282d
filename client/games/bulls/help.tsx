import type { JSX } from 'preact';
import { isPreset, PRESETS } from '../../../shared/games/bulls/options.ts';
import { LEVELS } from '../../../shared/games/bulls/points.ts';
import { text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { Example } from './example.tsx';
import { bulls } from './listing.tsx';
import { Summary } from './options-form.tsx';

const MESSAGES = {
  goal: text('Find the secret number', '猜出谜底', '猜出謎底'),
  scoring: text(
    'Each guess gets a score. A counts the digits that are in the right place. B counts those that are in the secret, but somewhere else. You are not told which ones they are.',
    '每猜一次都会得到一条线索：A 表示有几个数字对、位置也对；B 表示有几个数字对、但位置不对。线索不会告诉你是哪几个。',
    '每猜一次都會得到一條線索：A 表示有幾個數字對、位置也對；B 表示有幾個數字對、但位置不對。線索不會告訴你是哪幾個。',
  ),
  repeats: text(
    'Where digits may repeat, each digit of the secret counts once, A before B: against 1123, the guess 0111 scores 1A1B.',
    '允许重复时，谜底的每一位只算一次，先算 A 再算 B：谜底 1123，猜 0111 得 1A1B。',
    '允許重複時，謎底的每一位只算一次，先算 A 再算 B：謎底 1123，猜 0111 得 1A1B。',
  ),
  levels: text('Levels', '难度', '難度'),
  preset: text('Name', '名称', '名稱'),
  rules: text('Rules', '规则', '規則'),
  factor: text('Points', '得分', '得分'),
};

const TOPICS = [
  {
    heading: text('A duel', '对战', '對戰'),
    body: text(
      'Each player sets a secret for the other. In every round both guess, and each sees the other’s guess once both are in. Whoever cracks the secret first wins. If both do in the same round, the one who used less time wins; within a second, without a clock or against a bot, it is a draw. So is running out of tries.',
      '双方各出一个谜底给对方猜。每一轮两人各猜一次，都猜完后才能看到对方猜了什么。先猜中的一方获胜。同一轮猜中时，用时少的一方获胜；相差不到一秒、不计时或与机器人对战则为平局。次数用完仍无人猜中也是平局。',
      '雙方各出一個謎底給對方猜。每一輪兩人各猜一次，都猜完後才能看到對方猜了什麼。先猜中的一方獲勝。同一輪猜中時，用時少的一方獲勝；相差不到一秒、不計時或與機器人對戰則為平手。次數用完仍無人猜中也是平手。',
    ),
  },
  {
    heading: text('On your own', '单人挑战', '單人挑戰'),
    body: text(
      'The server draws the secret. Solving it in 1 to 7 tries earns 100, 90, 80, 60, 50, 40 or 20 points. A time bonus of 30 is added, which falls by one every 10 seconds. The sum is multiplied by the level.',
      '谜底由服务器随机产生。第 1 至 7 次猜中，分别得 100、90、80、60、50、40、20 分；另有 30 分时间奖励，每过 10 秒减 1 分。两者相加，再乘以难度系数。',
      '謎底由伺服器隨機產生。第 1 至 7 次猜中，分別得 100、90、80、60、50、40、20 分；另有 30 分時間獎勵，每過 10 秒減 1 分。兩者相加，再乘以難度係數。',
    ),
  },
  {
    heading: text('The daily puzzle', '每日一题', '每日一題'),
    body: text(
      'Everyone on this site gets the same secret each day, and one go at it. Solve it day after day to build a streak. It earns no points.',
      '本站所有人每天猜同一个谜底，每人只有一局。天天猜中，就能累积连胜天数。每日一题不计分。',
      '本站所有人每天猜同一個謎底，每人只有一局。天天猜中，就能累積連勝天數。每日一題不計分。',
    ),
  },
  {
    heading: text('The coach', '教练', '教練'),
    body: text(
      'Turn the coach on before you play alone or against a bot. It warns of a guess that contradicts a clue, counts the secrets that are left, and gives hints. A coached match earns no points or records.',
      '单人挑战或人机对战开始前，可以打开教练。它会提醒与线索矛盾的猜法，告诉你还剩多少种可能，并给出提示。有教练的对局不计分，也不进纪录榜。',
      '單人挑戰或人機對戰開始前，可以打開教練。它會提醒與線索矛盾的猜法，告訴你還剩多少種可能，並給出提示。有教練的對局不計分，也不進紀錄榜。',
    ),
  },
  {
    heading: text('Typing and notes', '输入与标记', '輸入與標記'),
    body: text(
      'Tap the keypad, or type the digits and press Enter. With Notes on, tapping a digit marks it as ruled out, then as certain; choose a tile first to note it for that place alone. Only you see your notes.',
      '点按数字键，或直接用键盘输入后按回车。打开“标记”后，点一下数字表示排除，再点一下表示确定；先选中一格，就只标记那一位。标记只有你自己看得到。',
      '點按數字鍵，或直接用鍵盤輸入後按 Enter。打開「標記」後，點一下數字表示排除，再點一下表示確定；先選中一格，就只標記那一位。標記只有你自己看得到。',
    ),
  },
];

export function Help(): JSX.Element {
  const t = useText();
  return (
    <div class="stack">
      <h2>{t(MESSAGES.goal)}</h2>
      <p>{t(MESSAGES.scoring)}</p>
      <Example />
      <p>{t(MESSAGES.repeats)}</p>
      {TOPICS.flatMap(({ heading, body }) => [<h2>{t(heading)}</h2>, <p>{t(body)}</p>])}
      <h2>{t(MESSAGES.levels)}</h2>
      <table class="table">
        <thead>
          <tr>
            <th>{t(MESSAGES.preset)}</th>
            <th>{t(MESSAGES.rules)}</th>
            <th class="number">{t(MESSAGES.factor)}</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(bulls.presets).map(
            ([preset, name]) =>
              isPreset(preset) && (
                <tr key={preset}>
                  <th scope="row">{t(name)}</th>
                  <td>
                    <Summary options={PRESETS[preset]} />
                  </td>
                  <td class="number">{`× ${LEVELS[preset]}`}</td>
                </tr>
              ),
          )}
        </tbody>
      </table>
    </div>
  );
}

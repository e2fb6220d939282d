import type { JSX } from 'preact';
import { text, type Translations } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';

const GUIDE: { heading: Translations; points: Translations[] }[] = [
  {
    heading: text('Steering', '操作', '操作'),
    points: [
      text(
        'Use the arrow keys or WASD, swipe on the field, or tap the pad.',
        '用方向键或 WASD，也可以在场地上滑动，或按屏幕上的方向按钮。',
        '用方向鍵或 WASD，也可以在場地上滑動，或按螢幕上的方向按鈕。',
      ),
      text(
        'Two quick turns both count, so you can make a tight U-turn.',
        '连按两次转向都会生效，可以快速掉头。',
        '連按兩次轉向都會生效，可以快速掉頭。',
      ),
      text(
        'Space or P starts the game, and pauses it when you play alone.',
        '按空格键或 P 开始；单人游戏中还可用来暂停。',
        '按空白鍵或 P 開始；單人遊戲中還可用來暫停。',
      ),
    ],
  },
  {
    heading: text('Food and stages', '食物与关卡', '食物與關卡'),
    points: [
      text(
        'Any food is worth 10 points. A red apple adds one cell; a blue diamond takes two away.',
        '每个食物 10 分。红苹果让蛇长一格，蓝色菱形让蛇短两格。',
        '每個食物 10 分。紅蘋果讓蛇長一格，藍色菱形讓蛇短兩格。',
      ),
      text(
        'Every 100 points brings a new stage, with more speed and new obstacles. A dotted outline shows where one is about to land.',
        '每得 100 分进入下一关，速度加快，障碍物也会改变。虚线框表示障碍物即将出现的位置。',
        '每得 100 分進入下一關，速度加快，障礙物也會改變。虛線框表示障礙物即將出現的位置。',
      ),
      text(
        'Walls, obstacles and snakes’ bodies are deadly. If the top and bottom edges are dashed, you can pass through them.',
        '撞到墙、障碍物或蛇身就会输。上下边缘是虚线时，可以从中穿过。',
        '撞到牆、障礙物或蛇身就會輸。上下邊緣是虛線時，可以從中穿過。',
      ),
    ],
  },
  {
    heading: text('Duel', '对战', '對戰'),
    points: [
      text(
        'One snake is green with dots, and the other orange with stripes. The last snake alive wins.',
        '一条是绿色圆点蛇，另一条是橙色条纹蛇。活到最后的一方获胜。',
        '一條是綠色圓點蛇，另一條是橙色條紋蛇。活到最後的一方獲勝。',
      ),
      text(
        'When two heads enter one cell, the longer snake survives. At equal length, or if they pass through each other, both die.',
        '两个蛇头进入同一格时，较长的蛇存活；一样长，或蛇头互换位置时，同归于尽。',
        '兩個蛇頭進入同一格時，較長的蛇存活；一樣長，或蛇頭互換位置時，同歸於盡。',
      ),
      text(
        'After three minutes, the higher score wins.',
        '三分钟后，得分高的一方获胜。',
        '三分鐘後，得分高的一方獲勝。',
      ),
    ],
  },
  {
    heading: text('Solo', '单人', '單人'),
    points: [
      text(
        'The game pauses when you leave the tab or lose the connection.',
        '切换到其他页面或断线时，游戏会自动暂停。',
        '切換到其他頁面或斷線時，遊戲會自動暫停。',
      ),
      text(
        'Your score goes on the record board from any starting stage and speed, unless top and bottom join or you pause more than 3 times.',
        '无论从哪一关、什么速度开始，得分都会计入纪录榜；上下相通或暂停超过 3 次的除外。',
        '無論從哪一關、什麼速度開始，得分都會列入紀錄榜；上下相通或暫停超過 3 次的除外。',
      ),
    ],
  },
];

export function Help(): JSX.Element {
  const t = useText();
  return (
    <>
      {GUIDE.map(({ heading, points }, section) => (
        <section key={section} class="snake-guide">
          <h2>{t(heading)}</h2>
          <ul>
            {points.map((point, index) => (
              <li key={index}>{t(point)}</li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}

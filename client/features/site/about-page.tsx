import type { JSX } from 'preact';
import { GAMES } from '../../games/registry.ts';
import { text, type Translations } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { WORDS } from '../../kit/i18n/words.ts';
import { useTitle } from '../../kit/shell/context.ts';

const TOPICS: readonly [heading: Translations, body: Translations][] = [
  [
    text('Do I need an account?', '需要注册吗？', '需要註冊嗎？'),
    text(
      'No. This browser remembers your player. Tap your name at the top to rename, to move to another device, or to switch player on a shared computer.',
      '不需要。浏览器会记住你的玩家身份。点顶部的名字，可以改名、转移到另一台设备，或在公用电脑上切换玩家。',
      '不需要。瀏覽器會記住你的玩家身分。點頂端的名字，可以改名、轉移到另一台裝置，或在公用電腦上切換玩家。',
    ),
  ],
  [
    text('What if my connection drops?', '掉线了怎么办？', '斷線了怎麼辦？'),
    text(
      'Your seat and every move are kept. Your clock runs on, and if it is your move and you stay away for 45 seconds, your opponent may claim the win. When the server is down, nobody’s clock runs.',
      '你的座位和每一步都会保留。计时仍在继续；如果轮到你而你离线超过 45 秒，对手可以申请获胜。服务器故障期间，双方都不计时。',
      '你的座位和每一步都會保留。計時仍會繼續；如果輪到你而你離線超過 45 秒，對手可以申請獲勝。伺服器故障期間，雙方都不計時。',
    ),
  ],
  [
    text('Which matches are rated?', '哪些对局计分？', '哪些對局計分？'),
    text(
      'Duels between two people on a preset with its own clock, up to ten a day for the same pair. Ratings follow Glicko-2 and start at 1500. Matches with bots are never rated.',
      '两位真人使用默认选项和时限的对局才计分，同一对玩家每天最多十局。等级分采用 Glicko-2，从 1500 起算。与机器人的对局不计分。',
      '兩位真人使用預設選項和時限的對局才計分，同一對玩家每天最多十局。等級分採用 Glicko-2，從 1500 起算。與機器人的對局不計分。',
    ),
  ],
  [
    text('Who can watch?', '谁能观战？', '誰能觀戰？'),
    text(
      'Anyone with a match’s address. Spectators see only what both players already know. Only the invitation link gives a seat.',
      '知道对局网址的人都可以。观众只能看到双方都已知道的信息。只有邀请链接才能入座。',
      '知道對局網址的人都可以。觀眾只能看到雙方都已知道的資訊。只有邀請連結才能入座。',
    ),
  ],
  [
    text('About duelhall', '关于 duelhall', '關於 duelhall'),
    text(
      'duelhall is free software under the MIT licence, run by this site’s host. It keeps your name, matches and ratings, loads nothing from other sites, and has no tracking. Its translations were written by a language model.',
      'duelhall 是采用 MIT 许可的自由软件，由本站管理员自行运行。它只保存你的名字、对局和等级分，不加载其他网站的内容，也没有任何追踪。界面译文由语言模型撰写。',
      'duelhall 是採用 MIT 授權的自由軟體，由本站管理員自行架設。它只儲存你的名字、對局和等級分，不載入其他網站的內容，也沒有任何追蹤。介面譯文由語言模型撰寫。',
    ),
  ],
];

export function AboutPage(): JSX.Element {
  const t = useText();
  useTitle(t(WORDS.about));
  return (
    <article class="card medium stack">
      <h1>{t(WORDS.about)}</h1>
      <h2>{t(WORDS.help)}</h2>
      <div class="row fill">
        {GAMES.map((game) => (
          <a key={game.id} class="button outline" href={`help/${game.id}`}>
            {t(game.name)}
          </a>
        ))}
      </div>
      {TOPICS.map(([heading, body]) => (
        <section key={heading[0]}>
          <h2>{t(heading)}</h2>
          <p class="muted">{t(body)}</p>
        </section>
      ))}
    </article>
  );
}

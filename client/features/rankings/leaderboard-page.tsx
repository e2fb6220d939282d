import type { JSX } from 'preact';
import { GAMES } from '../../games/registry.ts';
import type { GameListing } from '../../kit/game/screens.ts';
import { text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { WORDS } from '../../kit/i18n/words.ts';
import { GameHeading } from '../../kit/game/game-heading.tsx';
import { GameTabs } from '../../kit/game/game-tabs.tsx';
import { ratingLabel } from '../matches/labels.ts';
import { LeaderboardTable, useOwnQuery } from './leaderboard-table.tsx';
import { Pager } from '../../kit/ui/pager.tsx';
import { Podium } from '../../kit/shell/podium.tsx';
import { useQuery } from '../../kit/shell/use-query.ts';
import { RefreshSwitch, useRefresh } from './refresh.tsx';
import { SeasonsLink } from './seasons-link.tsx';
import { Segments } from '../../kit/ui/fields.tsx';
import { Loaded } from '../../kit/ui/loaded.tsx';
import { useApi } from '../../kit/ui/use-api.ts';

const MESSAGES = {
  provisional: text(
    'A rating with “?” is still uncertain, and ranks below the established ones. More rated duels settle it.',
    '带“?”的等级分尚未稳定，排在稳定的等级分之后。多打几场计分对局即可稳定。',
    '帶「?」的等級分尚未穩定，排在穩定的等級分之後。多打幾場計分對局即可穩定。',
  ),
  who: text('Whose ratings', '排行对象', '排行對象'),
  people: text('People', '玩家', '玩家'),
  bots: text('Bots', '机器人', '機器人'),
  noBots: text('No bot is ranked yet.', '还没有机器人上榜。', '還沒有機器人上榜。'),
  ladder: text(
    'Bots that people have written play each other here, and are rated apart. To enter yours, run:',
    '大家编写的机器人在这里互相对战，单独计算等级分。想让你的机器人参加，请运行：',
    '大家編寫的機器人在這裡互相對戰，單獨計算等級分。想讓你的機器人參加，請執行：',
  ),
  play: text('Find an opponent', '去找对手', '去找對手'),
};

const PAGE_SIZE = 50;

export function LeaderboardPage({ game }: { game: GameListing }): JSX.Element {
  const t = useText();
  const { page, setPage, get, choose } = useQuery();
  const who = get('who') === 'bots' ? 'bots' : 'people';
  const query = {
    game: game.id,
    offset: page * PAGE_SIZE,
    limit: PAGE_SIZE,
    bots: who === 'bots' || undefined,
    ...useOwnQuery(),
  };
  const answer = useApi('leaderboards/:game', query, useRefresh());
  const entries = answer?.ok && page === 0 ? answer.value.entries : [];
  return (
    <div class="medium stack">
      <div class="card stage stack">
        <GameHeading game={game} topic={WORDS.leaderboard} />
        <GameTabs games={GAMES} current={game} />
        <Podium places={entries.map((entry) => ({ ...entry, detail: ratingLabel(entry) }))} />
      </div>
      <div class="card stack">
        <Segments
          label={t(MESSAGES.who)}
          value={who}
          choices={(['people', 'bots'] as const).map((value) => ({ value, label: t(MESSAGES[value]) }))}
          onChange={(value) => choose('who', value)}
        />
        <Loaded answer={answer}>
          {(board) => <LeaderboardTable board={board} empty={who === 'bots' ? MESSAGES.noBots : undefined} />}
        </Loaded>
        <Pager
          page={page}
          hasMore={answer?.ok === true && answer.value.total > (page + 1) * PAGE_SIZE}
          onChange={setPage}
        />
        {who === 'bots' ? (
          <p>
            {t(MESSAGES.ladder)} <code translate={false}>duelhall bot {game.id} FILE --url URL --ladder</code>
          </p>
        ) : (
          <a class="button primary" href={`?game=${game.id}`}>
            {t(MESSAGES.play)}
          </a>
        )}
        <p class="muted small">{t(MESSAGES.provisional)}</p>
        <RefreshSwitch />
        <SeasonsLink game={game.id} preset={null} />
      </div>
    </div>
  );
}

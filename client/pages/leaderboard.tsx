import type { JSX } from 'preact';
import { GAMES } from '../games/registry.ts';
import type { GameListing } from '../games/screens.ts';
import { text } from '../i18n/catalogue.ts';
import { useText } from '../i18n/use-text.ts';
import { WORDS } from '../i18n/words.ts';
import { GameHeading } from '../parts/game-heading.tsx';
import { GameTabs } from '../parts/game-tabs.tsx';
import { ratingLabel } from '../parts/labels.ts';
import { LeaderboardTable, useOwnQuery } from '../parts/leaderboard-table.tsx';
import { Pager } from '../parts/pager.tsx';
import { Podium } from '../parts/podium.tsx';
import { useQuery } from '../parts/use-query.ts';
import { RefreshSwitch, useRefresh } from '../parts/refresh.tsx';
import { SeasonsLink } from '../parts/seasons-link.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { useApi } from '../ui/use-api.ts';

const MESSAGES = {
  provisional: text(
    'A rating with “?” is still uncertain, and ranks below the established ones. More rated duels settle it.',
    '带“?”的等级分尚未稳定，排在稳定的等级分之后。多打几场计分对局即可稳定。',
    '帶「?」的等級分尚未穩定，排在穩定的等級分之後。多打幾場計分對局即可穩定。',
  ),
  play: text('Find an opponent', '去找对手', '去找對手'),
};

const PAGE_SIZE = 50;

export function LeaderboardPage({ game }: { game: GameListing }): JSX.Element {
  const t = useText();
  const { page, setPage } = useQuery();
  const query = { game: game.id, offset: page * PAGE_SIZE, limit: PAGE_SIZE, ...useOwnQuery() };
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
        <Loaded answer={answer}>{(board) => <LeaderboardTable board={board} />}</Loaded>
        <Pager
          page={page}
          hasMore={answer?.ok === true && answer.value.total > (page + 1) * PAGE_SIZE}
          onChange={setPage}
        />
        <a class="button primary" href={`?game=${game.id}`}>
          {t(MESSAGES.play)}
        </a>
        <p class="muted small">{t(MESSAGES.provisional)}</p>
        <RefreshSwitch />
        <SeasonsLink game={game.id} preset={null} />
      </div>
    </div>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameListing } from '../games/screens.ts';
import { text } from '../i18n/catalogue.ts';
import { useText } from '../i18n/use-text.ts';
import { WORDS } from '../i18n/words.ts';
import { GameHeading } from '../parts/game-heading.tsx';
import { LeaderboardTable, useOwnQuery } from '../parts/leaderboard-table.tsx';
import { Pager } from '../parts/pager.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { useApi } from '../ui/use-api.ts';

const PROVISIONAL = text(
  'A rating with “?” is still uncertain, and ranks below the established ones. More rated duels settle it.',
  '带“?”的等级分尚未稳定，排在稳定的等级分之后。多打几场计分对局即可稳定。',
  '帶「?」的等級分尚未穩定，排在穩定的等級分之後。多打幾場計分對局即可穩定。',
);

const PAGE_SIZE = 50;
const REFRESH_MS = 5000;

export function LeaderboardPage({ game }: { game: GameListing }): JSX.Element {
  const t = useText();
  const [page, setPage] = useState(0);
  const query = { game: game.id, offset: page * PAGE_SIZE, limit: PAGE_SIZE, ...useOwnQuery() };
  const answer = useApi('leaderboards/:game', query, { everyMs: REFRESH_MS });
  return (
    <section class="card medium stack">
      <GameHeading game={game} topic={WORDS.leaderboard} />
      <Loaded answer={answer}>{(board) => <LeaderboardTable board={board} />}</Loaded>
      <Pager
        page={page}
        hasMore={answer?.ok === true && answer.value.total > (page + 1) * PAGE_SIZE}
        onChange={setPage}
      />
      <p class="muted small">{t(PROVISIONAL)}</p>
    </section>
  );
}

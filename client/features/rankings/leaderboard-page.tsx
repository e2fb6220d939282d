import type { JSX } from 'preact';
import { GAMES } from '../../games/registry.ts';
import type { GameListing } from '../../kit/game/screens.ts';
import { msg, t } from '../../kit/i18n/text.ts';
import { GameHeading } from '../../kit/game/game-heading.tsx';
import { GameTabs } from '../../kit/game/game-tabs.tsx';
import { ratingLabel } from '../matches/labels.ts';
import { LeaderboardTable } from './leaderboard-table.tsx';
import { useOwnQuery } from './ranking-table.tsx';
import { Pager } from '../../kit/ui/pager.tsx';
import { Podium } from '../../kit/shell/podium.tsx';
import { useLastPage, useQuery } from '../../kit/shell/use-query.ts';
import { RefreshSwitch, useRefresh } from './refresh.tsx';
import { SeasonsLink } from './seasons-link.tsx';
import { Segments } from '../../kit/ui/fields.tsx';
import { Loaded } from '../../kit/ui/loaded.tsx';
import { useApi } from '../../kit/ui/use-api.ts';

const MESSAGES = {
  people: msg('People', { context: 'leaderboard' }),
  bots: msg('Bots'),
};

const PAGE_SIZE = 50;

export function LeaderboardPage({ game }: { game: GameListing }): JSX.Element {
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
  useLastPage(answer?.ok ? answer.value.total : undefined, PAGE_SIZE);
  const entries = answer?.ok && page === 0 ? answer.value.entries : [];
  return (
    <div class="medium stack">
      <div class="card stage stack">
        <GameHeading game={game} topic={msg('Leaderboard')} />
        <GameTabs games={GAMES} current={game} />
        <Podium places={entries.map((entry) => ({ ...entry, detail: ratingLabel(entry) }))} />
      </div>
      <div class="card stack">
        <Segments
          label={t('Whose ratings')}
          value={who}
          choices={(['people', 'bots'] as const).map((value) => ({ value, label: t(MESSAGES[value]) }))}
          onChange={(value) => choose('who', value)}
        />
        <Loaded answer={answer}>
          {(ranking) => (
            <LeaderboardTable
              ranking={ranking}
              empty={who === 'bots' ? msg('No bot is ranked yet.') : undefined}
            />
          )}
        </Loaded>
        <Pager
          page={page}
          hasMore={answer?.ok === true && answer.value.total > (page + 1) * PAGE_SIZE}
          onChange={setPage}
        />
        {who === 'bots' ? (
          <p>
            {t(
              'Bots that people have written play each other here, and are rated apart. To enter yours, run:',
            )}{' '}
            <code translate={false}>duelhall bot {game.id} FILE --url URL --ladder</code>
          </p>
        ) : (
          <a class="button primary" href={`?game=${game.id}`}>
            {t('Find an opponent')}
          </a>
        )}
        <p class="muted small">
          {t(
            'A rating with “?” is still uncertain, and ranks below the established ones. More rated duels settle it.',
          )}
        </p>
        <RefreshSwitch />
        <SeasonsLink game={game.id} preset={null} />
      </div>
    </div>
  );
}

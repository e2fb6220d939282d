import { Tv } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Lobby } from '../../../shared/protocol/lobby.ts';
import { findGame } from '../../games/registry.ts';
import type { GameListing } from '../../kit/game/screens.ts';
import { msg, t } from '../../kit/i18n/text.ts';
import { gameLabel } from '../matches/labels.ts';
import { LeaderboardTable, useOwnQuery } from '../rankings/leaderboard-table.tsx';
import { MatchList } from '../matches/match-list.tsx';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useShell } from '../../kit/shell/context.ts';
import { Segments } from '../../kit/ui/fields.tsx';
import { ErrorNote, Loaded, Loading } from '../../kit/ui/loaded.tsx';
import { useApi } from '../../kit/ui/use-api.ts';

const MESSAGES = {
  live: msg('Live', { context: 'list of matches' }),
  recent: msg('Recent'),
};

const SHOWN = 5;
const MOST_SHOWN = 100;

export function MyMatches(): JSX.Element | null {
  const { matches, duels, view } = useShell().inbox;
  if (matches.value.length === 0) return null;
  return (
    <section class="card">
      <h2>{t('My matches')}</h2>
      <MatchList
        matches={[...new Set([...duels.value.map(({ match }) => match), ...matches.value])]}
        of={view.value?.player.id}
        empty=""
      />
    </section>
  );
}

/** The quick-match queues that somebody else stands in. */
export function WaitingPlayers({ lobby }: { lobby: Lobby | undefined }): JSX.Element | null {
  const { inbox } = useShell();
  const { run, error } = useRequest();
  const own = inbox.queued.value;
  const queues = (lobby?.queues ?? []).filter(
    ({ game, preset }) => game !== own?.game || preset !== own.preset,
  );
  if (queues.length === 0) return null;
  return (
    <section class="card">
      <h2>{t('Waiting for an opponent')}</h2>
      <ul class="list">
        {queues.map((queue) => {
          const game = findGame(queue.game);
          return (
            <li key={`${queue.game} ${queue.preset}`} class="match-row">
              {game && <game.Icon />}
              <span class="match-row-text">
                <b>{gameLabel(queue)}</b>
                <span class="muted small">{t('{count} waiting', { count: queue.waiting })}</span>
              </span>
              <button
                type="button"
                class="button"
                aria-label={`${t('Play', { context: 'accept an offer' })} ${gameLabel(queue)}`}
                onClick={() => run(() => inbox.joinQueue(queue))}
              >
                {t('Play', { context: 'accept an offer' })}
              </button>
            </li>
          );
        })}
      </ul>
      <ErrorNote error={error} />
    </section>
  );
}

function RecentMatches(): JSX.Element {
  const [limit, setLimit] = useState(SHOWN);
  const answer = useApi('matches/recent', { limit });
  return (
    <>
      <Loaded answer={answer}>
        {({ matches }) => (
          <MatchList matches={matches} empty={t('No public match just now. Quick matches show here.')} />
        )}
      </Loaded>
      {answer?.ok && answer.value.matches.length === limit && limit < MOST_SHOWN && (
        <button type="button" class="button quiet" onClick={() => setLimit(Math.min(MOST_SHOWN, limit * 5))}>
          {t('Show more')}
        </button>
      )}
    </>
  );
}

/** Its children stand above the live list. */
export function PublicMatches({
  lobby,
  children,
}: {
  lobby: Lobby | undefined;
  children: ComponentChildren;
}): JSX.Element {
  const [list, setList] = useState<'live' | 'recent'>('live');
  const choices = (['live', 'recent'] as const).map((value) => ({ value, label: t(MESSAGES[value]) }));
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{t('Matches')}</h2>
        <Segments label={t('Matches')} value={list} choices={choices} onChange={setList} />
      </div>
      {list === 'recent' ? (
        <RecentMatches />
      ) : !lobby ? (
        <Loading />
      ) : (
        <>
          {children}
          <MatchList
            matches={lobby.live.slice(0, SHOWN)}
            empty={t('No public match just now. Quick matches show here.')}
          />
          {lobby.live.length > 0 && (
            <a class="button quiet" href="wall">
              <Tv />
              {t('Watch them all')}
            </a>
          )}
        </>
      )}
    </section>
  );
}

export function Leaders({ game }: { game: GameListing }): JSX.Element {
  const answer = useApi('leaderboards/:game', { game: game.id, limit: SHOWN, ...useOwnQuery() });
  return (
    <section class="card">
      <div class="row spread">
        <h2>{t('Leaderboard')}</h2>
        <a class="button quiet" href={`leaderboard/${game.id}`}>
          {t('See all')}
        </a>
      </div>
      <Loaded answer={answer}>{(ranking) => <LeaderboardTable ranking={ranking} isBrief />}</Loaded>
    </section>
  );
}

import { Tv } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Lobby } from '../../../shared/protocol/lobby.ts';
import { findGame } from '../../games/registry.ts';
import type { GameListing } from '../../kit/game/screens.ts';
import { text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { WORDS } from '../../kit/i18n/words.ts';
import { gameLabel } from '../matches/labels.ts';
import { LeaderboardTable, useOwnQuery } from '../rankings/leaderboard-table.tsx';
import { MatchList } from '../matches/match-list.tsx';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useShell } from '../../kit/shell/context.ts';
import { Segments } from '../../kit/ui/fields.tsx';
import { ErrorNote, Loaded, Loading } from '../../kit/ui/loaded.tsx';
import { useApi } from '../../kit/ui/use-api.ts';
import { QUEUE_WORDS } from '../matchmaking/queue-panel.tsx';

const MESSAGES = {
  mine: text('My matches', '我的对局', '我的對局'),
  matches: text('Matches', '对局', '對局'),
  live: text('Live', '正在进行', '正在進行'),
  recent: text('Recent', '最近结束', '最近結束'),
  none: text(
    'No public match just now. Quick matches show here.',
    '目前没有公开对局，快速匹配的对局会显示在这里。',
    '目前沒有公開對局，快速配對的對局會顯示在這裡。',
  ),
  wall: text('Watch them all', '同时观看全部', '同時觀看全部'),
  waiting: text('Waiting for an opponent', '正在等对手', '正在等對手'),
  play: text('Play', '应战', '應戰'),
  all: text('See all', '查看全部', '查看全部'),
};

const SHOWN = 5;
const MOST_SHOWN = 100;

export function MyMatches(): JSX.Element | null {
  const t = useText();
  const { matches, myTurn, view } = useShell().inbox;
  if (matches.value.length === 0) return null;
  return (
    <section class="card">
      <h2>{t(MESSAGES.mine)}</h2>
      <MatchList
        matches={[...new Set([...myTurn.value, ...matches.value])]}
        of={view.value?.player.id}
        empty=""
      />
    </section>
  );
}

/** The quick-match queues that somebody else stands in. */
export function WaitingPlayers({ lobby }: { lobby: Lobby | undefined }): JSX.Element | null {
  const t = useText();
  const { inbox } = useShell();
  const { run, error } = useRequest();
  const own = inbox.queued.value;
  const queues = (lobby?.queues ?? []).filter(
    ({ game, preset }) => game !== own?.game || preset !== own.preset,
  );
  if (queues.length === 0) return null;
  return (
    <section class="card">
      <h2>{t(MESSAGES.waiting)}</h2>
      <ul class="list">
        {queues.map((queue) => {
          const game = findGame(queue.game);
          return (
            <li key={`${queue.game} ${queue.preset}`} class="match-row">
              {game && <game.Icon />}
              <span class="match-row-text">
                <b>{gameLabel(t, queue)}</b>
                <span class="muted small">{t(QUEUE_WORDS.waiting, queue.waiting)}</span>
              </span>
              <button
                type="button"
                class="button"
                aria-label={`${t(MESSAGES.play)} ${gameLabel(t, queue)}`}
                onClick={() => run(() => inbox.joinQueue(queue))}
              >
                {t(MESSAGES.play)}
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
  const t = useText();
  const [limit, setLimit] = useState(SHOWN);
  const answer = useApi('matches/recent', { limit });
  return (
    <>
      <Loaded answer={answer}>
        {({ matches }) => <MatchList matches={matches} empty={t(MESSAGES.none)} />}
      </Loaded>
      {answer?.ok && answer.value.matches.length === limit && limit < MOST_SHOWN && (
        <button type="button" class="button quiet" onClick={() => setLimit(Math.min(MOST_SHOWN, limit * 5))}>
          {t(WORDS.more)}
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
  const t = useText();
  const [list, setList] = useState<'live' | 'recent'>('live');
  const choices = (['live', 'recent'] as const).map((value) => ({ value, label: t(MESSAGES[value]) }));
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{t(MESSAGES.matches)}</h2>
        <Segments label={t(MESSAGES.matches)} value={list} choices={choices} onChange={setList} />
      </div>
      {list === 'recent' ? (
        <RecentMatches />
      ) : !lobby ? (
        <Loading />
      ) : (
        <>
          {children}
          <MatchList matches={lobby.live.slice(0, SHOWN)} empty={t(MESSAGES.none)} />
          {lobby.live.length > 0 && (
            <a class="button quiet" href="wall">
              <Tv />
              {t(MESSAGES.wall)}
            </a>
          )}
        </>
      )}
    </section>
  );
}

export function Leaders({ game }: { game: GameListing }): JSX.Element {
  const t = useText();
  const answer = useApi('leaderboards/:game', { game: game.id, limit: SHOWN, ...useOwnQuery() });
  return (
    <section class="card">
      <div class="row spread">
        <h2>{t(WORDS.leaderboard)}</h2>
        <a class="button quiet" href={`leaderboard/${game.id}`}>
          {t(MESSAGES.all)}
        </a>
      </div>
      <Loaded answer={answer}>{(board) => <LeaderboardTable board={board} isBrief />}</Loaded>
    </section>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameListing } from '../../games/screens.ts';
import { text } from '../../i18n/catalogue.ts';
import { useText } from '../../i18n/use-text.ts';
import { WORDS } from '../../i18n/words.ts';
import { LeaderboardTable, useOwnQuery } from '../../parts/leaderboard-table.tsx';
import { MatchList, MatchRow } from '../../parts/match-list.tsx';
import { useShell } from '../../shell/context.ts';
import { Segments } from '../../ui/fields.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { useApi } from '../../ui/use-api.ts';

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
  all: text('See all', '查看全部', '查看全部'),
};

const REFRESH_MS = 5000;
const SHOWN = 5;
const MOST_SHOWN = 100;

function MyMatch({ id }: { id: string }): JSX.Element | null {
  const answer = useApi('matches/:id', { id }, { everyMs: REFRESH_MS });
  return answer?.ok ? <MatchRow match={answer.value.match} /> : null;
}

export function MyMatches(): JSX.Element | null {
  const t = useText();
  const ids = useShell().inbox.matches.value.map(({ id }) => id);
  if (ids.length === 0) return null;
  return (
    <section class="card">
      <h2>{t(MESSAGES.mine)}</h2>
      <ul class="match-list">
        {ids.map((id) => (
          <MyMatch key={id} id={id} />
        ))}
      </ul>
    </section>
  );
}

export function PublicMatches(): JSX.Element {
  const t = useText();
  const [list, setList] = useState<'live' | 'recent'>('live');
  const [limit, setLimit] = useState(SHOWN);
  const answer = useApi(
    `matches/${list}`,
    { limit },
    {
      everyMs: REFRESH_MS,
    },
  );
  const choices = [
    { value: 'live' as const, label: t(MESSAGES.live) },
    { value: 'recent' as const, label: t(MESSAGES.recent) },
  ];
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{t(MESSAGES.matches)}</h2>
        <Segments label={t(MESSAGES.matches)} value={list} choices={choices} onChange={setList} />
      </div>
      <Loaded answer={answer}>
        {({ matches }) => <MatchList matches={matches} empty={t(MESSAGES.none)} />}
      </Loaded>
      {answer?.ok && answer.value.matches.length === limit && limit < MOST_SHOWN && (
        <button type="button" class="button quiet" onClick={() => setLimit(Math.min(MOST_SHOWN, limit * 5))}>
          {t(WORDS.more)}
        </button>
      )}
    </section>
  );
}

export function Leaders({ game }: { game: GameListing }): JSX.Element {
  const t = useText();
  const answer = useApi(
    'leaderboards/:game',
    { game: game.id, limit: SHOWN, ...useOwnQuery() },
    {
      everyMs: REFRESH_MS,
    },
  );
  return (
    <section class="card">
      <div class="row spread">
        <h2>{t(WORDS.leaderboard)}</h2>
        <a class="button quiet" href={`leaderboard/${game.id}`}>
          {t(MESSAGES.all)}
        </a>
      </div>
      <Loaded answer={answer}>{(board) => <LeaderboardTable board={board} />}</Loaded>
    </section>
  );
}

import type { JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { PLAYER_LISTS, type PlayerList } from '../../../shared/protocol/admin.ts';
import { text, type Translations } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { Pager } from '../../kit/ui/pager.tsx';
import { useAnswer } from '../../kit/shell/use-answer.ts';
import { useQuery } from '../../kit/shell/use-query.ts';
import { SelectField } from '../../kit/ui/fields.tsx';
import { Loaded } from '../../kit/ui/loaded.tsx';
import { PlayerDetails } from './player-details.tsx';
import { PlayerLabel } from './player-label.tsx';
import { CONSOLE_WORDS, playerPath } from './words.ts';

const MESSAGES = {
  search: text('Search by name, id or link', '按名字、ID 或链接搜索', '依名字、ID 或連結搜尋'),
  show: text('Show', '显示', '顯示'),
  empty: text('Nobody is on this list.', '名单是空的。', '名單是空的。'),
  noMatch: text('No name starts like that.', '没有以此开头的名字。', '沒有以此開頭的名字。'),
};

const LISTS: Record<PlayerList, Translations> = {
  newest: text('Newest players', '最新玩家', '最新玩家'),
  named: text('Newest names', '最新起的名字', '最新取的名字'),
  reported: text('Reported', '被举报', '被檢舉'),
  banned: CONSOLE_WORDS.banned,
  admins: text('Admins', '管理员', '管理員'),
};

const PAGE_SIZE = 30;
/** Safari refuses a page that changes its address with every key. */
const TYPING_MS = 300;

function PlayerSearch(): JSX.Element {
  const t = useText();
  const field = useId();
  const { get, choose, page, setPage } = useQuery();
  const query = get('q') ?? '';
  const list = PLAYER_LISTS.find((each) => each === get('list')) ?? 'newest';
  const [typed, setTyped] = useState(query);
  const { answer } = useAnswer('admin:players', { query, list, offset: page * PAGE_SIZE, limit: PAGE_SIZE });
  const isSearch = query.trim() !== '';

  useEffect(() => setTyped(query), [query]);
  useEffect(() => {
    const timer = typed === query ? undefined : setTimeout(() => choose('q', typed), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <section class="card stack">
      <div class="field">
        <label for={field}>{t(MESSAGES.search)}</label>
        <input
          id={field}
          class="input"
          type="search"
          autocomplete="off"
          maxLength={300}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </div>
      {!isSearch && (
        <SelectField
          label={t(MESSAGES.show)}
          value={list}
          choices={PLAYER_LISTS.map((value) => ({ value, label: t(LISTS[value]) }))}
          onChange={(value) => choose('list', value)}
        />
      )}
      <Loaded answer={answer}>
        {({ players, more }) => (
          <>
            {players.length === 0 && <p class="empty">{t(isSearch ? MESSAGES.noMatch : MESSAGES.empty)}</p>}
            <ul class="console-entries">
              {players.map((player) => (
                <li key={player.id}>
                  <a class="console-player" href={playerPath(player.id)}>
                    <PlayerLabel player={player} among={players} />
                  </a>
                </li>
              ))}
            </ul>
            <Pager page={page} hasMore={more} onChange={setPage} />
          </>
        )}
      </Loaded>
    </section>
  );
}

export function PlayersTab(): JSX.Element {
  const id = useQuery().get('id');
  return id ? <PlayerDetails key={id} id={id} /> : <PlayerSearch />;
}

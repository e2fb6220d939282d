import type { JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { PLAYER_LISTS, type PlayerList } from '../../../shared/protocol/admin.ts';
import { msg, t, type Message } from '../../kit/i18n/text.ts';
import { Pager } from '../../kit/ui/pager.tsx';
import { useAnswer } from '../../kit/shell/use-answer.ts';
import { useQuery } from '../../kit/shell/use-query.ts';
import { SelectField } from '../../kit/ui/fields.tsx';
import { Loaded } from '../../kit/ui/loaded.tsx';
import { PlayerDetails } from './player-details.tsx';
import { PlayerLabel } from './player-label.tsx';
import { playerPath } from './words.ts';

const LISTS: Record<PlayerList, Message> = {
  newest: msg('Newest players'),
  named: msg('Newest names'),
  reported: msg('Reported'),
  banned: msg('Banned'),
  admins: msg('Admins'),
};

const PAGE_SIZE = 30;
/** Safari refuses a page that changes its address with every key. */
const TYPING_MS = 300;

function PlayerSearch(): JSX.Element {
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
        <label for={field}>{t('Search by name, id or link')}</label>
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
          label={t('Show')}
          value={list}
          choices={PLAYER_LISTS.map((value) => ({ value, label: t(LISTS[value]) }))}
          onChange={(value) => choose('list', value)}
        />
      )}
      <Loaded answer={answer}>
        {({ players, more }) => (
          <>
            {players.length === 0 && (
              <p class="empty">{t(isSearch ? 'No name starts like that.' : 'Nobody is on this list.')}</p>
            )}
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

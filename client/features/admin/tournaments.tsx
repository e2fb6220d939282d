import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cleanCode } from '../../../shared/protocol/codes.ts';
import { linkedPage } from '../../../shared/protocol/links.ts';
import type { TournamentSummary } from '../../../shared/protocol/tournaments.ts';
import { t } from '../../kit/i18n/text.ts';
import { useQuery } from '../../kit/shell/use-query.ts';
import { Loaded, Loading } from '../../kit/ui/loaded.tsx';
import { Pager } from '../../kit/ui/pager.tsx';
import { useApi } from '../../kit/ui/use-api.ts';
import { DeleteButton } from '../tournaments/delete-button.tsx';
import { TournamentLink } from '../tournaments/tournament-list.tsx';

const PAGE_SIZE = 20;

interface Changing {
  /** Rises with each deletion, which has the list read again. */
  edition: number;
  onDeleted: () => void;
}

function Rows({
  tournaments,
  onDeleted,
}: {
  tournaments: TournamentSummary[];
  onDeleted: () => void;
}): JSX.Element {
  if (tournaments.length === 0) return <p class="empty">{t('No tournament was found.')}</p>;
  return (
    <ul class="list">
      {tournaments.map((tournament) => (
        <li key={tournament.id} class="console-tournament">
          <TournamentLink tournament={tournament} />
          <DeleteButton tournament={tournament} onDeleted={onDeleted} />
        </li>
      ))}
    </ul>
  );
}

function Listed({ edition, onDeleted }: Changing): JSX.Element {
  const { page, setPage } = useQuery();
  const answer = useApi('tournaments', { offset: page * PAGE_SIZE, limit: PAGE_SIZE + 1 }, { on: edition });
  return (
    <Loaded answer={answer}>
      {({ tournaments }) => (
        <>
          <h2>{t('Listed tournaments')}</h2>
          <Rows tournaments={tournaments.slice(0, PAGE_SIZE)} onDeleted={onDeleted} />
          <Pager page={page} hasMore={tournaments.length > PAGE_SIZE} onChange={setPage} />
        </>
      )}
    </Loaded>
  );
}

/** An id and a code look alike, so it asks for both. */
function Found({ word, edition, onDeleted }: Changing & { word: string }): JSX.Element {
  const answers = [
    useApi('tournaments/:id', { id: word }, { on: edition }),
    useApi('tournaments/code/:code', { code: word }, { on: edition }),
  ];
  if (answers.includes(undefined)) return <Loading />;
  return (
    <Rows
      tournaments={answers.flatMap((answer) => (answer?.ok ? answer.value.tournament : []))}
      onDeleted={onDeleted}
    />
  );
}

export function TournamentsTab(): JSX.Element {
  const [typed, setTyped] = useState('');
  const [edition, setEdition] = useState(0);
  const changing = { edition, onDeleted: () => setEdition((last) => last + 1) };
  const word = cleanCode(linkedPage(typed)?.split(/[/?#]/)[1] ?? typed);
  return (
    <section class="card stack">
      <div class="field">
        <label for="tournament-search">{t('Find any tournament by its link or code')}</label>
        <input
          id="tournament-search"
          class="input"
          type="search"
          autocomplete="off"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </div>
      {word === '' ? <Listed {...changing} /> : <Found word={word} {...changing} />}
    </section>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../kit/i18n/text.ts';
import { inNameOrder } from './labels.ts';

/** A class fits on the screen without a search. */
const SEARCH_FROM = 40;
const MOST_SHOWN = 120;

/** Without accents, case or width, as people type a name in a hurry. */
const plain = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/[\p{M}\s]/gu, '')
    .toLowerCase();

type Named = { name: string } & ({ entrant: string } | { member: string });

const keyOf = (person: Named): string => ('entrant' in person ? person.entrant : person.member);

interface FinderProps<Person> {
  people: readonly Person[];
  children: (person: Person) => JSX.Element;
}

/** People in the order of their names, which no result changes, so that nobody moves under a finger. */
export function NameFinder<Person extends Named>({ people, children }: FinderProps<Person>): JSX.Element {
  const [query, setQuery] = useState('');
  const found = inNameOrder(people.filter(({ name }) => plain(name).includes(plain(query))));
  return (
    <>
      {(people.length > SEARCH_FROM || query !== '') && (
        <input
          class="input"
          type="search"
          aria-label={t('Find a name')}
          placeholder={t('Find a name')}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      )}
      <ul class="people">
        {found.slice(0, MOST_SHOWN).map((person) => (
          <li key={keyOf(person)}>{children(person)}</li>
        ))}
      </ul>
      {found.length > MOST_SHOWN && (
        <p class="muted small">
          {t('{count} more. Type to find them.', { count: found.length - MOST_SHOWN })}
        </p>
      )}
      {found.length === 0 && query !== '' && <p class="empty">{t('No name has that in it.')}</p>}
    </>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { currentLanguage, t } from '../../kit/i18n/text.ts';

/** A class fits on the screen without a search. */
const SEARCH_FROM = 40;
const MOST_SHOWN = 120;

/** Without accents, case or width, as people type a name in a hurry. */
const plain = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/[\p{M}\s]/gu, '')
    .toLowerCase();

interface FinderProps<Person> {
  people: readonly Person[];
  children: (person: Person) => JSX.Element;
}

/** People in the order of their names, which no result changes, so that nobody moves under a finger. */
export function NameFinder<Person extends { entrant: string; name: string }>({
  people,
  children,
}: FinderProps<Person>): JSX.Element {
  const collator = new Intl.Collator(currentLanguage(), { numeric: true });
  const [query, setQuery] = useState('');
  const found = people
    .filter(({ name }) => query === '' || plain(name).includes(plain(query)))
    .sort((left, right) => collator.compare(left.name, right.name));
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
          <li key={person.entrant}>{children(person)}</li>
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

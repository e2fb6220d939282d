import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { template, text } from '../../kit/i18n/catalogue.ts';
import { useLanguage, useText } from '../../kit/i18n/use-text.ts';

const MESSAGES = {
  find: text('Find a name', '查找名字', '尋找名字'),
  more: template(
    (count: number) => `${count} more. Type to find them.`,
    (count) => `还有 ${count} 人，可输入名字查找。`,
    (count) => `還有 ${count} 人，可輸入名字尋找。`,
  ),
  none: text('No name has that in it.', '没有相符的名字。', '沒有相符的名字。'),
};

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
  const t = useText();
  const collator = new Intl.Collator(useLanguage(), { numeric: true });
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
          aria-label={t(MESSAGES.find)}
          placeholder={t(MESSAGES.find)}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      )}
      <ul class="people">
        {found.slice(0, MOST_SHOWN).map((person) => (
          <li key={person.entrant}>{children(person)}</li>
        ))}
      </ul>
      {found.length > MOST_SHOWN && <p class="muted small">{t(MESSAGES.more, found.length - MOST_SHOWN)}</p>}
      {found.length === 0 && query !== '' && <p class="empty">{t(MESSAGES.none)}</p>}
    </>
  );
}

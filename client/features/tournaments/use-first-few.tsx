import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../kit/i18n/text.ts';

/** The first `count` of a list with any that `mustShow`, and the button that shows the rest. */
export function useFirstFew<Item>(
  items: readonly Item[],
  count: number,
  mustShow?: (item: Item) => boolean,
): [shown: Item[], showMore: JSX.Element | false] {
  const [showsAll, setShowsAll] = useState(false);
  const shown = items.filter((item, index) => showsAll || index < count || mustShow?.(item));
  const showMore = shown.length < items.length && (
    <button type="button" class="button quiet" onClick={() => setShowsAll(true)}>
      {t('Show more')}
    </button>
  );
  return [shown, showMore];
}

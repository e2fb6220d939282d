import { useEffect, useState } from 'preact/hooks';
import { useShell } from '../../kit/shell/context.ts';
import { addressOf, openAddress, type Opened } from './study-address.ts';

/** Safari throws after 100 changes of address in 30 s, which a held arrow key would pass. */
const ADDRESS_DELAY_MS = 350;

interface Kept {
  opened: ReturnType<typeof openAddress>;
  change: (opened: Opened) => void;
  /** Replaces the whole study, so that Back returns to the one before. */
  replace: (opened: Opened) => void;
}

/** The study on the analysis board. The page's address is its only store. */
export function useStudy(): Kept {
  const { place, go } = useShell();
  const { query } = place.value;
  const [kept, keep] = useState(() => ({ query, opened: openAddress(query), isChanged: false }));
  if (kept.query !== query) keep({ query, opened: openAddress(query), isChanged: false });
  const { opened } = kept;
  const writeAddress = (): void =>
    history.replaceState(null, '', new URL(addressOf(opened), document.baseURI));

  useEffect(() => {
    if (!kept.isChanged) return;
    const timer = setTimeout(() => place.peek().query === query && writeAddress(), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [kept]);

  return {
    opened,
    change: (next) => keep({ query, opened: { ...next, fault: null }, isChanged: true }),
    replace(next) {
      writeAddress();
      go(addressOf(next));
    },
  };
}

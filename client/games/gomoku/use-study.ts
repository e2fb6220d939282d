import { useEffect, useState } from 'preact/hooks';
import { useShell } from '../../kit/shell/context.ts';
import { addressOf, openAddress, type Opened } from './study-address.ts';

/** Safari refuses over 100 changes of address in 30 s, which a held arrow key would pass. */
const ADDRESS_DELAY_MS = 350;
const MAX_UNDOS = 100;

interface Kept {
  opened: ReturnType<typeof openAddress>;
  change: (opened: Opened) => void;
  /** Replaces the whole study, so that Back returns to the one before. */
  replace: (opened: Opened) => void;
  /** Takes back the last change of the study; `null` if there has been none. */
  undo: (() => void) | null;
}

function writeAddress(opened: Opened): void {
  try {
    history.replaceState(history.state, '', new URL(addressOf(opened), document.baseURI));
  } catch {
    // Past Safari's limit the study is still on the board, and its next change writes it.
  }
}

/** The study on the analysis board. The page's address is its only store. */
export function useStudy(): Kept {
  const { place, go } = useShell();
  const { query } = place.value;
  const [kept, keep] = useState(() => ({ query, opened: openAddress(query), isChanged: false }));
  const [earlier, setEarlier] = useState<readonly Opened[]>([]);
  if (kept.query !== query) keep({ query, opened: openAddress(query), isChanged: false });
  const { opened } = kept;
  const remember = (): void => setEarlier([opened, ...earlier].slice(0, MAX_UNDOS));

  useEffect(() => {
    if (!kept.isChanged) return;
    const timer = setTimeout(() => place.peek().query === query && writeAddress(opened), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [kept]);

  /** Only a step through the study may wait for its address: a reload must not lose an edit. */
  function show(next: Opened): void {
    if (next.study !== opened.study) writeAddress(next);
    keep({ query, opened: { ...next, fault: null }, isChanged: true });
  }

  function change(next: Opened): void {
    // Playing a stone that the study has already is only a step.
    const isEdit =
      next.study !== opened.study && addressOf({ ...next, path: [] }) !== addressOf({ ...opened, path: [] });
    if (isEdit) remember();
    show(isEdit ? next : { study: opened.study, path: next.path });
  }

  const [previous, ...older] = earlier;
  return {
    opened,
    change,
    replace(next) {
      remember();
      writeAddress(opened);
      go(addressOf(next));
    },
    undo: previous
      ? () => {
          setEarlier(older);
          show(previous);
        }
      : null,
  };
}

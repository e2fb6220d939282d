import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useDevice } from '../../kit/device/device.ts';
import { t } from '../../kit/i18n/text.ts';
import { useShell } from '../../kit/shell/context.ts';
import { Lazy } from '../../kit/ui/lazy.tsx';

/** Marks a tournament match that this tab has opened, so that Back or a reload does not lead into it again. */
export const seatedKey = (match: string): string => `seated:${match}`;

/** The tournament that this tab last showed, if its viewer was then waiting to be paired. */
export const ENTERED_KEY = 'tournament:entered';

/** Long enough to read how one match ended before the next opens. */
const RESULT_MS = 2500;

/**
 * Takes an entrant to each of their matches, from any page but the projector or another match in play. It goes by the
 * inbox and not by `tournament:paired`, which a locked phone misses. A self-paced race waits until they want it.
 */
export function Seating(): JSX.Element | null {
  const { tab } = useDevice();
  const { inbox, place, go } = useShell();
  const [page, shown, part] = place.value.parts;
  const inPlay = inbox.matches.value.filter(({ status }) => status === 'playing');
  const due = inPlay.find(
    ({ id, origin, race }) =>
      origin === 'tournament' && race !== 'self_paced' && tab.get(seatedKey(id)) === null,
  )?.id;
  const isPlayingHere = page === 'm' && inPlay.some(({ id }) => id === shown);
  const mustStay = (isPlayingHere && shown !== due) || (page === 't' && part === 'screen');
  const playedUntil = useRef(-Infinity);

  useEffect(
    () => () => {
      if (isPlayingHere) playedUntil.current = performance.now();
    },
    [isPlayingHere],
  );

  useEffect(() => {
    if (due === undefined || mustStay) return;
    if (shown === due) return tab.set(seatedKey(due), 'there');
    const waitMs = page === 'm' ? playedUntil.current + RESULT_MS - performance.now() : 0;
    const timer = setTimeout(() => go(`m/${due}`), waitMs);
    return () => clearTimeout(timer);
  }, [due, mustStay, page, shown]);

  const entered = tab.get(ENTERED_KEY);
  // The pages of a tournament and of its matches tell of a forfeit themselves.
  if (entered !== null && !['t', 'm', 'join'].includes(page ?? ''))
    return (
      <Lazy load={async () => (await import('./forfeit-notice.tsx')).ForfeitNotice} props={{ id: entered }} />
    );
  if (due === undefined || !mustStay) return null;
  return (
    <div class="toasts">
      <div class="toast" role="alert">
        <p>{t('Your tournament match has begun.')}</p>
        <a class="button primary" href={`m/${due}`}>
          {t('Go to it')}
        </a>
      </div>
    </div>
  );
}

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useDevice } from '../../kit/device/device.ts';
import { t } from '../../kit/i18n/text.ts';
import { useShell } from '../../kit/shell/context.ts';
const SEEN_KEY = 'notice-seen';

/** The admins' notice. One that comes while a page is open lies over it, so that no board moves under a finger. */
export function SiteNotice(): JSX.Element | null {
  const { local } = useDevice();
  const { site, place } = useShell();
  const { notice } = site.value;
  const onArrival = useMemo(() => notice, [place.value.parts.join('/')]);
  const [seen, setSeen] = useState(() => local.get(SEEN_KEY));
  const hide = (): void => {
    local.set(SEEN_KEY, notice);
    setSeen(notice);
  };
  if (notice === '' || notice === seen) return null;
  const content = (
    <>
      <p dir="auto">{notice}</p>
      <button type="button" class="button" onClick={hide}>
        {t('Hide')}
      </button>
    </>
  );
  return onArrival !== '' && onArrival !== seen ? (
    <div class="notice trouble">{content}</div>
  ) : (
    <div class="toasts" role="status">
      <div class="toast">{content}</div>
    </div>
  );
}

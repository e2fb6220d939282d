import { ShieldAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Profile } from '../../../shared/protocol/players.ts';
import { t } from '../../kit/i18n/text.ts';
import { useShell } from '../../kit/shell/context.ts';
import { Lazy } from '../../kit/ui/lazy.tsx';

/** Shows nothing unless one of the players is someone else, who can be reported. */
export function ReportButton({
  players,
  match,
}: {
  players: readonly (Profile | null)[];
  match?: string;
}): JSX.Element | null {
  const me = useShell().session.player.value;
  const [isOpen, setOpen] = useState(false);
  const others = players
    .filter((player) => player !== null)
    .filter(({ id, level, deleted, banned }) => id !== me?.id && !level && !deleted && !banned);
  if (!me || others.length === 0) return null;
  return (
    <>
      <button type="button" class="button quiet" onClick={() => setOpen(true)}>
        <ShieldAlert />
        {t('Report')}
      </button>
      {isOpen && (
        <Lazy
          load={async () => (await import('./report-dialog.tsx')).ReportDialog}
          props={{ players: others, match, onClose: () => setOpen(false) }}
        />
      )}
    </>
  );
}

import type { JSX } from 'preact';
import type { DailyReport } from '../../../shared/protocol/daily.ts';
import { msg, t } from '../../kit/i18n/text.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { useShell } from '../../kit/shell/context.ts';

const LABELS = {
  unplayed: msg('Play today’s puzzle'),
  playing: msg('Finish today’s puzzle'),
  solved: msg('See your result'),
  failed: msg('See your result'),
};

/** Opens the viewer's one match of today, whether it is new, under way or over. */
export function StartButton({ report, primary }: { report?: DailyReport; primary?: boolean }): JSX.Element {
  const { send, error } = useRequest();
  const { openMatch } = useShell();
  return (
    <>
      <ErrorNote error={error} />
      <button
        type="button"
        class={primary ? 'button primary' : 'button'}
        aria-disabled={!report}
        onClick={() =>
          report && send('match:create', { game: report.game, opponent: 'none', daily: true }, openMatch)
        }
      >
        {t(LABELS[report?.own?.status ?? 'unplayed'])}
      </button>
    </>
  );
}

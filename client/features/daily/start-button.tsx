import type { JSX } from 'preact';
import type { DailyReport } from '../../../shared/protocol/daily.ts';
import { text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { useShell } from '../../kit/shell/context.ts';

const RESULT = text('See your result', '查看你的成绩', '查看你的成績');

const LABELS = {
  unplayed: text('Play today’s puzzle', '挑战今天的题目', '挑戰今天的題目'),
  playing: text('Finish today’s puzzle', '继续今天的题目', '繼續今天的題目'),
  solved: RESULT,
  failed: RESULT,
};

/** Opens the viewer's one match of today, whether it is new, under way or over. */
export function StartButton({ report, primary }: { report?: DailyReport; primary?: boolean }): JSX.Element {
  const t = useText();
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

import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { hasClosedField } from '../../../../shared/tournament/formats.ts';
import { useDevice } from '../../../kit/device/device.ts';
import { template, text } from '../../../kit/i18n/catalogue.ts';
import { useText } from '../../../kit/i18n/use-text.ts';
import { RefusalNote } from '../refusal-note.tsx';
import { type TournamentProps } from '../use-tournament.ts';
import { useRequest } from '../../../kit/shell/use-request.ts';
import { ProjectorLink } from './code-card.tsx';

const MESSAGES = {
  start: template(
    (count: number) => `Start with ${count}`,
    (count) => `开始（${count} 人）`,
    (count) => `開始（${count} 人）`,
  ),
  waiting: text('Start when two have come', '两人到齐后可开始', '兩人到齊後可開始'),
  startAnyway: text('Start now', '现在开始', '現在開始'),
  closesDoor: template(
    (missing: number) => `Not here yet: ${missing}. In this format nobody can enter after the start.`,
    (missing) => `还有 ${missing} 人没到。这种赛制开始后不能再加入。`,
    (missing) => `還有 ${missing} 人沒到。這種賽制開始後不能再加入。`,
  ),
  next: template(
    (round: number) => `Start round ${round}`,
    (round) => `开始第 ${round} 轮`,
    (round) => `開始第 ${round} 輪`,
  ),
  finish: text('Finish now', '提前结束', '提前結束'),
  finishQuestion: text(
    'Finish now? Matches in play are stopped and do not count. This cannot be undone.',
    '现在结束比赛吗？进行中的对局会中止，不计成绩。此操作无法撤销。',
    '現在結束比賽嗎？進行中的對局會中止，不計成績。此操作無法復原。',
  ),
  cancel: text('Call it off', '取消比赛', '取消比賽'),
  cancelQuestion: text(
    'Call it off? The code stops working.',
    '要取消比赛吗？加入码将失效。',
    '要取消比賽嗎？加入碼將失效。',
  ),
  again: text('Run it again', '再办一场', '再辦一場'),
};

/** The organiser's next step, the projector, and the way to finish. */
export function Controls({ tournament }: TournamentProps): JSX.Element {
  const t = useText();
  const { confirm } = useDevice();
  const { send, error, isBusy } = useRequest();
  const { id, status, format, round, rounds, active, playing, total, entered } = tournament;
  const hasNext = status === 'running' && format !== 'arena' && playing === 0 && round < (rounds ?? 0);

  async function start(): Promise<void> {
    const unclaimed = total - entered - tournament.standings.filter((row) => row.status === 'removed').length;
    const shutsOut = active >= 2 && unclaimed > 0 && hasClosedField(format);
    if (!shutsOut || (await confirm(t(MESSAGES.closesDoor, unclaimed), t(MESSAGES.startAnyway))))
      send('tournament:start', { id });
  }

  async function finish(): Promise<void> {
    const [question, yes] =
      status === 'open'
        ? [MESSAGES.cancelQuestion, MESSAGES.cancel]
        : [MESSAGES.finishQuestion, MESSAGES.finish];
    if (await confirm(t(question), t(yes))) send('tournament:finish', { id });
  }

  return (
    <>
      <div class="row desk-controls">
        {status === 'open' && (
          <button
            type="button"
            class={active < 2 ? 'button' : 'button primary'}
            aria-disabled={active < 2 || isBusy}
            onClick={() => void start()}
          >
            {active < 2 ? t(MESSAGES.waiting) : t(MESSAGES.start, active)}
          </button>
        )}
        {status === 'running' && format !== 'arena' && round < (rounds ?? 0) && (
          <button
            type="button"
            class={hasNext ? 'button primary' : 'button'}
            aria-disabled={!hasNext || isBusy}
            onClick={() => hasNext && send('tournament:next', { id, round: round + 1 })}
          >
            {t(MESSAGES.next, round + 1)}
          </button>
        )}
        {status === 'over' && (
          <a class="button primary" href={`organise?like=${id}`}>
            <RotateCcw /> {t(MESSAGES.again)}
          </a>
        )}
        <ProjectorLink tournament={tournament} />
        {status !== 'over' && (
          <button type="button" class="button quiet danger" onClick={() => void finish()}>
            {t(status === 'open' ? MESSAGES.cancel : MESSAGES.finish)}
          </button>
        )}
      </div>
      <RefusalNote error={error?.reason === 'too_few' && active >= 2 ? null : error} />
    </>
  );
}

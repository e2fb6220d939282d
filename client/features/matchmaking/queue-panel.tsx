import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import type { QueueRequest } from '../../../shared/protocol/events.ts';
import type { Lobby } from '../../../shared/protocol/lobby.ts';
import type { Search } from '../../kit/shell/inbox.ts';
import { template, text } from '../../kit/i18n/catalogue.ts';
import { formatDuration } from '../../kit/i18n/formats.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { gameLabel } from '../matches/labels.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useShell } from '../../kit/shell/context.ts';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { useElapsed } from '../../kit/ui/use-elapsed.ts';

export const QUEUE_WORDS = {
  looking: text('Looking for an opponent…', '正在寻找对手…', '正在尋找對手…'),
  cancel: text('Cancel', '取消', '取消'),
  offer: text(
    'Nobody yet. You can keep waiting, or:',
    '暂时没有对手。你可以继续等，或者：',
    '暫時沒有對手。你可以繼續等，或者：',
  ),
  bot: text('Play a bot instead', '改和电脑对战', '改和電腦對戰'),
  held: template(
    (time: string) => `You have aborted several matches, so pairing starts in ${time}.`,
    (time) => `你中止了好几局，${time} 后才会开始匹配。`,
    (time) => `你中止了好幾局，${time} 後才會開始配對。`,
  ),
  waiting: template(
    (count: number) => `${count} waiting`,
    (count) => `${count} 人在等待`,
    (count) => `${count} 人在等待`,
  ),
};

const BOT_OFFER_MS = 10_000;

export function waitingIn(lobby: Lobby | undefined, { game, preset }: QueueRequest): number {
  return lobby?.queues.find((queue) => queue.game === game && queue.preset === preset)?.waiting ?? 0;
}

export function QueuePanel({ queued, lobby }: { queued: Search; lobby: Lobby | undefined }): JSX.Element {
  const t = useText();
  const { inbox, openMatch } = useShell();
  const { run, ask, error } = useRequest();
  const waitedMs = useElapsed(queued.since, true);
  const waiting = Math.max(1, waitingIn(lobby, queued));
  const heldMs = (queued.heldUntil ?? 0) - queued.since - waitedMs;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  async function playBot(): Promise<Refusal | null> {
    await inbox.leaveQueue();
    return ask('match:create', { game: queued.game, preset: queued.preset, opponent: 'bot' }, openMatch);
  }

  return (
    <section class="stack centred queue-panel">
      <div class="pulse" aria-hidden="true" />
      <h2 ref={heading} tabIndex={-1}>
        {t(QUEUE_WORDS.looking)}
      </h2>
      <p class="muted">
        {[gameLabel(t, queued), t(QUEUE_WORDS.waiting, waiting), formatDuration(waitedMs)].join(' · ')}
      </p>
      {heldMs > 0 && <p class="notice">{t(QUEUE_WORDS.held, formatDuration(heldMs + 999))}</p>}
      <button type="button" class="button" onClick={() => void inbox.leaveQueue()}>
        {t(QUEUE_WORDS.cancel)}
      </button>
      <div class="stack" aria-live="polite">
        {waitedMs >= BOT_OFFER_MS && (
          <>
            <p>{t(QUEUE_WORDS.offer)}</p>
            <button type="button" class="button primary" onClick={() => run(playBot)}>
              {t(QUEUE_WORDS.bot)}
            </button>
          </>
        )}
      </div>
      <ErrorNote error={error} />
    </section>
  );
}

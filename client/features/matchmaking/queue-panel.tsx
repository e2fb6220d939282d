import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Refusal } from '../../../shared/protocol/errors.ts';
import type { Lobby } from '../../../shared/protocol/lobby.ts';
import type { Search } from '../../kit/shell/inbox.ts';
import { findGame } from '../../games/registry.ts';
import { t } from '../../kit/i18n/text.ts';
import { formatDuration } from '../../kit/i18n/formats.ts';
import { gameLabel } from '../matches/labels.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useShell } from '../../kit/shell/context.ts';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { useElapsed } from '../../kit/ui/use-elapsed.ts';
import { waitingIn } from './waiting-in.ts';

const BOT_OFFER_MS = 10_000;

export function QueuePanel({ queued, lobby }: { queued: Search; lobby: Lobby | undefined }): JSX.Element {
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
        {t('Looking for an opponent…')}
      </h2>
      <p class="muted">
        {[gameLabel(queued), t('{count} waiting', { count: waiting }), formatDuration(waitedMs)].join(' · ')}
      </p>
      {heldMs > 0 && (
        <p class="notice">
          {t('You have aborted several matches, so pairing starts in {time}.', {
            time: formatDuration(heldMs + 999),
          })}
        </p>
      )}
      <button type="button" class="button" onClick={() => void inbox.leaveQueue()}>
        {t('Cancel')}
      </button>
      <div class="stack" aria-live="polite">
        {waitedMs >= BOT_OFFER_MS && !findGame(queued.game)?.hasNoBot && (
          <>
            <p>{t('Nobody yet. You can keep waiting, or:')}</p>
            <button type="button" class="button primary" onClick={() => run(playBot)}>
              {t('Play a bot instead')}
            </button>
          </>
        )}
      </div>
      <ErrorNote error={error} />
    </section>
  );
}

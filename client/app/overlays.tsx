import type { JSX } from 'preact';
import type { MatchSummary } from '../../shared/protocol/matches.ts';
import { useDevice, type Question } from '../kit/device/device.ts';
import { msg, t, type Message } from '../kit/i18n/text.ts';
import { Dialog } from '../kit/ui/dialog.tsx';
import { Lazy } from '../kit/ui/lazy.tsx';
import { useSettled } from '../kit/ui/use-settled.ts';
import { useShell } from '../kit/shell/context.ts';
import { isOffline, needsServer } from '../kit/shell/offline.ts';
import type { News } from '../features/inbox/news.ts';

/** Its words are loaded only when there is trouble. */
export function TroubleNote(): JSX.Element | null {
  const trouble = useShell().session.trouble.value;
  if (trouble === 'outside') return null;
  return (
    trouble && (
      <Lazy
        load={async () => (await import('../features/players/trouble.tsx')).Trouble}
        props={{ trouble }}
      />
    )
  );
}

function QuestionDialog({ question }: { question: Question }): JSX.Element {
  const isReady = useSettled() || !question.isUnexpected;
  return (
    <Dialog labelledBy="question" onClose={() => question.answer(false)}>
      <div class="stack">
        <p id="question">{question.text}</p>
        <div class="row fill">
          <button type="button" class="button" onClick={() => question.answer(false)}>
            {t('Go back')}
          </button>
          <button
            type="button"
            class="button primary"
            disabled={!isReady}
            onClick={() => question.answer(true)}
          >
            {question.yes}
          </button>
        </div>
      </div>
    </Dialog>
  );
}

/** A page cannot tell its own network's failure, through which a duel goes on, from the server's, which stops it. */
function connectionNote(matches: readonly MatchSummary[]): Message {
  const duels = matches.filter(
    ({ status, seats, clock }) => status === 'playing' && seats.length > 1 && !clock?.daysPerMove,
  );
  if (duels.length === 0) return msg('Reconnecting…');
  return duels.some(({ clock }) => clock)
    ? msg('Reconnecting… Your match may be going on, and its clock running.')
    : msg('Reconnecting… The duel may be going on without you.');
}

/** What lies over every page, and moves nothing under it: the connection's state, questions, and announcements. */
export function Overlays({ news }: { news: News }): JSX.Element {
  const { question, announcements } = useDevice();
  const { session, place, inbox } = useShell();
  // A page that has never connected says so in its own words.
  const isSaid = isOffline.value && session.player.value === null;
  return (
    <>
      <div role="status">
        {session.link.value === 'reconnecting' && needsServer(place.value.parts) && !isSaid && (
          <p class="connection">{t(connectionNote(inbox.matches.value))}</p>
        )}
      </div>
      <div class="visually-hidden" aria-live="polite">
        {announcements.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      {news.notices.value.length > 0 && (
        <Lazy load={async () => (await import('../features/inbox/notices.tsx')).Notices} props={{ news }} />
      )}
      {question.value && <QuestionDialog key={question.value.text} question={question.value} />}
    </>
  );
}

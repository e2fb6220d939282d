import type { JSX } from 'preact';
import type { MatchSummary } from '../../shared/protocol/views.ts';
import { useDevice, type Question } from '../device/device.ts';
import { text, type Translations } from '../i18n/catalogue.ts';
import { useText } from '../i18n/use-text.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Lazy } from '../ui/lazy.tsx';
import { useSettled } from '../ui/use-settled.ts';
import { useShell } from './context.ts';
import type { Trouble } from './session.ts';

const MESSAGES = {
  cancel: text('Go back', '返回', '返回'),
  dismiss: text('OK', '知道了', '知道了'),
  reconnecting: text('Reconnecting…', '正在重新连接…', '正在重新連線…'),
  clockRuns: text(
    'Reconnecting… Your match may be going on, and its clock running.',
    '正在重新连接…对局可能仍在进行，计时也可能没有停。',
    '正在重新連線…對局可能仍在進行，計時也可能沒有停。',
  ),
  duelRuns: text(
    'Reconnecting… The duel may be going on without you.',
    '正在重新连接…对局可能仍在继续，不会等你。',
    '正在重新連線…對局可能仍在繼續，不會等你。',
  ),
};

const TROUBLES: Record<Trouble, Translations> = {
  forgotten: text(
    'The server no longer knows your old player, so you are playing as a new guest.',
    '服务器已没有你原来的玩家记录，现在你是一位新访客。',
    '伺服器已沒有你原來的玩家紀錄，現在你是一位新訪客。',
  ),
  banned: text(
    'The host has banned this player from the server.',
    '该玩家已被服务器管理员封禁。',
    '該玩家已被伺服器管理員停權。',
  ),
  crowded: text(
    'Too many new players have come from your network. Reload in a few minutes.',
    '你所在的网络新玩家太多，请过几分钟再刷新。',
    '你所在的網路新玩家太多，請過幾分鐘再重新整理。',
  ),
  unsaved: text(
    'This browser saves nothing. You can play, but reloading makes you a new guest.',
    '这个浏览器无法保存数据。你仍然可以玩，但刷新后会变成新访客。',
    '這個瀏覽器無法儲存資料。你仍然可以玩，但重新整理後會變成新訪客。',
  ),
};

export function TroubleNote(): JSX.Element | null {
  const t = useText();
  const { trouble } = useShell().session;
  if (!trouble.value) return null;
  const canPlay = trouble.value === 'forgotten' || trouble.value === 'unsaved';
  return (
    <div class="notice warning trouble" role="alert">
      <p>{t(TROUBLES[trouble.value])}</p>
      {canPlay && (
        <button type="button" class="button" onClick={() => (trouble.value = null)}>
          {t(MESSAGES.dismiss)}
        </button>
      )}
    </div>
  );
}

function QuestionDialog({ question }: { question: Question }): JSX.Element {
  const t = useText();
  const isReady = useSettled() || !question.isUnexpected;
  return (
    <Dialog labelledBy="question" onClose={() => question.answer(false)}>
      <div class="stack">
        <p id="question">{question.text}</p>
        <div class="row fill">
          <button type="button" class="button" onClick={() => question.answer(false)}>
            {t(MESSAGES.cancel)}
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
function connectionNote(matches: readonly MatchSummary[]): Translations {
  const duels = matches.filter(
    ({ status, seats, clock }) => status === 'playing' && seats.length > 1 && !clock?.daysPerMove,
  );
  if (duels.length === 0) return MESSAGES.reconnecting;
  return duels.some(({ clock }) => clock) ? MESSAGES.clockRuns : MESSAGES.duelRuns;
}

/** What lies over every page, and moves nothing under it: the connection's state, questions, and announcements. */
export function Overlays(): JSX.Element {
  const t = useText();
  const { question, announcements } = useDevice();
  const { session, place, inbox, news } = useShell();
  const needsServer = place.value.parts[0] !== 'local';
  return (
    <>
      <div role="status">
        {session.link.value === 'reconnecting' && needsServer && (
          <p class="connection">{t(connectionNote(inbox.matches.value))}</p>
        )}
      </div>
      <div class="visually-hidden" aria-live="polite">
        {announcements.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      {news.notices.value.length > 0 && (
        <Lazy load={async () => (await import('../hall/notices.tsx')).Notices} props={{}} />
      )}
      {question.value && <QuestionDialog key={question.value.text} question={question.value} />}
    </>
  );
}

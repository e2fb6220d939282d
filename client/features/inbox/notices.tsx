import './inbox.css';
import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { MatchSummary } from '../../../shared/protocol/matches.ts';
import { useDevice } from '../../kit/device/device.ts';
import { template, text } from '../../kit/i18n/catalogue.ts';
import { useText, type Translator } from '../../kit/i18n/use-text.ts';
import { gameLabel, termsLabel } from '../matches/labels.ts';
import { nameOf } from '../../kit/shell/names.tsx';
import { useShell } from '../../kit/shell/context.ts';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { useSettled } from '../../kit/ui/use-settled.ts';
import type { News, Notice } from './news.ts';
import { useOffers } from '../matches/use-offers.ts';
import { HALL_WORDS } from '../matches/offer-words.ts';

const MESSAGES = {
  label: text('Notices', '通知', '通知'),
  dismiss: text('Dismiss', '关闭', '關閉'),
  open: text('Go to match', '前往对局', '前往對局'),
  leftForDuel: text(
    'Your duel has begun, so quick match has stopped looking.',
    '对局已经开始，快速匹配已停止。',
    '對局已經開始，快速配對已停止。',
  ),
  searchEnded: text(
    'Quick match has stopped looking for an opponent.',
    '快速匹配已停止寻找对手。',
    '快速配對已停止尋找對手。',
  ),
  timeBack: text('You have your time back.', '你用掉的时间已退还。', '你用掉的時間已退還。'),
  joined: template(
    (name: string) => `${name} has joined your match`,
    (name) => `${name} 加入了你的对局`,
    (name) => `${name} 加入了你的對局`,
  ),
  started: template(
    (name: string) => `Your match with ${name} has begun`,
    (name) => `你和 ${name} 的对局开始了`,
    (name) => `你和 ${name} 的對局開始了`,
  ),
  rematchStarted: template(
    (name: string) => `Your rematch with ${name} has begun`,
    (name) => `你和 ${name} 的下一局开始了`,
    (name) => `你和 ${name} 的下一局開始了`,
  ),
  rematch: template(
    (name: string) => `${name} wants a rematch`,
    (name) => `${name} 想再来一局`,
    (name) => `${name} 想再來一局`,
  ),
  drawOffered: template(
    (name: string) => `${name} offers a draw`,
    (name) => `${name} 提议和局`,
    (name) => `${name} 提議和局`,
  ),
  takenBack: template(
    (name: string) => `${name} took their move back`,
    (name) => `${name} 悔了一步棋`,
    (name) => `${name} 悔了一步棋`,
  ),
};

/** For news that asks for nothing. */
const PASSING_MS = 8000;
const CHIME = [587, 880].map((hz, index) => ({ hz, ms: 180, delayMs: index * 120 }));

function wordsOf(
  t: Translator,
  notice: Notice,
  myId: string | undefined,
): [headline: string, detail?: string] {
  const opponentIn = ({ seats }: Pick<MatchSummary, 'seats'>): string => {
    const players = seats.map(({ player }) => player);
    return nameOf(t, players.find((player) => player?.id !== myId) ?? null, players);
  };
  switch (notice.kind) {
    case 'leftForDuel':
    case 'searchEnded':
      return [t(MESSAGES[notice.kind])];
    case 'declined':
      return [t(HALL_WORDS.declined, nameOf(t, notice.match.challenged ?? null))];
    case 'drawOffered':
      return [t(MESSAGES.drawOffered, opponentIn(notice.view))];
    case 'takenBack':
      return [
        t(MESSAGES.takenBack, opponentIn(notice.view)),
        notice.view.clock ? t(MESSAGES.timeBack) : undefined,
      ];
    case 'challenge':
      return [
        t(HALL_WORDS.challenges, opponentIn(notice.match)),
        `${gameLabel(t, notice.match)} · ${termsLabel(t, notice.match)}`,
      ];
    default: {
      const isRematch = notice.kind === 'started' && notice.match.origin === 'rematch';
      return [
        t(MESSAGES[isRematch ? 'rematchStarted' : notice.kind], opponentIn(notice.match)),
        gameLabel(t, notice.match),
      ];
    }
  }
}

function Toast({ news, notice }: { news: News; notice: Notice }): JSX.Element {
  const t = useText();
  const { announce, play } = useDevice();
  const { inbox, go } = useShell();
  const answers = useOffers();
  // A notice appears under whatever the player was about to tap.
  const isSettled = useSettled();
  const isBrief = news.isOverMatch.value;
  const [headline, detail] = wordsOf(t, notice, inbox.view.value?.player.id);
  const button = (label: string, onClick: () => void, isPrimary = false): ComponentChildren => (
    <button
      type="button"
      class={isPrimary ? 'button primary' : 'button'}
      disabled={!isSettled}
      onClick={onClick}
    >
      {label}
    </button>
  );

  function choices(): ComponentChildren {
    const [accept, decline] = [t(HALL_WORDS.accept), t(HALL_WORDS.decline)];
    switch (notice.kind) {
      case 'challenge':
        return [
          !isBrief && button(decline, () => answers.decline(notice.match.id)),
          button(accept, () => answers.accept(notice.match.id), true),
        ];
      case 'drawOffered':
        return [
          button(decline, () => answers.draw(notice.view.id, false)),
          button(accept, () => answers.draw(notice.view.id, true), true),
        ];
      case 'rematch':
        return button(accept, () => answers.acceptRematch(notice.match.id), true);
      case 'joined':
      case 'started':
        return button(t(MESSAGES.open), () => go(`m/${notice.match.id}`), true);
      default:
        return null;
    }
  }
  const buttons = choices();

  useEffect(() => {
    announce([headline, detail].filter(Boolean).join(' · '));
    if (buttons) play(CHIME);
    // A challenge must not stay over a running match. The home page keeps it.
    if (buttons && !(notice.kind === 'challenge' && news.isInMatch.peek())) return;
    const timer = setTimeout(() => news.dismiss(notice.key), PASSING_MS);
    return () => clearTimeout(timer);
  }, [notice.kind]);

  return (
    <div class={isBrief ? 'toast brief' : 'toast'}>
      <p>
        <b>{headline}</b>
        {detail && <span class="muted small">{detail}</span>}
      </p>
      {notice.kind !== 'drawOffered' && (
        <button
          type="button"
          class="button quiet"
          aria-label={t(MESSAGES.dismiss)}
          onClick={() => news.dismiss(notice.key)}
        >
          <X />
        </button>
      )}
      {buttons && <div class="row fill">{buttons}</div>}
      <ErrorNote error={answers.error} />
    </div>
  );
}

/** The news, over any page. */
export function Notices({ news }: { news: News }): JSX.Element {
  const t = useText();
  return (
    <section class="toasts notices" aria-label={t(MESSAGES.label)}>
      {news.notices.value.map((notice) => (
        <Toast key={notice.key} news={news} notice={notice} />
      ))}
    </section>
  );
}

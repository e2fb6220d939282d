import './inbox.css';
import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { MatchSummary } from '../../../shared/protocol/matches.ts';
import { useDevice } from '../../kit/device/device.ts';
import { msg, t } from '../../kit/i18n/text.ts';
import { gameLabel, termsLabel } from '../matches/labels.ts';
import { nameOf } from '../../kit/shell/names.tsx';
import { useShell } from '../../kit/shell/context.ts';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { useApi } from '../../kit/ui/use-api.ts';
import { useSettled } from '../../kit/ui/use-settled.ts';
import type { News, Notice } from './news.ts';
import { abortReason } from '../matches/abort-reason.ts';
import { isOnNow } from '../groups/on-now.ts';
import { stageLabel, takesEntries } from '../tournaments/labels.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useOffers } from '../matches/use-offers.ts';

const MESSAGES = {
  leftForDuel: msg('Your duel has begun, so quick match has stopped looking.'),
  searchEnded: msg('Quick match has stopped looking for an opponent.'),
  joined: msg('{name} has joined your match'),
  started: msg('Your match with {name} has begun'),
  rematchStarted: msg('Your rematch with {name} has begun'),
  rematch: msg('{name} wants a rematch'),
  drawWaits: msg('{name} offers a draw'),
};

/** For news that asks for nothing. */
const PASSING_MS = 8000;
/** An event that is days away must not lie over every page until then. It is told again when it is on. */
const FOR_LATER_MS = 20_000;
const CHIME = [587, 880].map((hz, index) => ({ hz, ms: 180, delayMs: index * 120 }));

function resultWords(match: MatchSummary, myId: string | undefined, name: string): [string, string] {
  const { seats, result } = match;
  const own = seats.findIndex(({ player }) => player?.id === myId);
  const game = gameLabel(match);
  if (result?.reason === 'aborted') return [abortReason(match, own) ?? t('Aborted'), game];
  if (seats.length === 1) return [t('Game over'), game];
  if (!result || result.winner === null)
    return [t('Your match with {name} ended with no winner', { name }), game];
  if (result.winner === own) return [t('You beat {name}', { name }), game];
  return [
    t(result.reason === 'timeout' ? 'You lost to {name} on time' : 'You lost to {name}', { name }),
    game,
  ];
}

function wordsOf(
  notice: Notice,
  myId: string | undefined,
  isRematchRated: boolean | undefined,
): [headline: string, detail?: string] {
  const opponentIn = ({ seats }: Pick<MatchSummary, 'seats'>): string => {
    const players = seats.map(({ player }) => player);
    return nameOf(players.find((player) => player?.id !== myId) ?? null, players);
  };
  switch (notice.kind) {
    case 'leftForDuel':
    case 'searchEnded':
      return [t(MESSAGES[notice.kind])];
    case 'event': {
      const { group, tournament } = notice.event;
      const isUnderWay = tournament.status === 'running' && !tournament.closesAt;
      return [
        tournament.name,
        `${group.name} · ${isUnderWay ? t('On now') : stageLabel({ ...tournament, round: 0, rounds: null })}`,
      ];
    }
    case 'result':
      return resultWords(notice.match, myId, opponentIn(notice.match));
    case 'drawDeclined':
      return [t('{name} declined the draw', { name: opponentIn(notice.view) })];
    case 'rematch':
      return [
        t(MESSAGES.rematch, { name: opponentIn(notice.match) }),
        isRematchRated === undefined
          ? gameLabel(notice.match)
          : `${gameLabel(notice.match)} · ${t(isRematchRated ? 'Rated' : 'Unrated')}`,
      ];
    case 'drawOffered':
      return [t('{name} offers a draw', { name: opponentIn(notice.view) })];
    case 'takenBack':
      return [
        t('{name} took their move back', { name: opponentIn(notice.view) }),
        notice.view.clock ? t('You have your time back.') : undefined,
      ];
    case 'challenge':
      return [
        t('{name} challenges you', { name: opponentIn(notice.match) }),
        `${gameLabel(notice.match)} · ${termsLabel(notice.match)}`,
      ];
    default: {
      const isRematch = notice.kind === 'started' && notice.match.origin === 'rematch';
      return [
        t(MESSAGES[isRematch ? 'rematchStarted' : notice.kind], { name: opponentIn(notice.match) }),
        gameLabel(notice.match),
      ];
    }
  }
}

function Toast({ news, notice }: { news: News; notice: Notice }): JSX.Element {
  const { announce, play } = useDevice();
  const { inbox, go } = useShell();
  const answers = useOffers();
  const entering = useRequest();
  // A notice appears under whatever the player was about to tap.
  const isSettled = useSettled();
  const isBrief = news.isOverMatch.value;
  const terms = useApi('matches/:id/terms', notice.kind === 'rematch' ? { id: notice.match.id } : null);
  const isRematchRated = terms?.ok ? terms.value.terms.rematchRated : undefined;
  const [headline, detail] = wordsOf(notice, inbox.view.value?.player.id, isRematchRated);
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
    const [accept, decline] = [t('Accept'), t('Decline')];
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
      case 'event': {
        const { group, tournament } = notice.event;
        const { id } = tournament;
        return isOnNow(tournament) && takesEntries(tournament)
          ? button(t('Enter'), () => entering.send('tournament:join', { id }, () => go(`t/${id}`)), true)
          : button(
              t('Have a look'),
              () => {
                news.dismiss(notice.key);
                go(isOnNow(tournament) ? `t/${id}` : `g/${group.id}`);
              },
              true,
            );
      }
      case 'result':
        return button(t('See result'), () => go(`m/${notice.match.id}`), true);
      case 'drawWaits':
      case 'joined':
      case 'started':
        return button(t('Go to match'), () => go(`m/${notice.match.id}`), true);
      default:
        return null;
    }
  }
  const buttons = choices();

  useEffect(() => {
    announce([headline, detail].filter(Boolean).join(' · '));
    const isForLater = notice.kind === 'event' && !isOnNow(notice.event.tournament);
    if (buttons && notice.kind !== 'result' && !isForLater) play(CHIME);
    // A challenge must not stay over a running match. The home page keeps it.
    const isInTheWay = ['challenge', 'event'].includes(notice.kind) && news.isInMatch.peek();
    if (!buttons || isInTheWay) {
      const timer = setTimeout(() => news.dismiss(notice.key), PASSING_MS);
      return () => clearTimeout(timer);
    }
    // Homework stays, since nothing tells of it again.
    if (!isForLater || notice.event.tournament.closesAt) return;
    const timer = setInterval(() => document.hidden || news.dismiss(notice.key), FOR_LATER_MS);
    return () => clearInterval(timer);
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
          aria-label={t('Dismiss')}
          onClick={() => news.dismiss(notice.key)}
        >
          <X />
        </button>
      )}
      {buttons && <div class="row fill">{buttons}</div>}
      <ErrorNote error={answers.error ?? entering.error} />
    </div>
  );
}

/** The news, over any page. */
export function Notices({ news }: { news: News }): JSX.Element {
  const isHome = useShell().place.value.parts.length === 0;
  return (
    <section class={isHome ? 'toasts notices at-foot' : 'toasts notices'} aria-label={t('Notices')}>
      {news.notices.value.map((notice) => (
        <Toast key={notice.key} news={news} notice={notice} />
      ))}
    </section>
  );
}

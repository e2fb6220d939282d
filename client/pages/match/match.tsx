import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { accept, type Decision } from '../../../shared/protocol/errors.ts';
import type { MatchView } from '../../../shared/protocol/views.ts';
import { SEATS } from '../../../shared/seat.ts';
import { useDevice } from '../../device/device.ts';
import { findGame } from '../../games/registry.ts';
import { text } from '../../i18n/catalogue.ts';
import { useText } from '../../i18n/use-text.ts';
import { WORDS } from '../../i18n/words.ts';
import { gameLabel, termsLabel } from '../../parts/labels.ts';
import { seatNames } from '../../parts/names.tsx';
import { NotFound } from '../../parts/not-found.tsx';
import { useShell } from '../../shell/context.ts';
import { useScreens } from '../../shell/use-module.ts';
import { CopyButton } from '../../ui/copy-button.tsx';
import { Loaded, Loading } from '../../ui/loaded.tsx';
import { useApi } from '../../ui/use-api.ts';
import { ResultPanel } from './result-panel.tsx';
import { SeatCard } from './seat-card.tsx';
import { StatusLine } from './status-line.tsx';
import { useAlerts } from './use-alerts.ts';
import { useMatch, type Seen } from '../../parts/use-match.ts';
import { WaitingRoom } from './waiting-room.tsx';

const WATCH_LINK = text('Copy link to watch', '复制观战链接', '複製觀戰連結');

const QUITTING = {
  duel: {
    label: text('Resign', '认输', '認輸'),
    question: text(
      'Resign this match? You will lose it.',
      '确定认输吗？本局将判负。',
      '確定認輸嗎？本局將判負。',
    ),
  },
  solo: {
    label: text('Give up', '放弃', '放棄'),
    question: text('Give up this game?', '确定放弃这一局吗？', '確定放棄這一局嗎？'),
  },
  opening: {
    label: text('Abort', '中止对局', '中止對局'),
    question: text(
      'Abort this match? It will not count.',
      '确定中止吗？本局不计胜负。',
      '確定中止嗎？本局不計勝負。',
    ),
  },
};

/** Takes everybody who saw a rematch being agreed along into it. */
function useRematchFollowing({ rematch }: MatchView): void {
  const { go } = useShell();
  const next = rematch?.next ?? null;
  const knownAtFirst = useRef(next);
  useEffect(() => {
    if (next !== null && knownAtFirst.current === null) go(`m/${next}`);
  }, [next]);
}

function Table(seen: Seen): JSX.Element {
  const t = useText();
  const { confirm } = useDevice();
  const { session, go } = useShell();
  const { match, receivedAt } = seen;
  const game = findGame(match.game);
  const screens = useScreens(game);
  const site = useApi('site', {});
  useAlerts(match);
  useRematchFollowing(match);
  if (match.status === 'waiting') return <WaitingRoom match={match} />;
  if (!game) return <NotFound />;
  if (!screens) return <Loading />;

  const client = session.client.value;
  const connected = session.link.value === 'connected';
  const names = seatNames(t, match.seats);
  const isSolo = match.seats.length === 1;
  const isPlaying = match.you !== null && match.status === 'playing';
  const quitting = QUITTING[isSolo ? 'solo' : match.openingMs === null ? 'duel' : 'opening'];

  async function act(action: unknown): Promise<Decision<unknown>> {
    // A steer that arrives after an outage would turn the snake at a moment that nobody chose.
    const ack = await client.act(match, action ?? {}, { retry: !game?.realTime });
    return ack.ok ? accept(ack.match) : ack;
  }

  async function quit(): Promise<boolean> {
    if (!(await confirm(t(quitting.question), t(quitting.label)))) return false;
    await client.request('match:resign', { id: match.id });
    return true;
  }

  async function leave(): Promise<void> {
    if (!isPlaying || (await quit())) go('./');
  }

  return (
    <div class="match">
      <h1 class="visually-hidden">{gameLabel(t, match)}</h1>
      <div class="match-head stack">
        <div class="seats">
          {SEATS.map((seat) => (
            <SeatCard key={seat} {...seen} seat={seat} connected={connected}>
              {match.state !== null && screens.SeatNote && (
                <screens.SeatNote match={match} names={names} seat={seat} />
              )}
            </SeatCard>
          ))}
        </div>
        {match.result ? (
          <ResultPanel match={match} names={names} screens={screens} />
        ) : (
          <StatusLine {...seen} names={names} />
        )}
      </div>
      <div class="match-game">
        {match.state !== null && (
          <screens.Play
            {...{ match, names, receivedAt, connected, act }}
            state={match.state}
            leave={() => void leave()}
          />
        )}
      </div>
      <div class="match-foot stack">
        <p class="muted small centred">
          {gameLabel(t, match)} · {isSolo ? t(WORDS.solo) : termsLabel(t, match)}
          <br />
          <screens.Summary options={match.options} />
        </p>
        <div class="row fill">
          {isPlaying && (
            <button type="button" class="button danger" onClick={() => void quit()}>
              {t(quitting.label)}
            </button>
          )}
          {site?.ok && (
            <CopyButton
              value={`${site.value.url}m/${match.id}`}
              label={t(match.result ? WORDS.copyLink : WATCH_LINK)}
            />
          )}
          <a class="button quiet" href={`help/${game.id}`}>
            {t(WORDS.help)}
          </a>
        </div>
      </div>
    </div>
  );
}

export function MatchPage({ id }: { id: string }): JSX.Element {
  const seen = useMatch(id);
  if (seen?.ok === false && seen.error.code === 'not_found') return <NotFound />;
  return <Loaded answer={seen}>{(value) => <Table {...value} />}</Loaded>;
}

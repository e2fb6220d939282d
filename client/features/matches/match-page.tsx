import { Flag } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { accept, type Decision } from '../../../shared/protocol/errors.ts';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { isOwnDaily } from '../../kit/game/own-daily.ts';
import { findGame } from '../../games/registry.ts';
import type { GameListing, GameScreens } from '../../kit/game/screens.ts';
import { DrawButton } from './draw-button.tsx';
import { Reactions } from '../social/reactions.tsx';
import { t } from '../../kit/i18n/text.ts';
import { KeyOffer } from '../players/key-offer.tsx';
import { ReportButton } from '../players/report-button.tsx';
import { gameLabel, termsLabel } from './labels.ts';
import { seatNames } from '../../kit/shell/names.tsx';
import { MoveList, StepButtons } from '../../kit/game/steps.tsx';
import { useMatch, type Seen } from './use-match.ts';
import { useSiteUrl } from '../../kit/shell/use-site-url.ts';
import { useShell } from '../../kit/shell/context.ts';
import { useScreens } from '../../kit/game/use-screens.ts';
import { CopyButton } from '../../kit/ui/copy-button.tsx';
import { Loaded, Loading } from '../../kit/ui/loaded.tsx';
import { useMatchExtras } from './use-match-extras.ts';
import { ResultPanel } from './result-panel.tsx';
import { Seats } from './seats.tsx';
import { EmbedButton } from './embed-button.tsx';
import { GameUnavailable, WithoutGame } from './without-game.tsx';
import type { MatchExtras } from '../../kit/feature.ts';
import { SlowPlayOffer } from './slow-play-offer.tsx';
import { StatusLine } from './status-line.tsx';
import { useAlerts } from './use-alerts.ts';
import { useHistory } from './use-history.ts';
import { useQuit } from './use-quit.ts';
import { WaitingRoom } from './waiting-room.tsx';
import { MatchNotFound } from './not-found.tsx';
import { HelpLink } from './help-link.tsx';
import './styles/facing.css';

/** Takes everybody who saw a rematch being agreed along into it. */
function useRematchFollowing({ rematch }: MatchView): void {
  const { go } = useShell();
  const next = rematch?.next ?? null;
  const knownAtFirst = useRef(next);
  useEffect(() => {
    if (next !== null && knownAtFirst.current === null) go(`m/${next}`);
  }, [next]);
}

/** Tells the news which match is on the page, for its offers of a draw, and so that nothing leads away from it. */
function useShownInNews(match: MatchView): void {
  const shown = useShell().shownMatch;
  useLayoutEffect(() => {
    shown.value = match;
  }, [match]);
  useLayoutEffect(() => () => void (shown.value = null), []);
}

interface TableProps extends Seen {
  game: GameListing;
  screens: GameScreens;
  extras: MatchExtras;
}

function Table({ game, screens, extras, ...seen }: TableProps): JSX.Element {
  const { session, go } = useShell();
  const { match, receivedAt } = seen;
  const site = useSiteUrl();
  const { label: quitLabel, quit } = useQuit(match);
  const { frames, step, isBack, goTo } = useHistory(match, screens);
  const [wasSeenRunning] = useState(match.status === 'playing');

  const client = session.client.value;
  const connected = session.link.value === 'connected';
  const names = seatNames(match.seats);
  const isPlaying = match.you !== null && match.status === 'playing';
  const isWatching = match.you === null && match.status === 'playing';
  const isFacing = screens.extras?.isFacing === true;
  const status = <StatusLine {...seen} names={names} />;
  const isStatusInGame = isFacing && isPlaying;

  async function act(action: unknown): Promise<Decision<unknown>> {
    // A steer that arrives after an outage would turn the snake at a moment that nobody chose.
    const ack = await client.act(match, action ?? {}, { retry: !game.isRealTime });
    return ack.ok ? accept(ack.match) : ack;
  }

  async function leave(): Promise<void> {
    if (!isPlaying || (await quit())) go('./');
  }

  return (
    <div class={isFacing ? 'match facing' : 'match'}>
      <h1 class="visually-hidden">{gameLabel(match)}</h1>
      <div class="match-head stack">
        {extras.Banner && <extras.Banner match={match} />}
        <Seats {...seen} extras={screens.extras} />
        {match.result ? (
          <ResultPanel {...{ match, names, screens, extras }} isFresh={wasSeenRunning} />
        ) : (
          !isStatusInGame && status
        )}
      </div>
      <div class="match-game">
        {isBack ? (
          <screens.Frame match={match} names={names} frame={frames[step]} />
        ) : (
          match.state !== null && (
            <screens.Play
              {...{ match, names, receivedAt, connected, act }}
              state={match.state}
              status={isStatusInGame && match.seats.length > 1 && status}
              leave={() => void leave()}
              figures={extras.Figures && <extras.Figures match={match} />}
            />
          )
        )}
      </div>
      <div class="match-foot stack">
        {extras.Aside && <extras.Aside match={match} />}
        {(isWatching || isBack) && (
          <StepButtons step={step} last={frames.length - 1} onStep={goTo}>
            <button
              type="button"
              class={isBack && isWatching ? 'button primary to-live' : 'button to-live'}
              aria-disabled={!isBack}
              onClick={() => goTo(Infinity)}
            >
              {t(!isWatching ? 'Back to the end' : isBack ? 'Back to live' : 'Live')}
            </button>
          </StepButtons>
        )}
        {screens.extras?.history && match.seats.length > 1 && (
          <MoveList {...{ match, screens, frames, step }} onStep={isWatching ? goTo : undefined} />
        )}
        <SlowPlayOffer match={match} />
        <Reactions match={match} />
        {match.result && match.you !== null && <KeyOffer />}
        <div class="row fill match-actions">
          {!game.isRealTime && <DrawButton match={match} />}
          {isPlaying && (
            <button type="button" class="button danger" onClick={() => void quit()}>
              <Flag />
              {quitLabel}
            </button>
          )}
          {site !== undefined && !isOwnDaily(match) && !match.race && (
            <CopyButton
              value={`${site}m/${match.id}`}
              label={t(match.result ? 'Copy link' : 'Copy link to watch')}
            />
          )}
          {site !== undefined && <EmbedButton match={match} site={site} />}
        </div>
        <p class="muted small centred">
          {gameLabel(match)} ·{' '}
          {match.seats.length === 1 ? t(match.race ? 'Race' : 'Solo') : termsLabel(match)}
          <br />
          {screens.extras?.Summary && <screens.extras.Summary options={match.options} />}
        </p>
        <div class="row fill">
          <HelpLink game={game.id} />
          <ReportButton players={match.seats.map(({ player }) => player)} match={match.id} />
        </div>
      </div>
    </div>
  );
}

function Room(seen: Seen): JSX.Element {
  const { match } = seen;
  const game = findGame(match.game);
  const screens = useScreens(game);
  const extras = useMatchExtras(match);
  useAlerts(match);
  useShownInNews(match);
  useRematchFollowing(match);
  if (match.status === 'waiting')
    return (
      <div class="narrow stack">
        <WaitingRoom match={match} />
        <SlowPlayOffer match={match} />
      </div>
    );
  if (!game) return match.result ? <WithoutGame match={match} /> : <GameUnavailable />;
  return screens && extras ? <Table {...seen} {...{ game, screens, extras }} /> : <Loading />;
}

export function MatchPage({ id }: { id: string }): JSX.Element {
  const seen = useMatch(id);
  if (seen?.ok === false && seen.error.code === 'not_found')
    return <MatchNotFound id={id} error={seen.error} />;
  return <Loaded answer={seen}>{(value) => <Room {...value} />}</Loaded>;
}

import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { DailyCard } from '../daily/daily-card.tsx';
import { useDevice } from '../../kit/device/device.ts';
import { findGame, GAMES } from '../../games/registry.ts';
import type { GameListing } from '../../kit/game/screens.ts';
import { useLobby } from '../lobby/use-lobby.ts';
import { t } from '../../kit/i18n/text.ts';
import { KeyOffer } from '../players/key-offer.tsx';
import { NotFound } from '../../kit/shell/not-found.tsx';
import { usePreset } from '../../kit/game/use-preset.ts';
import { useShownMatches } from '../lobby/use-shown-matches.ts';
import { useShell, useTitle } from '../../kit/shell/context.ts';
import { TournamentsCard } from '../tournaments/home-card.tsx';
import { Lazy } from '../../kit/ui/lazy.tsx';
import { useHidden } from '../../kit/ui/use-hidden.ts';
import { useMedia } from '../../kit/ui/use-media.ts';
import { JoinForm } from '../../kit/shell/join-form.tsx';
import { Leaders, MyMatches, PublicMatches, WaitingPlayers } from './home-lists.tsx';
import { OtherWays } from '../bots/other-ways.tsx';
import { PlayPanel } from '../matchmaking/play-panel.tsx';
import { Pulse } from '../lobby/pulse.tsx';
import { QueuePanel } from '../matchmaking/queue-panel.tsx';

function GamePicker({ game }: { game: GameListing }): JSX.Element {
  const { go } = useShell();
  return (
    <div class="game-picker" role="radiogroup" aria-label={t('Choose a game')}>
      {GAMES.map((each) => (
        <label key={each.id} class="choice">
          <input
            type="radio"
            name="game"
            checked={each === game}
            onChange={() => go(`?game=${each.id}`, { replace: true })}
          />
          <span>
            <each.Icon />
            {t(each.name)}
          </span>
        </label>
      ))}
    </div>
  );
}

function Home({ game }: { game: GameListing }): JSX.Element {
  const { local } = useDevice();
  const lobby = useLobby();
  const [preset, choosePreset] = usePreset(game, 'duel');
  const { inbox, site } = useShell();
  const siteName = site.value.name;
  const queued = inbox.queued.value;
  const { player, challenges = [], results = [], opponents = [], blocked = [] } = inbox.view.value ?? {};
  const open = (lobby?.open ?? []).filter(
    ({ seats: [host] }) => ![player?.id, ...blocked].includes(host?.player?.id),
  );
  const isWide = useMedia('(min-width: 900px)');
  const isHidden = useHidden();
  const [featured] = useShownMatches(lobby?.live, 1, isHidden);
  useTitle(null);
  useEffect(() => local.set('game', game.id), [game]);

  const liveBoard = featured !== undefined && (
    <Lazy
      load={async () => (await import('../matches/live-board.tsx')).LiveBoard}
      props={{ id: featured, isPreview: true }}
    />
  );
  return (
    <div class="home stack">
      <h1 class="visually-hidden" translate={false} dir="auto">
        {siteName}
      </h1>
      <div class="card stage hero">
        <div class="stack play-column">
          <Pulse lobby={lobby} />
          <GamePicker game={game} />
          {queued && <QueuePanel queued={queued} lobby={lobby} />}
          <PlayPanel key={game.id} {...{ game, preset, choosePreset, lobby }} />
        </div>
        {isWide && (
          <div class="showcase">
            {liveBoard || (
              <div key={game.id} class="showcase-art pop">
                <game.Icon />
              </div>
            )}
            {liveBoard && <span class="tag live">{t('Live')}</span>}
          </div>
        )}
      </div>
      <div class="columns">
        <div class="stack">
          <MyMatches />
          {challenges.length > 0 && (
            <Lazy load={async () => (await import('../matchmaking/offer-lists.tsx')).Challenges} props={{}} />
          )}
          {results.length > 0 && (
            <Lazy load={async () => (await import('../inbox/unseen-results.tsx')).UnseenResults} props={{}} />
          )}
          <DailyCard />
          <JoinForm />
          {opponents.length > 0 && (
            <Lazy
              load={async () => (await import('../matchmaking/recent-opponents.tsx')).RecentOpponents}
              props={{ game: game.id, preset }}
            />
          )}
        </div>
        <div class="stack">
          <OtherWays game={game} preset={preset} />
          {open.length > 0 && (
            <Lazy
              load={async () => (await import('../matchmaking/offer-lists.tsx')).OpenMatches}
              props={{ matches: open }}
            />
          )}
          <WaitingPlayers lobby={lobby} />
          <PublicMatches lobby={lobby}>{!isWide && liveBoard}</PublicMatches>
          <KeyOffer />
        </div>
        <div class="stack">
          <TournamentsCard listed={lobby?.tournaments ?? []} />
          <Leaders game={game} />
        </div>
      </div>
      <div class="row site-links">
        <a class="button quiet" href="address">
          {t('Show this site’s address')}
        </a>
        <a class="button quiet" href="recover">
          {t('I already have a player')}
        </a>
        <a class="button quiet" href="about">
          {t('Help and about')}
        </a>
      </div>
    </div>
  );
}

export function HomePage(): JSX.Element {
  const { local } = useDevice();
  const game = findGame(useShell().place.value.query.get('game') ?? local.get('game') ?? '') ?? GAMES[0];
  return game ? <Home game={game} /> : <NotFound />;
}

import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { DailyCard } from '../daily/daily-card.tsx';
import { useDevice } from '../../kit/device/device.ts';
import { findGame, GAMES } from '../../games/registry.ts';
import { GAMES_IN_A_ROW, GameSelect } from '../../kit/game/game-select.tsx';
import type { GameListing } from '../../kit/game/screens.ts';
import { useLobby } from '../lobby/use-lobby.ts';
import { t } from '../../kit/i18n/text.ts';
import { GroupsCard } from '../groups/home-card.tsx';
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
import { Waiting } from '../inbox/waiting.tsx';
import { MoreLinks } from './more-links.tsx';
import { PlayPanel } from '../matchmaking/play-panel.tsx';

function GamePicker({ game }: { game: GameListing }): JSX.Element {
  const { go } = useShell();
  const choose = (id: string): void => go(`?game=${id}`, { replace: true });
  // The chosen game always has a tile.
  const first = GAMES.slice(0, GAMES.length > GAMES_IN_A_ROW ? 3 : GAMES_IN_A_ROW);
  const tiles = first.includes(game) ? first : [...first.slice(0, -1), game];
  const more = GAMES.filter((each) => !tiles.includes(each));
  return (
    <div
      class={GAMES.length > 3 ? 'game-picker many' : 'game-picker'}
      role="radiogroup"
      aria-label={t('Choose a game')}
    >
      {tiles.map((each) => (
        <label key={each.id} class="choice">
          <input type="radio" name="game" checked={each === game} onChange={() => choose(each.id)} />
          <span>
            <each.Icon />
            {t(each.name)}
          </span>
        </label>
      ))}
      {more.length > 0 && <GameSelect games={more} current={game.id} onChoose={choose} />}
    </div>
  );
}

const loadOffers = (): Promise<typeof import('../matchmaking/offer-lists.tsx')> =>
  import('../matchmaking/offer-lists.tsx');

function Pitch({ game, hasTeaser }: { game: GameListing; hasTeaser: boolean }): JSX.Element {
  return (
    <>
      <h2>{t(game.tagline ?? game.name)}</h2>
      {hasTeaser && (game.Teaser ? <game.Teaser /> : !game.tagline && <game.Icon />)}
    </>
  );
}

function Home({ game }: { game: GameListing }): JSX.Element {
  const { local, sitting } = useDevice();
  const [preset, choosePreset] = usePreset(game, 'duel');
  const { inbox, site, session } = useShell();
  const everyone = useLobby();
  // A pupil meets only classmates, so nobody else waits for them.
  const lobby = session.isPupil && everyone ? { ...everyone, open: [], queues: [], online: 0 } : everyone;
  const siteName = site.value.name;
  const queued = inbox.queued.value;
  const {
    player,
    matches = [],
    challenges = [],
    results = [],
    opponents = [],
    blocked = [],
  } = inbox.view.value ?? {};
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
      {session.isPupil && (
        <a class="button" href={`g/${sitting.get('group') ?? ''}`}>
          {t('My class')}
        </a>
      )}
      <div class="hero">
        <div class="card stage stack">
          <div class="pitch">
            <Waiting otherwise={<Pitch game={game} hasTeaser={!isWide} />} />
          </div>
          <GamePicker game={game} />
          {queued && (
            <Lazy
              load={async () => (await import('../matchmaking/queue-panel.tsx')).QueuePanel}
              props={{ queued, lobby }}
            />
          )}
          <PlayPanel key={game.id} {...{ game, preset, choosePreset, lobby }} />
        </div>
        <JoinForm />
        {isWide && (
          <div class="card stage showcase">
            {liveBoard || (game.Teaser ? <game.Teaser /> : <game.Icon />)}
            {liveBoard && <span class="tag live">{t('Live')}</span>}
          </div>
        )}
      </div>
      <div class="columns">
        {matches.length > 0 && (
          <Lazy load={async () => (await import('../inbox/my-matches.tsx')).MyMatches} props={{}} />
        )}
        {challenges.length > 0 && <Lazy load={async () => (await loadOffers()).Challenges} props={{}} />}
        {results.length > 0 && (
          <Lazy load={async () => (await import('../inbox/unseen-results.tsx')).UnseenResults} props={{}} />
        )}
        {!session.isPupil && <GroupsCard />}
        <DailyCard />
        {!session.isPupil && <TournamentsCard listed={lobby?.tournaments ?? []} />}
        <MoreLinks game={game} />
        {open.length > 0 && (
          <Lazy load={async () => (await loadOffers()).OpenMatches} props={{ matches: open }} />
        )}
        {lobby && lobby.queues.length > 0 && (
          <Lazy load={async () => (await loadOffers()).WaitingPlayers} props={{ lobby }} />
        )}
        {opponents.length > 0 && (
          <Lazy
            load={async () => (await import('../matchmaking/recent-opponents.tsx')).RecentOpponents}
            props={{ game: game.id, preset }}
          />
        )}
        {!isWide && liveBoard}
        <KeyOffer />
      </div>
      <div class="row site-links">
        {/* The viewer may have come after the count was taken. */}
        {everyone && (
          <span class="tag good online">{t('{count} online', { count: Math.max(1, everyone.online) })}</span>
        )}
        <a class="button quiet" href="address">
          {t('Show this site’s address')}
        </a>
        <a class="button quiet" href="recover" hidden={session.isPupil}>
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

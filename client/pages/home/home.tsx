import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useDevice } from '../../device/device.ts';
import { findGame, GAMES } from '../../games/registry.ts';
import type { GameListing } from '../../games/screens.ts';
import { text } from '../../i18n/catalogue.ts';
import { useText } from '../../i18n/use-text.ts';
import { WORDS } from '../../i18n/words.ts';
import { NotFound } from '../../parts/not-found.tsx';
import { usePreset } from '../../parts/use-preset.ts';
import { useShell, useTitle } from '../../shell/context.ts';
import { JoinForm } from './join-form.tsx';
import { Leaders, MyMatches, PublicMatches } from './lists.tsx';
import { OtherWays } from './other-ways.tsx';
import { PlayPanel } from './play-panel.tsx';
import { QueuePanel } from './queue-panel.tsx';

const CHOOSE = text('Choose a game', '选择游戏', '選擇遊戲');

function Home({ game }: { game: GameListing }): JSX.Element {
  const t = useText();
  const { local } = useDevice();
  const { go, inbox } = useShell();
  const [preset, choosePreset] = usePreset(game, 'duel');
  const queued = inbox.queued.value;
  useTitle(null);
  useEffect(() => local.set('game', game.id), [game]);

  return (
    <div class="home stack">
      <h1 class="visually-hidden">duelhall</h1>
      <MyMatches />
      <div class="card stage hero">
        <div class="stack play-column">
          <div class="game-picker" role="radiogroup" aria-label={t(CHOOSE)}>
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
          {queued && <QueuePanel queued={queued} />}
          <PlayPanel key={game.id} game={game} preset={preset} choosePreset={choosePreset} />
        </div>
        <div class="showcase">
          <div class="showcase-art">
            <game.Icon />
          </div>
        </div>
      </div>
      <div class="columns">
        <div class="stack">
          <OtherWays game={game} preset={preset} />
          <JoinForm />
        </div>
        <PublicMatches />
        <Leaders game={game} />
      </div>
      <div>
        <div class="row fill">
          <a class="button quiet" href="address">
            {t(WORDS.address)}
          </a>
          <a class="button quiet" href="about">
            {t(WORDS.about)}
          </a>
        </div>
      </div>
    </div>
  );
}

export function HomePage(): JSX.Element {
  const { local } = useDevice();
  const game = findGame(useShell().place.value.query.get('game') ?? local.get('game') ?? '') ?? GAMES[0];
  return game ? <Home game={game} /> : <NotFound />;
}

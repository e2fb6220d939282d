import { Flag, SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { v4 as uuid } from 'uuid';
import { standInId } from '../../../shared/match/stand-ins.ts';
import type { Decision } from '../../../shared/protocol/errors.ts';
import { otherSeat, type Seat } from '../../../shared/seat.ts';
import { useDevice } from '../../kit/device/device.ts';
import type { GameListing, GameScreens, Practice } from '../../kit/game/screens.ts';
import { usePreset } from '../../kit/game/use-preset.ts';
import { useScreens } from '../../kit/game/use-screens.ts';
import { t } from '../../kit/i18n/text.ts';
import { useShell } from '../../kit/shell/context.ts';
import { seatNames } from '../../kit/shell/names.tsx';
import { NotFound } from '../../kit/shell/not-found.tsx';
import { Loading } from '../../kit/ui/loaded.tsx';
import { useModule } from '../../kit/ui/use-module.ts';
import '../matches/styles/facing.css';
import { gameLabel } from '../matches/labels.ts';
import { ResultPanel } from '../matches/result-panel.tsx';
import { Seats } from '../matches/seats.tsx';
import { StatusLine } from '../matches/status-line.tsx';
import { useAlerts } from '../matches/use-alerts.ts';
import { PlayOptions } from '../matchmaking/play-options.tsx';
import { useBotChoices } from '../matchmaking/use-bot-choices.ts';
import { PLAYER_SEAT, PracticeMatch, type PracticeTerms } from './practice-match.ts';
import { usePractice } from './use-practice.ts';

interface Parts {
  game: GameListing;
  screens: GameScreens;
  practice: Practice;
}

function Table({ game, screens, practice }: Parts): JSX.Element {
  const { confirm } = useDevice();
  const { go } = useShell();
  const [preset, choosePreset] = usePreset(game, 'duel');
  const [bot, chooseBot] = useBotChoices();
  const [isChoosing, setChoosing] = useState(false);
  const termsWith = (opener: Seat): PracticeTerms => ({
    id: uuid(),
    preset,
    level: bot.level,
    opener: bot.opener ?? opener,
    coach: bot.coach && game.hasCoach === true,
  });
  const {
    match: played,
    change,
    isBotMissing,
  } = usePractice(game, practice, () => termsWith(Math.random() < 0.5 ? 0 : 1));
  const { terms } = played;
  const wasSeenRunning = useMemo(() => !played.result, [terms.id]);

  // Stand-ins, so that neither name leads to a page that needs the server.
  const name = t('Player');
  const match = useMemo(
    () =>
      played.view(
        { id: standInId('player'), name, bot: false },
        { id: standInId('bot'), name: 'bot', bot: true, level: terms.level },
      ),
    [played, name],
  );
  useAlerts(match);
  const seen = { match, receivedAt: 0 };
  const names = seatNames(match.seats);
  const isFacing = screens.extras?.isFacing === true;
  const status = <StatusLine {...seen} names={names} />;

  function act(action: unknown): Promise<Decision<unknown>> {
    const decision = played.act(PLAYER_SEAT, action);
    if (decision.ok) change(() => decision.value);
    return Promise.resolve(decision);
  }

  const begin = (): void =>
    change(() => PracticeMatch.start(game, practice, termsWith(otherSeat(terms.opener))));

  async function closeOptions(): Promise<void> {
    setChoosing(false);
    const next = termsWith(terms.opener);
    if (JSON.stringify({ ...next, id: terms.id }) === JSON.stringify(terms)) return;
    if (!played.isUnderWay || (await confirm(t('Start a new match with these options?'), t('New match'))))
      change(() => PracticeMatch.start(game, practice, next));
  }

  async function resign(): Promise<void> {
    if (await confirm(t('Resign this match? You will lose it.'), t('Resign'))) change((now) => now.resign());
  }

  return (
    <div key={terms.id} class={isFacing ? 'match facing' : 'match'}>
      <h1 class="visually-hidden">{gameLabel(match)}</h1>
      <div class="match-head stack">
        <p class="notice centred small">{t('Practice on this device. It counts for nothing.')}</p>
        <Seats {...seen} extras={screens.extras} />
        {isBotMissing && (
          <p class="error" role="alert">
            {t('The bot could not be loaded. The match will go on when the site can be reached.')}
          </p>
        )}
        {match.result ? (
          <ResultPanel {...{ match, names, screens }} extras={{}} isFresh={wasSeenRunning}>
            <button type="button" class="button primary" onClick={begin}>
              {t('Play again')}
            </button>
          </ResultPanel>
        ) : (
          !isFacing && status
        )}
      </div>
      <div class="match-game">
        <screens.Play
          {...{ ...seen, names, act }}
          connected
          state={match.state}
          status={isFacing && !match.result && status}
          leave={() => go('./')}
        />
      </div>
      <div class="match-foot stack">
        <div class="row fill match-actions">
          <button type="button" class="button" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
            <SlidersHorizontal />
            {t('Options')}
          </button>
          {!match.result && (
            <button type="button" class="button danger" onClick={() => void resign()}>
              <Flag />
              {t('Resign')}
            </button>
          )}
        </div>
        <p class="muted small centred">
          {gameLabel(match)}
          <br />
          {screens.extras?.Summary && <screens.extras.Summary options={match.options} />}
        </p>
        <a class="button quiet" href={`help/${game.id}`}>
          {t('How to play')}
        </a>
      </div>
      {isChoosing && (
        <PlayOptions
          {...{ game, preset, choosePreset, bot, chooseBot }}
          onClose={() => void closeOptions()}
        />
      )}
    </div>
  );
}

/** A match against a bot that thinks in this browser. The server never hears of it. */
export function PracticePage({ game }: { game: GameListing }): JSX.Element {
  const screens = useScreens(game);
  const practice = useModule(game.extras?.loadPractice, game);
  if (!game.extras?.loadPractice) return <NotFound />;
  return screens && practice ? <Table {...{ game, screens, practice }} /> : <Loading />;
}

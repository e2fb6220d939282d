import { Target } from 'lucide-preact';
import type { JSX } from 'preact';
import { BOT_LEVELS } from '../../../shared/games/game.ts';
import type { Practice } from '../../../shared/protocol/rankings.ts';
import { GAMES } from '../../games/registry.ts';
import type { GameListing } from '../../kit/game/screens.ts';
import { template, text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { LEVELS, WORDS } from '../../kit/i18n/words.ts';
import { Avatar } from '../../kit/ui/avatar.tsx';
import { useApi } from '../../kit/ui/use-api.ts';

const MESSAGES = {
  heading: text('Practice', '练习', '練習'),
  mean: template(
    (mean: string) => `${mean} tries on average`,
    (mean) => `平均 ${mean} 次`,
    (mean) => `平均 ${mean} 次`,
  ),
  par: template(
    (par: string) => `best play needs ${par}`,
    (par) => `最佳玩法 ${par} 次`,
    (par) => `最佳玩法 ${par} 次`,
  ),
  solved: template(
    (solved: number, played: number) => `${solved} of ${played} solved`,
    (solved, played) => `${played} 局猜中 ${solved} 局`,
    (solved, played) => `${played} 局猜中 ${solved} 局`,
  ),
  bot: template(
    (level: string) => `${level} bot`,
    (level) => `${level}电脑`,
    (level) => `${level}電腦`,
  ),
  score: template(
    (wins: number, losses: number, draws: number) => `${wins} won, ${losses} lost, ${draws} drawn`,
    (wins, losses, draws) => `${wins} 胜 ${losses} 负 ${draws} 平`,
    (wins, losses, draws) => `${wins} 勝 ${losses} 負 ${draws} 和`,
  ),
};

function GamePractice({ game, practice }: { game: GameListing; practice: Practice }): JSX.Element {
  const t = useText();
  const solo = Object.entries(game.presets).flatMap(([preset, name]) => {
    const tally = practice.solo[preset];
    return tally ? [{ preset, name, ...tally }] : [];
  });
  const bots = BOT_LEVELS.flatMap((level) => {
    const tally = practice.bots[level];
    return tally ? [{ level, ...tally }] : [];
  });
  return (
    <div>
      <h3>{t(game.name)}</h3>
      <ul class="list">
        {solo.map(({ preset, name, played, solved, tries, par }) => (
          <li key={preset} class="row spread">
            <span>
              {t(WORDS.solo)} · {t(name)} <small class="muted">{t(MESSAGES.solved, solved, played)}</small>
            </span>
            {solved > 0 && (
              <span>
                <b>{t(MESSAGES.mean, (tries / solved).toFixed(2))}</b>{' '}
                {par !== undefined && <small class="muted">{t(MESSAGES.par, par.toFixed(2))}</small>}
              </span>
            )}
          </li>
        ))}
        {bots.map(({ level, wins, losses, draws }) => (
          <li key={level} class="row spread">
            <span class="row">
              <Avatar player={{ id: level, level }} /> {t(MESSAGES.bot, t(LEVELS[level]))}
            </span>
            <b>{t(MESSAGES.score, wins, losses, draws)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** A player's mean tries beside the best play's, and their score against each built-in bot. */
export function PracticeCard({ playerId }: { playerId: string }): JSX.Element | null {
  const t = useText();
  const answer = useApi('players/:id/practice', { id: playerId });
  const games = answer?.ok ? answer.value.games : {};
  if (Object.keys(games).length === 0) return null;
  return (
    <section class="card stack">
      <h2 class="heading">
        <Target />
        {t(MESSAGES.heading)}
      </h2>
      {GAMES.map((game) => {
        const practice = games[game.id];
        return practice && <GamePractice key={game.id} game={game} practice={practice} />;
      })}
    </section>
  );
}

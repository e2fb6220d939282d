import { Target } from 'lucide-preact';
import type { JSX } from 'preact';
import { BOT_LEVELS } from '../../../shared/games/game.ts';
import type { Practice } from '../../../shared/protocol/rankings.ts';
import { GAMES } from '../../games/registry.ts';
import type { GameListing } from '../../kit/game/screens.ts';
import { formatNumber } from '../../kit/i18n/formats.ts';
import { t } from '../../kit/i18n/text.ts';
import { LEVELS } from '../../kit/i18n/levels.ts';
import { Avatar } from '../../kit/ui/avatar.tsx';
import { useApi } from '../../kit/ui/use-api.ts';
import { presetLabel } from '../../kit/game/preset-label.ts';

function GamePractice({ game, practice }: { game: GameListing; practice: Practice }): JSX.Element {
  const solo = Object.keys(game.presets).flatMap((preset) => {
    const tally = practice.solo[preset];
    return tally ? [{ preset, ...tally }] : [];
  });
  const bots = BOT_LEVELS.flatMap((level) => {
    const tally = practice.bots[level];
    return tally ? [{ level, ...tally }] : [];
  });
  return (
    <div>
      <h3>{t(game.name)}</h3>
      <ul class="list">
        {solo.map(({ preset, played, solved, tries, par }) => (
          <li key={preset} class="row spread">
            <span>
              {t('Solo')} · {presetLabel(game, preset)}{' '}
              <small class="muted">{t('{solved} of {played} solved', { solved, played })}</small>
            </span>
            {solved > 0 && (
              <span>
                <b>{t('{mean} tries on average', { mean: formatNumber(tries / solved, 2) })}</b>{' '}
                {par !== undefined && (
                  <small class="muted">{t('best play needs {par}', { par: formatNumber(par, 2) })}</small>
                )}
              </span>
            )}
          </li>
        ))}
        {bots.map(({ level, wins, losses, draws }) => (
          <li key={level} class="row spread">
            <span class="row">
              <Avatar player={{ id: level, level }} /> {t('{level} bot', { level: t(LEVELS[level]) })}
            </span>
            <b>{t('{wins} won, {losses} lost, {draws} drawn', { wins, losses, draws })}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** A player's mean tries beside the best play's, and their score against each built-in bot. */
export function PracticeCard({ playerId }: { playerId: string }): JSX.Element | null {
  const answer = useApi('players/:id/practice', { id: playerId });
  const games = answer?.ok ? answer.value.games : {};
  if (Object.keys(games).length === 0) return null;
  return (
    <section class="card stack">
      <h2 class="heading">
        <Target />
        {t('Practice')}
      </h2>
      {GAMES.map((game) => {
        const practice = games[game.id];
        return practice && <GamePractice key={game.id} game={game} practice={practice} />;
      })}
    </section>
  );
}

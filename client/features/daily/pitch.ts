import { findGame, HEADLINE_GAME } from '../../games/registry.ts';
import { t } from '../../kit/i18n/text.ts';

/** Until the server has named the puzzle's game, the headline game holds its place. */
export function dailyPitch(id = HEADLINE_GAME.id): string {
  const game = findGame(id);
  return t('One {game} secret a day, the same for everyone.', { game: game ? t(game.name) : id });
}

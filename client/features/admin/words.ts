import type { ConsoleProfile } from '../../../shared/protocol/admin.ts';
import { findGame } from '../../games/registry.ts';
import { currentLanguage, t } from '../../kit/i18n/text.ts';
import { nameOf } from '../../kit/shell/names.tsx';
import { presetLabel } from '../../kit/game/preset-label.ts';

export const playerPath = (id: string): string => `admin?tab=players&id=${id}`;

export function consoleName({ id, name, status }: ConsoleProfile): string {
  return nameOf({ id, name, bot: false, deleted: status === 'deleted' || undefined });
}

export function formatMoment(at: string | number): string {
  return new Date(at).toLocaleString(currentLanguage(), { dateStyle: 'medium', timeStyle: 'short' });
}

export function rankingLabel({ game: id = '', preset }: { game?: string; preset?: string }): string {
  const game = findGame(id);
  const kind = preset ? [t('Records'), presetLabel(game, preset)] : [t('Leaderboard')];
  return [game ? t(game.name) : id, ...kind].join(' · ');
}

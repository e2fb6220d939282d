import type { ConsoleProfile } from '../../../shared/protocol/admin.ts';
import { findGame } from '../../games/registry.ts';
import { currentLanguage, msg, t } from '../../kit/i18n/text.ts';
import { nameOf } from '../../kit/shell/names.tsx';

export const playerPath = (id: string): string => `admin?tab=players&id=${id}`;

export function consoleName({ id, name, status }: ConsoleProfile): string {
  return nameOf({ id, name, bot: false, deleted: status === 'deleted' || undefined });
}

export function formatMoment(at: string | number): string {
  return new Date(at).toLocaleString(currentLanguage(), { dateStyle: 'medium', timeStyle: 'short' });
}

export function boardLabel({ game: id = '', preset }: { game?: string; preset?: string }): string {
  const game = findGame(id);
  const board = preset ? [msg('Records'), game?.presets[preset] ?? msg('Custom')] : [msg('Leaderboard')];
  return [game ? t(game.name) : id, ...board.map((words) => t(words))].join(' · ');
}

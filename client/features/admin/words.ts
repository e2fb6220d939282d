import type { ConsoleProfile } from '../../../shared/protocol/admin.ts';
import { findGame } from '../../games/registry.ts';
import { text } from '../../kit/i18n/catalogue.ts';
import type { Language } from '../../kit/i18n/languages.ts';
import type { Translator } from '../../kit/i18n/use-text.ts';
import { WORDS } from '../../kit/i18n/words.ts';
import { nameOf } from '../../kit/shell/names.tsx';

export const CONSOLE_WORDS = {
  save: text('Save', '保存', '儲存'),
  banned: text('Banned', '已封禁', '已停權'),
  admin: text('Admin', '管理员', '管理員'),
};

export const playerPath = (id: string): string => `admin?tab=players&id=${id}`;

export function consoleName(t: Translator, { id, name, status }: ConsoleProfile): string {
  return nameOf(t, { id, name, bot: false, deleted: status === 'deleted' || undefined });
}

export function formatMoment(at: string | number, language: Language): string {
  return new Date(at).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
}

export function boardLabel(
  t: Translator,
  { game: id = '', preset }: { game?: string; preset?: string },
): string {
  const game = findGame(id);
  const board = preset ? [WORDS.records, game?.presets[preset] ?? WORDS.custom] : [WORDS.leaderboard];
  return [game ? t(game.name) : id, ...board.map((words) => t(words))].join(' · ');
}

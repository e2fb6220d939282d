import type { BotLevel } from '../../../shared/games/game.ts';
import { msg, type Message } from './text.ts';

export const LEVELS: Record<BotLevel, Message> = {
  easy: msg('Easy'),
  medium: msg('Medium'),
  hard: msg('Hard'),
};

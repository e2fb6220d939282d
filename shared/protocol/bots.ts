import type { GameAnalysis } from '../games/registry.ts';
import { route } from './rows.ts';

export const BOT_ROUTES = {
  'matches/:id/analysis': route<GameAnalysis>(),
};

import { route } from './rows.ts';

export const BOT_ROUTES = {
  'matches/:id/analysis': route<object>('match'),
};

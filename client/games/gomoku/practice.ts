import type { GomokuOptions } from '../../../shared/games/gomoku/options.ts';
import { rules } from '../../../shared/games/gomoku/rules.ts';
import type { GomokuAction, GomokuState, GomokuView } from '../../../shared/games/gomoku/state.ts';
import type { Practice } from '../../kit/game/screens.ts';
import { readAction } from './local-match.ts';

export const practice: Practice<GomokuOptions, GomokuState, GomokuAction, GomokuView> = {
  rules,
  readAction,
  startBot: () => new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' }),
};

import bulls from './bulls/game.ts';
import { gamesOf, type Games } from './game.ts';
import gomoku from './gomoku/game.ts';
import snake from './snake/game.ts';

/** Only the program's entry points import this. Everything else is given its games. */
export const BUILT_IN_GAMES: Games = gamesOf([bulls, gomoku, snake]);

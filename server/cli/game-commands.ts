import type { Command } from './command.ts';

export const GAME_COMMANDS: Readonly<Record<string, Command>> = {
  'new-game': {
    arguments: 'FOLDER',
    summary: 'Write a small working game with its screen, and print how to run it.',
    run: async ([folder = ''], _flags, games) => (await import('./games/new-game.ts')).newGame(folder, games),
  },
  'check-game': {
    arguments: 'PATH',
    summary: 'Play seeded games by a game’s actions or bot, and show the moves that lead to a fault.',
    flags: { '--games <N>': 'How many games: 100.' },
    run: async ([path = ''], flags) => (await import('./games/check-game.ts')).checkGame(path, flags),
  },
};

import type { Command } from './command.ts';

const PLAYER_FLAGS = {
  '--preset <P>': 'The preset to play.',
  '--think <MS>': 'How long a built-in bot or an engine thinks: 500, or 20 in a real-time game.',
  '--timeout <MS>': 'A bot that takes longer than this loses the game: 10000.',
};

export const BOT_COMMANDS: Readonly<Record<string, Command>> = {
  spar: {
    arguments: 'GAME A B',
    summary:
      'Play A against B with no server. Each is easy, medium, hard, a module’s path, exec:COMMAND, or piskvork:PATH.',
    flags: {
      '--games <N>': 'How many games: 100.',
      '--seed <S>': 'The same seed gives the same games.',
      '--show <N>': 'Print that game move by move, or with "lost" the first that A loses.',
      '--json': 'Print { games, wins, draws, losses } for A.',
      ...PLAYER_FLAGS,
    },
    run: async (...given) => (await import('./bots/spar.ts')).spar(...given),
  },
  bot: {
    arguments: 'GAME A',
    summary: 'Play A on a site: by invitation, in a tournament, on the ladder, or else against another bot.',
    flags: {
      '--url <URL>': 'The site.',
      '--invite <CODE>': 'Play the match of that invitation.',
      '--tournament <CODE>': 'Enter that tournament, and play it to its end.',
      '--ladder': 'Play rated matches against other bots until stopped.',
      '--games <N>': 'Stop after this many matches from the ladder or the queue.',
      '--admission <CODE>': 'On a members’ site: an invitation to it. It is needed only once.',
      '--name <NAME>': 'The bot’s name: that of its file.',
      '--token-file <FILE>': 'Where its token is kept: NAME.token.json.',
      ...PLAYER_FLAGS,
    },
    run: async (...given) => (await import('./bots/site-bot.ts')).runSiteBot(...given),
  },
};

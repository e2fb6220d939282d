import type { Games } from '../../shared/games/game.ts';
import { ADMIN_COMMANDS } from './admin-commands.ts';
import { BACKUP_COMMANDS } from './backup-commands.ts';
import { BOT_COMMANDS } from './bot-commands.ts';
import type { Command } from './command.ts';
import { GAME_COMMANDS } from './game-commands.ts';
import { openTerminal } from './terminal.ts';

/** The program's own commands, and then those that its games bring. */
export function commandsFor(games: Games): Readonly<Record<string, Command>> {
  const commands = { ...BACKUP_COMMANDS, ...ADMIN_COMMANDS, ...BOT_COMMANDS, ...GAME_COMMANDS };
  for (const { extras } of games.values()) {
    for (const [name, command] of Object.entries(extras?.commands ?? {}))
      commands[name] = { ...command, run: (args, flags) => command.run(args, flags, openTerminal()) };
  }
  return commands;
}

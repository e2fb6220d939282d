import { ADMIN_COMMANDS } from './admin-commands.ts';
import { BACKUP_COMMANDS } from './backup-commands.ts';
import { BOT_COMMANDS } from './bot-commands.ts';
import type { Command } from './command.ts';
import { ENGINE_COMMANDS } from './engine-command.ts';

export const COMMANDS: Readonly<Record<string, Command>> = {
  ...BACKUP_COMMANDS,
  ...ADMIN_COMMANDS,
  ...BOT_COMMANDS,
  ...ENGINE_COMMANDS,
};

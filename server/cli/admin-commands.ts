import { findGame, GAMES } from '../../shared/games/registry.ts';
import { HostError } from '../base/errors.ts';
import type { Player } from '../players/player.ts';
import { setStatus } from '../players/status.ts';
import { clearBoard } from '../rankings/boards.ts';
import { withStore, type Command, type Flags } from './command.ts';

function statusCommand(status: Player['status'], done: string, summary: string): Command {
  return {
    arguments: 'ID',
    summary,
    async run([typed = '']) {
      // A host is likely to paste the address of the player's page.
      const id = typed.trim().toLowerCase().replace(/^.*\//, '');
      const player = await withStore('admin', (store) => setStatus(store, id, status));
      if (!player) throw new HostError(`There is no player with the id ${JSON.stringify(id)}.`);
      if (player.status === 'deleted' && status !== 'deleted')
        throw new HostError(`Player ${id} has been deleted.`);
      console.log(`${done} ${JSON.stringify(player.name)} (${id}).`);
    },
  };
}

async function clear([id = '', preset]: readonly string[], { yes }: Flags): Promise<void> {
  const game = findGame(id);
  if (!game) throw new HostError(`GAME must be one of: ${GAMES.map((each) => each.id).join(', ')}.`);
  if (preset !== undefined && !game.solo) throw new HostError(`The game ${id} has no record boards.`);
  if (preset !== undefined && !Object.hasOwn(game.presets, preset)) {
    throw new HostError(`PRESET must be one of: ${Object.keys(game.presets).join(', ')}.`);
  }
  const board = preset === undefined ? `the ${id} leaderboard and ratings` : `the ${id} ${preset} records`;
  if (!yes) throw new HostError(`This empties ${board} for good. Add --yes to go ahead.`);
  const count = await withStore('admin', (store) => clearBoard(store, id, preset));
  console.log(`Emptied ${board} (${count} players).`);
}

export const ADMIN_COMMANDS: Readonly<Record<string, Command>> = {
  ban: statusCommand(
    'banned',
    'Banned',
    'Shut a player out, resign their matches and take them off the boards.',
  ),
  unban: statusCommand('active', 'Unbanned', 'Let a banned player back, and onto the boards.'),
  'delete-player': statusCommand(
    'deleted',
    'Deleted',
    'Erase a player’s name, credentials, ratings and records for good.',
  ),
  'clear-board': {
    arguments: 'GAME [PRESET]',
    needsYes: true,
    summary: 'Empty a game’s leaderboard and ratings, or one preset’s records.',
    run: clear,
  },
};

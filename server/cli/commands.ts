import { once } from 'node:events';
import { v4 as uuid } from 'uuid';
import { findGame, GAMES } from '../../shared/games/registry.ts';
import type { Config } from '../base/config.ts';
import { setStatus } from '../admin/moderation.ts';
import type { Player } from '../players/player.ts';
import { clearBoard } from '../rankings/boards.ts';
import { openStore } from '../store/open.ts';
import { HostError, type Role, type Store } from '../store/store.ts';
import type { Counts, Progress } from '../backup/export-format.ts';
import { exportStore } from '../backup/export.ts';
import { importStore } from '../backup/import.ts';

export interface Command {
  /** Its arguments, optional ones in brackets. */
  usage: string;
  summary: string;
  run(config: Config, args: readonly string[], isConfirmed: boolean): Promise<void>;
}

async function withStore<T>(config: Config, role: Role, work: (store: Store) => Promise<T>): Promise<T> {
  const store = await openStore(config, role, uuid(), console.error);
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

const describe = ({ players, matches }: Counts): string => `${players} players and ${matches} matches`;

async function withProgress(work: (progress: Progress) => Promise<Counts>): Promise<string> {
  const show = (text: string): void => {
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
  };
  try {
    return describe(await work((counts) => show(`${describe(counts)} so far`)));
  } finally {
    show('');
  }
}

function statusCommand(status: Player['status'], done: string, summary: string): Command {
  return {
    usage: 'ID',
    summary,
    async run(config, [typed = '']) {
      // A host is likely to paste the address of the player's page.
      const id = typed.trim().toLowerCase().replace(/^.*\//, '');
      const player = await withStore(config, 'admin', (store) => setStatus(store, id, status));
      if (!player) throw new HostError(`There is no player with the id ${JSON.stringify(id)}.`);
      if (player.status === 'deleted' && status !== 'deleted')
        throw new HostError(`Player ${id} has been deleted.`);
      console.log(`${done} ${JSON.stringify(player.name)} (${id}).`);
    },
  };
}

async function clear(
  config: Config,
  [id = '', preset]: readonly string[],
  isConfirmed: boolean,
): Promise<void> {
  const game = findGame(id);
  if (!game) throw new HostError(`GAME must be one of: ${GAMES.map((each) => each.id).join(', ')}.`);
  if (preset !== undefined && !game.solo) throw new HostError(`The game ${id} has no record boards.`);
  if (preset !== undefined && !Object.hasOwn(game.presets, preset)) {
    throw new HostError(`PRESET must be one of: ${Object.keys(game.presets).join(', ')}.`);
  }
  const board = preset === undefined ? `the ${id} leaderboard and ratings` : `the ${id} ${preset} records`;
  if (!isConfirmed) throw new HostError(`This empties ${board} for good. Add --yes to go ahead.`);
  const count = await withStore(config, 'admin', (store) => clearBoard(store, id, preset));
  console.log(`Emptied ${board} (${count} players).`);
}

async function printStrategy(_config: Config, [preset = '']: readonly string[]): Promise<void> {
  const games = GAMES.filter((game) => 'loadStrategist' in game);
  const strategist = await games.find((game) => Object.hasOwn(game.presets, preset))?.loadStrategist?.();
  if (!strategist)
    throw new HostError(
      `PRESET must be one of: ${games.flatMap((game) => Object.keys(game.presets)).join(', ')}.`,
    );
  for (const line of strategist.strategyLines(preset)) {
    if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
  }
}

export const COMMANDS: Readonly<Record<string, Command>> = {
  export: {
    usage: 'FILE',
    summary: 'Write everything to a JSON Lines file. The server may be running.',
    async run(config, [file = '']) {
      const counts = await withStore(config, 'admin', (store) =>
        withProgress((progress) => exportStore(store, file, progress, console.error)),
      );
      console.log(`Exported ${counts} to ${file}.`);
    },
  },
  import: {
    usage: 'FILE',
    summary: 'Restore an export into an empty store. No server may be running.',
    async run(config, [file = '']) {
      const counts = await withStore(config, 'import', (store) =>
        withProgress((progress) => importStore(store, file, progress)),
      );
      console.log(`Imported ${counts}.`);
    },
  },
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
    usage: 'GAME [PRESET] --yes',
    summary: 'Empty a game’s leaderboard and ratings, or one preset’s records.',
    run: clear,
  },
  strategy: {
    usage: 'PRESET',
    summary: 'Print the hard bot’s guesses for every secret of a preset.',
    run: printStrategy,
  },
};

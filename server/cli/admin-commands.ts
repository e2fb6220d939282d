import { networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import type { Flags } from '../../shared/games/extras.ts';
import type { Games } from '../../shared/games/game.ts';
import type { Decision } from '../../shared/protocol/errors.ts';
import type { Actor } from '../features/admin/audit.ts';
import { beginClearing, carryOut, parseBoardName } from '../features/admin/clearing.ts';
import { Moderation, type StatusAction } from '../features/admin/moderation.ts';
import { inviteAdmin, readAdmins } from '../features/admin/roles.ts';
import { readConfig } from '../core/base/config.ts';
import { HostError } from '../core/base/errors.ts';
import { siteAddresses } from '../core/http/addresses.ts';
import type { Player } from '../features/players/player.ts';
import { withStore, type Command } from './command.ts';

const host = (): Actor => ({ id: null, at: Date.now() });
const describe = ({ name, id }: Player): string => `${JSON.stringify(name)} (${id})`;

function orThrow<T>(decision: Decision<T>): T {
  if (!decision.ok) throw new HostError(decision.error.message);
  return decision.value;
}

async function moderate<T>(work: (moderation: Moderation) => Promise<Decision<T>>): Promise<T> {
  return orThrow(await withStore('admin', (store) => work(new Moderation(store, host()))));
}

function statusCommand(action: StatusAction, done: string, summary: string): Command {
  return {
    arguments: 'ID',
    summary,
    async run([id = '']) {
      console.log(`${done} ${describe(await moderate((moderation) => moderation.setStatus(id, action)))}.`);
    },
  };
}

async function clear([game = '', preset]: readonly string[], { yes }: Flags, games: Games): Promise<void> {
  const board = orThrow(parseBoardName(games, game, preset));
  const what = preset === undefined ? `the ${game} leaderboard and ratings` : `the ${game} ${preset} records`;
  if (!yes) throw new HostError(`This empties ${what} for good. Add --yes to go ahead.`);
  const count = await withStore('admin', async (store) => {
    const lease = await beginClearing(store, host(), board, null);
    return lease ? carryOut(store, games, lease) : 0;
  });
  console.log(`Emptied ${what} (${count} players).`);
}

async function printAdminLink(): Promise<void> {
  const config = readConfig(process.env);
  const name = config.host?.includes(':') ? `[${config.host}]` : (config.host ?? 'localhost');
  const { url: site } = siteAddresses(config, networkInterfaces(), `http://${name}:${config.port}`);
  const [admins, code] = await withStore('admin', (store) =>
    Promise.all([readAdmins(store), inviteAdmin(store, host())]),
  );
  const link = `${site}admin#${code}`;
  for (const admin of admins) console.log(`Already an admin: ${describe(admin)}`);
  console.log('Whoever opens this link becomes an admin. It works once, for 10 minutes.');
  if (config.isInContainer && config.publicOrigin === undefined)
    console.log('On another computer, put this machine’s address in place of localhost.');
  if (process.stdout.isTTY) console.log(renderUnicodeCompact(link, { border: 2 }));
  console.log(link);
}

export const ADMIN_COMMANDS: Readonly<Record<string, Command>> = {
  admin: {
    arguments: '',
    summary: 'List the admins, and print a one-time link that makes its opener one.',
    run: printAdminLink,
  },
  unadmin: {
    arguments: 'ID',
    summary: 'Take the role of admin from a player.',
    async run([id = '']) {
      const player = await moderate((moderation) => moderation.removeAdmin(id));
      console.log(`${describe(player)} ${player.admin ? 'is no longer' : 'was not'} an admin.`);
    },
  },
  ban: statusCommand(
    'ban',
    'Banned',
    'Shut a player out, resign their matches and take them off the boards.',
  ),
  unban: statusCommand('unban', 'Unbanned', 'Let a banned player back, and onto the boards.'),
  'delete-player': statusCommand(
    'delete',
    'Deleted',
    'Erase a player’s name, credentials, ratings and records for good.',
  ),
  'clear-board': {
    arguments: 'GAME [PRESET]',
    flags: { '--yes': 'Go ahead. It cannot be undone.' },
    summary: 'Empty a game’s leaderboard and ratings, or one preset’s records.',
    run: clear,
  },
};

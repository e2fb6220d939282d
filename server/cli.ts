#!/usr/bin/env node
import { program } from 'commander';
import { BUILT_IN_GAMES } from '../shared/games/registry.ts';
import { commandsFor } from './cli/commands.ts';
import { applyDownloadDefaults, isDownload } from './cli/open/download.ts';
import { readConfig, SETTING_NAMES } from './core/base/config.ts';
import { withOutsideGames } from './core/games/load.ts';
import { readVersion } from './core/base/version.ts';

const games = BUILT_IN_GAMES;
const args = process.argv.slice(2);

program
  .name('duelhall')
  .description('With no command, serve, and print the addresses to open.')
  .version(readVersion(new URL('../', import.meta.url)), '-v, --version')
  .option('--open', 'Serve, or find the site running, and open it in the browser.')
  .option('--sign-in', 'As --open, on a link that signs the browser in as the site’s first admin.')
  .addHelpText('afterAll', `\nSettings come from the environment: ${SETTING_NAMES.join(', ')}.`);

for (const [name, command] of Object.entries(commandsFor(games))) {
  const parsed = program.command(`${name} ${command.arguments}`.trim()).description(command.summary);
  for (const [flag, does] of Object.entries(command.flags ?? {})) parsed.option(flag, does);
  parsed.action(async () => {
    const listed = readConfig(process.env).games;
    const all = await withOutsideGames(games, listed, ({ message }) => console.error(message));
    await command.run(parsed.args, parsed.opts(), all);
  });
}

process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  const [command] = program.args;
  // A server goes on without its log.
  if (command === undefined) return;
  // `duelhall strategy standard | head` closes the pipe early, which is no failure. Half a backup is one.
  if (code === 'EPIPE' && command !== 'export') process.exit(0);
  console.error(`duelhall: Cannot write to standard output: ${message}`);
  process.exit(1);
});

try {
  const isServing = args.every((arg) => ['--open', '--sign-in'].includes(arg));
  if (isDownload(process.env)) applyDownloadDefaults(process.env, isServing);
  if (!isServing) await program.parseAsync();
  else if (args.length === 0) await (await import('./cli/serve.ts')).serve(readConfig(process.env), games);
  else await (await import('./cli/open/open.ts')).openSite(process.env, games, args.includes('--sign-in'));
} catch (error) {
  console.error(`duelhall: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}

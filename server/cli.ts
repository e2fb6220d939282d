#!/usr/bin/env node
import { Command as Program, CommanderError } from 'commander';
import { BUILT_IN_GAMES } from '../shared/games/registry.ts';
import { readConfig, SETTING_NAMES } from './core/base/config.ts';
import { HostError } from './core/base/errors.ts';
import { readVersion } from './core/base/version.ts';
import type { Command } from './cli/command.ts';
import { commandsFor } from './cli/commands.ts';

const games = BUILT_IN_GAMES;
const COMMANDS = commandsFor(games);

function usageOf(name: string, command: Command): string {
  return ['duelhall', name, command.arguments, command.needsYes && '--yes', command.flags && '[FLAGS]']
    .filter(Boolean)
    .join(' ');
}

function help(only?: string): string {
  const general = [
    '  duelhall',
    '      Serve, and print the addresses to open.',
    '  duelhall --version',
    '      Print the version.',
  ];
  const lines = Object.entries(COMMANDS)
    .filter(([name]) => name === (only ?? name))
    .flatMap(([name, command]) => [
      `  ${usageOf(name, command)}`,
      `      ${command.summary}`,
      ...Object.entries(command.flags ?? {}).map(
        ([flag, does]) => `      ${flag.replace(/[<>]/g, '').padEnd(19)}${does}`,
      ),
    ]);
  return [
    'Usage:',
    ...(only ? [] : general),
    ...lines,
    '',
    `Settings come from the environment: ${SETTING_NAMES.join(', ')}.\n`,
  ].join('\n');
}

/** Commander's errors, in the words that hosts' scripts already know. */
function refuseAs(usage: string): (error: CommanderError) => never {
  return (error) => {
    if (error.exitCode === 0) throw error;
    const option = /unknown option '([^'=]*)/.exec(error.message)?.[1];
    const lacking = /option '(\S+) <\w+>' argument missing/.exec(error.message)?.[1];
    if (lacking) throw new HostError(`${lacking} needs a value. Usage: ${usage}`);
    throw new HostError(
      option ? `There is no option ${JSON.stringify(option)}. See "duelhall --help".` : `Usage: ${usage}`,
    );
  };
}

const program = new Program('duelhall')
  .version(readVersion(new URL('../', import.meta.url)), '-v, --version')
  .option('--yes')
  .helpCommand(false)
  .allowExcessArguments()
  .configureOutput({ outputError: () => undefined })
  .configureHelp({ formatHelp: (command) => help(command.parent ? command.name() : undefined) })
  .exitOverride(refuseAs('duelhall [COMMAND]'))
  .action(async () => {
    const [name] = program.args;
    if (name !== undefined)
      throw new HostError(`There is no command ${JSON.stringify(name)}. See "duelhall --help".`);
    const config = readConfig(process.env);
    await (await import('./cli/serve.ts')).serve(config, games);
  });

for (const [name, command] of Object.entries(COMMANDS)) {
  const parsed: Program = program
    .command(name)
    .allowExcessArguments(false)
    .exitOverride(refuseAs(usageOf(name, command)))
    .action(() => command.run(parsed.args, parsed.optsWithGlobals(), games));
  for (const argument of command.arguments.split(' ').filter(Boolean)) parsed.argument(argument);
  for (const [flag, does] of Object.entries(command.flags ?? {})) parsed.option(flag, does);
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

program.parseAsync().catch((error: unknown) => {
  // The help or the version has been printed.
  if (error instanceof CommanderError) return;
  console.error(`duelhall: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
});

#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { COMMANDS } from './commands/commands.ts';
import { readConfig, SETTING_NAMES } from './config.ts';
import { HostError } from './store/store.ts';

function help(names: readonly string[]): string {
  const lines = names.flatMap((name) => [
    `  duelhall ${name} ${COMMANDS[name]?.usage ?? ''}`,
    `      ${COMMANDS[name]?.summary ?? ''}`,
  ]);
  const serving = names.length > 1 ? ['  duelhall', '      Serve, and print the addresses to open.'] : [];
  return [
    'Usage:',
    ...serving,
    ...lines,
    '',
    `Settings come from the environment: ${SETTING_NAMES.join(', ')}.`,
  ].join('\n');
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { help: { type: 'boolean', short: 'h' }, yes: { type: 'boolean', default: false } },
  });
  const [name, ...args] = positionals;
  if (name === undefined) {
    if (values.help) return console.log(help(Object.keys(COMMANDS)));
    const config = readConfig(process.env);
    return (await import('./commands/serve.ts')).serve(config);
  }

  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new HostError(`There is no command ${JSON.stringify(name)}. See "duelhall --help".`);
  if (values.help) return console.log(help([name]));
  const parameters = command.usage.split(' ').filter((word) => !word.startsWith('--'));
  if (
    args.length > parameters.length ||
    args.length < parameters.filter((word) => !word.startsWith('[')).length
  ) {
    throw new HostError(`Usage: duelhall ${name} ${command.usage}`);
  }
  await command.run(readConfig(process.env), args, values.yes);
}

// `duelhall strategy standard | head` closes the pipe early, which is no failure.
process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => process.exit(code === 'EPIPE' ? 0 : 1));

main().catch((error: unknown) => {
  console.error(`duelhall: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
});

#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { COMMANDS } from './cli/commands.ts';
import { readConfig, SETTING_NAMES } from './base/config.ts';
import { HostError } from './store/store.ts';

const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  yes: { type: 'boolean', default: false },
} as const;

function version(): string {
  const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
  return z.object({ version: z.string() }).parse(JSON.parse(manifest)).version;
}

/** Node's own message for an unknown option is about positional arguments. */
function refuseUnknownOptions(): void {
  for (const token of parseArgs({ strict: false, tokens: true, options: OPTIONS }).tokens) {
    if (token.kind === 'option' && !Object.hasOwn(OPTIONS, token.name))
      throw new HostError(`There is no option ${JSON.stringify(token.rawName)}. See "duelhall --help".`);
  }
}

function help(names: readonly string[]): string {
  const lines = names.flatMap((name) => [
    `  duelhall ${name} ${COMMANDS[name]?.usage ?? ''}`,
    `      ${COMMANDS[name]?.summary ?? ''}`,
  ]);
  const general = [
    '  duelhall',
    '      Serve, and print the addresses to open.',
    '  duelhall --version',
    '      Print the version.',
  ];
  return [
    'Usage:',
    ...(names.length > 1 ? general : []),
    ...lines,
    '',
    `Settings come from the environment: ${SETTING_NAMES.join(', ')}.`,
  ].join('\n');
}

async function main(): Promise<void> {
  refuseUnknownOptions();
  const { values, positionals } = parseArgs({ allowPositionals: true, options: OPTIONS });
  if (values.version) return console.log(version());
  const [name, ...args] = positionals;
  if (name === undefined) {
    if (values.help) return console.log(help(Object.keys(COMMANDS)));
    const config = readConfig(process.env);
    return (await import('./cli/serve.ts')).serve(config);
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

// Runs the hard bot of another build, such as a release that has no `duelhall engine`, on CPU time.
// Usage: npx tsx bench/gomoku/built-engine.ts DIST
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { cpuNow, openTerminal } from '../../server/cli/terminal.ts';
import { Piskvork } from '../../shared/games/gomoku/piskvork.ts';

const { bot } = await import(pathToFileURL(resolve(process.argv[2], 'shared/games/gomoku/bot/bot.js')).href);
await new Piskvork(bot, { version: 'other', seed: '', now: cpuNow }).converse(openTerminal());

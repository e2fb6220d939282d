import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Games } from '../../../shared/games/game.ts';
import { HostError } from '../../core/base/errors.ts';
import { isDownload } from '../open/download.ts';

/** From `dist/server/cli/games/`. */
const ROOT = fileURLToPath(new URL('../../../../', import.meta.url));

function idFor(name: string, taken: Games): string {
  const id = (name.toLowerCase().match(/[a-z\d]+/g) ?? []).join('-').slice(0, 26);
  if (!id) return 'my-game';
  return /^\d/.test(id) || id in {} || taken.has(id) ? `my-${id}` : id;
}

const writeJson = (file: string, value: object): void =>
  writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`);

const quoted = (word: string): string => (/^[\p{L}\p{N}_./\\:@-]+$/u.test(word) ? word : `"${word}"`);

/** How the caller runs duelhall, as well as can be told. */
function ownCommand(): string {
  // Whoever has the download may have no other Node.
  if (isDownload(process.env)) {
    const extension = process.platform === 'win32' ? 'cmd' : process.platform === 'darwin' ? 'command' : 'sh';
    return `${extension === 'cmd' ? '& ' : ''}${quoted(join(ROOT, '..', `duelhall.${extension}`))}`;
  }
  if (process.env.npm_lifecycle_event === 'start') return 'npm start --';
  if (process.env.npm_command === 'exec') return 'npx duelhall';
  const [, script = ''] = process.argv;
  return basename(script) === 'duelhall' ? quoted(script) : `node ${quoted(script)}`;
}

export function newGame(typed: string, games: Games): void {
  const folder = resolve(typed);
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0))
    throw new HostError(`${folder} is there already. Name a folder that is new or empty.`);
  const name = Array.from(basename(folder)).slice(0, 20).join('');
  const id = idFor(name, games);
  cpSync(join(ROOT, 'examples/new-game'), folder, { recursive: true });
  const rules = join(folder, 'game.js');
  const source = readFileSync(rules, 'utf8').replace("'new-game'", `'${id}'`);
  writeFileSync(
    rules,
    source.replace("'New game'", () => JSON.stringify(name)),
  );
  writeJson(join(folder, 'package.json'), { name: id, private: true, type: 'module', main: 'game.js' });
  // So the types are found wherever duelhall is installed.
  const types = relative(folder, join(ROOT, 'dist/shared/games/define.d.ts')).replaceAll('\\', '/');
  writeJson(join(folder, 'jsconfig.json'), {
    compilerOptions: {
      strict: true,
      checkJs: true,
      target: 'ES2022',
      module: 'NodeNext',
      types: [],
      paths: { 'duelhall/game': [types] },
    },
  });

  const [command, path] = [ownCommand(), quoted(typed)];
  const start = command.replace(/ --$/, '');
  console.log(
    [
      `Wrote a game to ${folder}: its rules in game.js, and its screen in screen/.`,
      '',
      'To play it:',
      process.platform === 'win32' ? `  $env:GAMES="${typed}"; ${start}` : `  GAMES=${path} ${start}`,
      `  Then open http://localhost:${process.env.PORT || 3000}/?game=${id} in two browsers.`,
      '',
      'To test its rules:',
      `  ${command} check-game ${path}`,
    ].join('\n'),
  );
}

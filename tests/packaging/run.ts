// npm run packaging [-- WAY...]: installs the last commit in each way that the manual gives, and plays on it.
// It needs the npm registry and takes minutes, so it is not part of `npm test`.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { cleanUp, scratchFolder } from '../support/cleanup.ts';
import { hostWins, secret } from '../support/duel.ts';
import { connectPlayer, getJson } from '../support/player.ts';
import { freePort, Process } from '../support/processes.ts';
import { eventually } from '../support/waiting.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** Without what `npm run` adds, which would point npm back at this checkout. */
const ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|command|config_(local_|global_)?prefix)/.test(name),
  ),
);

const shell = (command: string, cwd: string) =>
  execFileSync('sh', ['-c', command], { cwd, env: ENV, stdio: ['ignore', 'ignore', 'inherit'] });

function checkout() {
  const folder = scratchFolder();
  shell(`git clone --quiet "${ROOT}" .`, folder);
  return folder;
}

function installTarball(folder: string) {
  const prefix = scratchFolder();
  shell(`npm install --global --prefix "${prefix}" --no-audit --no-fund duelhall-*.tgz`, folder);
  return { command: join(prefix, 'bin/duelhall'), installed: join(prefix, 'lib/node_modules/duelhall') };
}

const WAYS = {
  tarball() {
    const folder = checkout();
    shell('npm pack --silent', folder);
    return installTarball(folder);
  },

  git() {
    const [folder, url] = [scratchFolder(), `git+${pathToFileURL(checkout())}`];
    const direct = spawnSync('npm', ['install', '--global', '--prefix', scratchFolder(), url], {
      cwd: folder,
      env: ENV,
    });
    assert.match(
      `${direct.status} ${direct.stderr}`,
      /^[1-9][^]*npm pack/,
      'The way that npm breaks must name one that works.',
    );
    shell(`npm pack --silent "${url}"`, folder);
    return installTarball(folder);
  },

  /** The Dockerfile's own COPY and npm lines, with a folder for each stage. */
  docker() {
    const context = checkout();
    const stages = [];
    for (const line of readFileSync(join(context, 'Dockerfile'), 'utf8').split('\n')) {
      const [instruction, ...words] = line.split(' ');
      if (instruction === 'FROM') stages.push(scratchFolder());
      if (instruction === 'RUN' && words[0] === 'npm') shell(words.join(' '), stages.at(-1));
      if (instruction !== 'COPY') continue;
      const from = words[0].startsWith('--from') ? (words.shift(), stages[0]) : context;
      const target = words.pop();
      for (const source of words) {
        const to = join(stages.at(-1), target === './' ? basename(source) : target);
        cpSync(join(from, source.replace('/app/', '')), to, { recursive: true, verbatimSymlinks: true });
      }
    }
    return { command: join(stages.at(-1), 'dist/server/cli.js'), installed: stages.at(-1) };
  },
};

/** Many modules load on demand, so only loading them all shows that none needs a developer's package. */
function checkModules(installed: string) {
  const sources = readdirSync(join(ROOT, 'server'), { recursive: true }).filter((file) =>
    /(?<!\.d)\.ts$/.test(file),
  );
  const built = sources
    .filter((file) => file !== 'cli.ts')
    .map((file) => join(installed, 'dist/server', file.replace(/ts$/, 'js')));
  assert.deepEqual(
    built.filter((file) => !existsSync(file)),
    [],
  );
  const user = scratchFolder();
  mkdirSync(join(user, 'node_modules'));
  symlinkSync(installed, join(user, 'node_modules/duelhall'));
  const { exports } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  for (const { types } of Object.values(exports)) assert.ok(existsSync(join(installed, types)), types);
  const names = [...built, ...Object.keys(exports).map((name) => `duelhall${name.slice(1)}`)];
  const program = `for (const name of ${JSON.stringify(names)}) await import(name); process.exit();`;
  execFileSync(process.execPath, ['--input-type=module', '--eval', program], { cwd: user, stdio: 'inherit' });
}

async function checkPlay(command: string, installed: string) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/`;
  const env = { HOST: '127.0.0.1', PORT: String(port), DATA_DIR: scratchFolder(), BOT_DELAY_MS: '0' };
  const server = await new Process(command, [], /is ready/, env).start();
  assert.match(await (await fetch(url)).text(), /<script[^>]+assets\//);
  for (const file of readdirSync(join(installed, 'dist/web/assets')))
    assert.equal((await fetch(`${url}assets/${file}`, { method: 'HEAD' })).status, 200, file);

  const [ada, ming] = await Promise.all([connectPlayer(url), connectPlayer(url)]);
  const againstBot = (game) => ada.ask('match:create', { game, opponent: 'bot', level: 'hard' });
  const bulls = await againstBot('bulls');
  await ada.act(bulls.id, secret('5091'));
  await ada.sees(bulls.id, (view) => view.turn === 1);
  const gomoku = await againstBot('gomoku');
  await ada.sees(gomoku.id, (view) => view.seats[view.you].toAct);
  await ada.act(gomoku.id, { type: 'place', x: 0, y: 0 });
  await ada.sees(gomoku.id, (view) => view.state.moves.length >= 2 && view.seats[view.you].toAct);
  const id = await hostWins(ada, ming);
  await eventually(async () => (await getJson(url, `api/matches/${id}/analysis`)).status === 200);

  const { tournament } = await ada.send('tournament:create', {
    actionId: '1',
    name: 'Cup',
    game: 'bulls',
    format: 'swiss',
  });
  for (const [name, player] of Object.entries({ ada, ming }))
    await player.ask('tournament:join', { code: tournament.code, name });
  await ada.ask('tournament:start', { id: tournament.id });
  await eventually(() => ming.events('tournament:paired').length > 0);
  assert.doesNotMatch(server.output, /worker_failed|Internal fault/);
}

for (const way of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WAYS)) {
  try {
    const { command, installed } = WAYS[way]();
    checkModules(installed);
    await checkPlay(command, installed);
    console.log(`${way}: serves the whole product`);
  } finally {
    await cleanUp();
  }
}

// `npm run dist -- TARGET` builds the zip that a teacher unpacks and double-clicks.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Argument, program } from 'commander';
import { zipSync, type Zippable } from 'fflate';
import { ROOT } from '../steps.js';
import { downloadContents, MANIFEST } from './contents.ts';
import { fetchRuntime, NODE_RELEASES, NODE_VERSION, readRuntime } from './runtime.ts';
import { TARGETS, type Files, type Target } from './targets.ts';

/** A zip's number for the system whose file modes it holds. */
const UNIX = 3;

/** npm runs a script in the project's folder, wherever it was called. */
const asTyped = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path);

function zipped(folder: string, files: Files, target: Target): Uint8Array {
  const entries: Zippable = {};
  for (const [path, bytes] of Object.entries(files)) {
    const isProgram = path === `runtime/${target.node}` || path.endsWith(target.extension);
    entries[`${folder}/${path}`] = [bytes, { os: UNIX, attrs: (isProgram ? 0o100755 : 0o100644) << 16 }];
  }
  return zipSync(entries);
}

async function build(target: Target, flags: { runtime?: string; out?: string }): Promise<string> {
  const runtime =
    flags.runtime === undefined
      ? await fetchRuntime(target, process.env.NODEJS_ORG_MIRROR || NODE_RELEASES)
      : readRuntime(target, asTyped(flags.runtime));
  if (runtime.licence === undefined)
    console.error(
      `${flags.runtime} has no LICENSE. Put Node’s there and build again before you pass this download on.`,
    );
  const name = `duelhall-${MANIFEST.version}-${target.name}`;
  const out = flags.out === undefined ? join(ROOT, 'downloads') : asTyped(flags.out);
  const file = join(out, `${name}.zip`);
  mkdirSync(out, { recursive: true });
  writeFileSync(file, zipped(name, downloadContents(target, runtime), target));
  return file;
}

program
  .name('npm run dist --')
  .addArgument(new Argument('<TARGET>').choices(TARGETS.map(({ name }) => name)))
  .option('--runtime <DIR>', `Take Node from here, in place of downloading ${NODE_VERSION}.`)
  .option('--out <DIR>', 'Write the zip here, in place of "downloads".')
  .parse();

try {
  for (const target of TARGETS.filter(({ name }) => name === program.args[0]))
    console.log(await build(target, program.opts()));
} catch (error) {
  console.error(error instanceof Error ? error.message : String(error));
  process.exitCode = 1;
}

import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { z } from 'zod';
import { licenceTextsIn } from './licences.ts';
import { TARGETS, type Files, type Target } from './targets.ts';

export const NODE_VERSION = 'v24.16.0';
export const NODE_RELEASES = 'https://nodejs.org/dist';

/** The Node that a download carries. */
export interface Runtime {
  files: Files;
  licence: string | undefined;
}

async function download(url: string): Promise<Buffer> {
  const fail = (cause: string): never => {
    throw new Error(`Cannot download ${url}: ${cause}. With a Node of your own, give --runtime DIR.`);
  };
  const answer = await fetch(url).catch(({ cause, message }: Error) =>
    fail(cause instanceof Error ? cause.message : message),
  );
  return answer.ok ? Buffer.from(await answer.arrayBuffer()) : fail(`status ${answer.status}`);
}

function fileInZip(archive: Buffer, path: string): Buffer {
  const file = unzipSync(archive, { filter: ({ name }) => name === path })[path];
  if (!file) throw new Error(`Node’s archive has no ${path}.`);
  return Buffer.from(file);
}

const fileInTar = (archive: Buffer, path: string): Buffer =>
  execFileSync('tar', ['-xzOf', '-', path], { input: archive, maxBuffer: Infinity });

/** Nothing is unpacked unless the archive has the checksum that its makers list. */
export async function fetchRuntime(target: Target, releases: string): Promise<Runtime> {
  const folder = `node-${NODE_VERSION}-${target.name}`;
  const [name, fileIn] =
    target.platform === 'win32' ? [`${folder}.zip`, fileInZip] : [`${folder}.tar.gz`, fileInTar];
  const release = `${releases.replace(/\/+$/, '')}/${NODE_VERSION}`;
  const [listed] =
    String(await download(`${release}/SHASUMS256.txt`))
      .split('\n')
      .map((line) => line.trim().split(/\s+/))
      .find(([, file]) => file === name) ?? [];
  if (listed === undefined) throw new Error(`${release}/SHASUMS256.txt has no checksum for ${name}.`);
  const archive = await download(`${release}/${name}`);
  const actual = createHash('sha256').update(archive).digest('hex');
  if (actual !== listed) throw new Error(`${name} has the checksum ${actual}, and should have ${listed}.`);
  return {
    files: { [target.node]: fileIn(archive, `${folder}/${target.node}`) },
    licence: String(fileIn(archive, `${folder}/LICENSE`)),
  };
}

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

/** A conda environment leaves the licences of Node and its libraries in the packages that it was made from. */
function condaLicences(folder: string): string[] {
  const schema = z.object({
    name: z.string(),
    license: z.string().default(''),
    extracted_package_dir: z.string().default(''),
  });
  return namesIn(join(folder, 'conda-meta'))
    .filter((file) => file.endsWith('.json'))
    .map((file) => schema.parse(JSON.parse(readFileSync(join(folder, 'conda-meta', file), 'utf8'))))
    .map(({ name, license, extracted_package_dir: from }) =>
      [`${name} (${license})`, ...licenceTextsIn(join(from, 'info/licenses'), /./)].join('\n\n'),
    );
}

/** A download leaves out libsql, which has a binary for each system. Only a Node for this machine can be asked. */
function checkHasSqlite(target: Target, node: string): void {
  if (target.platform !== process.platform || target.arch !== process.arch) return;
  const { stdout } = spawnSync(node, ['--version'], { encoding: 'utf8' });
  const [, major, minor] = /^v(\d+)\.(\d+)/.exec(stdout ?? '')?.map(Number) ?? [];
  if (major !== undefined && minor !== undefined && (major === 22 ? minor < 16 : major < 24))
    throw new Error(
      `${node} is ${stdout.trim()}. A download needs Node’s own SQLite: 22.16 or a later 22, or 24 on.`,
    );
}

/** From an unpacked archive of Node's makers, or a conda environment. */
export function readRuntime(target: Target, folder: string): Runtime {
  const node = join(folder, target.node);
  if (!existsSync(node)) throw new Error(`There is no ${target.node} in ${folder}.`);
  const program = readFileSync(node);
  const owner = TARGETS.find(({ magic }) => program.toString('hex', 0, 4).startsWith(magic));
  if (owner && owner !== target) throw new Error(`${node} is for ${owner.platform}, not for ${target.name}.`);
  checkHasSqlite(target, node);

  // A Node that is built as a shared library finds it, and those that it needs, in the folder beside `bin`.
  const libraries = namesIn(join(folder, 'lib')).filter((name) => /\.so\.\d+$|\.dylib$/.test(name));
  const needed = libraries.some((name) => name.startsWith('libnode.')) ? libraries : [];
  const licences = [...licenceTextsIn(folder), ...condaLicences(folder)];
  return {
    files: {
      [target.node]: program,
      ...Object.fromEntries(needed.map((name) => [`lib/${name}`, readFileSync(join(folder, 'lib', name))])),
    },
    licence: licences.join('\n\n\n') || undefined,
  };
}

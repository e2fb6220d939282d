// Runs one bot's module in a thread of its own, so that a loop without end can be stopped.
import { parentPort, workerData } from 'node:worker_threads';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { seededRandom } from '../../../shared/random.ts';
import { firstLineOf } from './player.ts';

export interface ModuleQuestion {
  view: MatchView;
  seed: string;
}

/** The first answer says whether the module loaded. An action goes as JSON, as it would to a server. */
export interface ModuleAnswer {
  json?: string;
  fault?: string;
}

const url = String(workerData);
const answer = (message: ModuleAnswer): void => parentPort?.postMessage(message);
const isFunction = (value: unknown): value is (view: MatchView) => unknown => typeof value === 'function';

function describe(error: unknown): string {
  const line = error instanceof Error ? error.stack?.split(`${url}:`)[1]?.split(':')[0] : undefined;
  const what = error instanceof Error ? `${error.name}: ${firstLineOf(error)}` : firstLineOf(error);
  return line && /^\d+$/.test(line) ? `${what} (line ${line})` : what;
}

/** Node's own words for these mistakes name no remedy, or no line. */
function explainLoading(error: unknown): string {
  const cause = describe(error);
  if (cause.includes('Unknown file extension'))
    return /\.[cm]?ts$/.test(url)
      ? 'this Node runs no TypeScript. Use Node 22.18 or later, or compile it with tsc.'
      : 'a bot is a JavaScript module. For another language, use exec:COMMAND.';
  if (/import statement outside a module|Unexpected token 'export'/.test(cause))
    return 'Node does not take it for an ES module. End its name in .mjs, or in .mts for TypeScript.';
  const lacksLine = error instanceof SyntaxError && !cause.includes('(line ');
  return lacksLine ? `${cause}. "node --check FILE" shows the line.` : cause;
}

/** So that a seed gives the same games with a bot that uses chance. */
function seedMathRandom(seed: string): void {
  const random = seededRandom(seed);
  Math.random = () => random(2 ** 32) / 2 ** 32;
}

async function ask(bot: (view: MatchView) => unknown, { view, seed }: ModuleQuestion): Promise<ModuleAnswer> {
  try {
    seedMathRandom(seed);
    return { json: JSON.stringify(await bot(view)) };
  } catch (error) {
    return { fault: `threw ${describe(error)}` };
  }
}

try {
  seedMathRandom(url);
  const loaded: unknown = await import(url);
  const bot = typeof loaded === 'object' && loaded && 'default' in loaded ? loaded.default : undefined;
  if (isFunction(bot)) {
    parentPort?.on('message', (question: ModuleQuestion) => void ask(bot, question).then(answer));
    answer({});
  } else {
    const lack = bot === undefined ? 'has no default export' : 'has a default export that is not a function';
    answer({ fault: `${lack}. Write: export default (view) => action` });
  }
} catch (error) {
  answer({ fault: `cannot be loaded: ${explainLoading(error)}` });
}

import { existsSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import type { GameDefinition } from '../../../shared/games/define.ts';
import { LONGEST_CLOCK_MS } from '../../../shared/match/settings.ts';
import { HostError } from '../base/errors.ts';
import { isObject, whyNotJson } from './plain-json.ts';

const NAME_LIMIT = 40;

const method = z.custom((value) => typeof value === 'function', 'must be a function');
const NAME = `must be a text of 1 to ${NAME_LIMIT} characters, or one for each language`;
const name = z.string(NAME).trim().min(1, NAME).max(NAME_LIMIT, NAME);
/** Ids and presets are keys of plain objects, too. */
const key = (pattern: RegExp, error: string): z.ZodString =>
  z
    .string(error)
    .regex(pattern, error)
    .refine((text) => !(text in {}), 'must not be a word that every object has');
const ms = (least: number, most: number): z.ZodInt => {
  const error = `must be a whole number of milliseconds from ${least} to ${most}`;
  return z.int(error).min(least, error).max(most, error);
};
const isFilled = (table: object): boolean => Object.keys(table).length > 0;
const SCREEN = "must be a file’s URL, such as new URL('./screen/main.js', import.meta.url)";
const VERSION = 'must be a whole number from 1';

/** Some `file:` URLs name no path, such as one with a host or a bare `%`. */
function isScriptUrl(url: string): boolean {
  try {
    return /\.m?js$/.test(url) && fileURLToPath(url) !== '';
  } catch {
    return false;
  }
}

const definitionSchema = z.object(
  {
    id: key(
      /^[a-z][a-z\d_-]{0,31}$/,
      'must be up to 32 small letters, digits, - or _, and start with a letter',
    ),
    name: z.union([name, z.record(z.string(), name).refine(isFilled, NAME)], NAME),
    start: method,
    toAct: method,
    act: method,
    outcome: method,
    view: method,
    screen: z
      .union([z.instanceof(URL), z.string()], SCREEN)
      .transform(String)
      .refine(isScriptUrl, { error: SCREEN, abort: true })
      .refine((url) => existsSync(fileURLToPath(url)) && statSync(fileURLToPath(url)).isFile(), {
        error: ({ input }) => `must be a file, and there is none at ${fileURLToPath(String(input))}`,
      }),
    actions: method.optional(),
    bot: method.optional(),
    presets: z
      .record(
        key(/^[\w-]{1,32}$/, ''),
        z.custom((options) => isObject(options) && !whyNotJson(options), 'must be an object of plain JSON'),
        'must be options by their names, and a name is up to 32 letters, digits, - or _',
      )
      .optional(),
    clock: z
      .object(
        { initialMs: ms(5000, LONGEST_CLOCK_MS), incrementMs: ms(0, 60_000) },
        'must be { initialMs, incrementMs }',
      )
      .optional(),
    version: z.int(VERSION).min(1, VERSION).optional(),
    upgrade: method.optional(),
  },
  'must be an object',
);

function assertDefinition(value: unknown, file: string): asserts value is GameDefinition {
  const [issue] = definitionSchema.safeParse(value).error?.issues ?? [];
  if (issue)
    throw new HostError(
      `In the game ${file}, ${issue.path.join('.') || 'the default export'} ${issue.message}.`,
    );
}

/** Throws one line that says why a module cannot be used. */
export async function importDefinition(url: string): Promise<GameDefinition> {
  const file = fileURLToPath(url);
  const module: unknown = await import(url).catch((error: unknown) => {
    const [cause] = String(error).split('\n');
    const place = error instanceof Error && error.stack?.match(/file:[^\s)]+:\d+/)?.[0];
    // Node does not say where in a module the syntax is wrong.
    const hint = place
      ? ` (at ${place})`
      : error instanceof SyntaxError
        ? `. To see where: node ${file}`
        : '';
    throw new HostError(`The game ${file} does not load: ${cause ?? ''}${hint}`);
  });
  const definition: unknown = Reflect.get(Object(module), 'default');
  assertDefinition(definition, file);
  return definition;
}

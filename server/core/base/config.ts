import { join } from 'node:path';
import { z } from 'zod';
import { expanded, findDataDir, findFolder, unquoted } from './data-dir.ts';
import { HostError } from './errors.ts';
import { findTimeZone } from './time-zone.ts';

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
}

function oneOf<const T extends readonly [string, ...string[]]>(choices: T): z.ZodType<T[number], string> {
  return z
    .string()
    .toLowerCase()
    .pipe(z.enum(choices, `must be one of: ${choices.join(', ')}`));
}

const webUrl = (error: string): z.ZodType<URL, string> =>
  z.url({ protocol: /^https?$/, error }).transform((url) => new URL(url));

const origins = z
  .string()
  .transform((list) => list.split(/[\s,]+/).filter(Boolean))
  .pipe(z.array(webUrl('must be origins such as https://example.com, separated by commas')))
  .default([]);

const settingsSchema = z.object({
  PORT: wholeNumber(0, 65_535).default(3000),
  HOST: z.string().optional(),
  DATA_DIR: z.string().optional(),
  REDIS_URL: z
    .url({
      protocol: /^rediss?$/,
      error: 'must look like redis://host:6379, with any # / ? or @ in a password percent-encoded',
    })
    .optional(),
  REDIS_REPLICAS: wholeNumber(0, 16).default(0),
  PUBLIC_URL: webUrl('must look like https://example.com/games/')
    .refine(
      ({ pathname }) => /^[\w./~%-]*$/.test(pathname),
      'may have only letters, digits and . _ ~ - in its path',
    )
    .optional(),
  TRUST_PROXY: wholeNumber(0, 16).default(0),
  ALLOWED_ORIGINS: origins,
  PUSH_ORIGINS: origins,
  WEBHOOK_URL: webUrl('must look like https://example.com/hooks/…')
    .refine(({ username, password }) => username + password === '', 'may not hold a user name or password')
    .optional(),
  TZ: z
    .string()
    .transform(findTimeZone)
    .pipe(z.string('must be the name of a time zone, such as Asia/Shanghai, Europe/London or UTC'))
    .optional(),
  GAMES: z
    .string()
    .transform((list) => list.split(/[,，]/).flatMap((each) => expanded(each.trim()) || []))
    .default([]),
  RATE_LIMIT: oneOf(['on', 'off']).default('on'),
  BOT_DELAY_MS: wholeNumber(0, 600_000).default(600),
  KEEP_MATCHES_DAYS: wholeNumber(0, 36_500).default(90),
  BACKUP_DIR: z
    .string()
    .transform(findFolder)
    .pipe(z.string('must be a folder’s path, with no variable or quote left in it'))
    .optional(),
  KEEP_BACKUPS: wholeNumber(0, 3650).default(7),
  METRICS_PORT: wholeNumber(1, 65_535).optional(),
  LOG_LEVEL: oneOf(['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent']).default('info'),
});

export const SETTING_NAMES = Object.keys(settingsSchema.shape);

export interface Config {
  port: number;
  host: string | undefined;
  /** The image says so. A container's own addresses are of no use to anyone outside it. */
  isInContainer: boolean;
  dataDir: string;
  redisUrl: string | undefined;
  redisReplicas: number;
  publicOrigin: string | undefined;
  /** Starts and ends with a slash. */
  basePath: string;
  trustProxy: number;
  allowedOrigins: string[];
  /** Push services that are trusted besides the browser makers'. */
  pushOrigins: string[];
  /** A secret: whoever has it can post to the chat. */
  webhookUrl: string | undefined;
  /** Without one, the system's holds. */
  timeZone: string | undefined;
  /** Paths of modules or folders, and names of packages. */
  games: string[];
  rateLimit: boolean;
  botDelayMs: number;
  keepMatchesDays: number;
  backupDir: string;
  /** 0 turns backups off. */
  keepBackups: number;
  metricsPort: number | undefined;
  logLevel: string;
}

/** A setting that is empty, as an env file often leaves it, counts as unset. Quotes around one are dropped. */
export function readConfig(env: Record<string, string | undefined>): Config {
  const given = Object.fromEntries(
    SETTING_NAMES.map((name) => [name, unquoted(env[name]?.trim() ?? '') || undefined]),
  );
  const parsed = settingsSchema.safeParse(given);
  if (!parsed.success) {
    const name = String(parsed.error.issues[0]?.path[0]);
    // These may hold a password or a token.
    const value = ['REDIS_URL', 'WEBHOOK_URL'].includes(name) ? '' : `, not ${JSON.stringify(given[name])}`;
    throw new HostError(`${name} ${parsed.error.issues[0]?.message ?? 'is wrong'}${value}.`);
  }
  const settings = parsed.data;
  if (settings.METRICS_PORT === settings.PORT) throw new HostError('METRICS_PORT must differ from PORT.');
  // With Redis the folder holds only the backups, so nothing about it is refused.
  const dataDir = settings.REDIS_URL
    ? (findFolder(settings.DATA_DIR ?? './data') ?? findDataDir('./data'))
    : findDataDir(env.DATA_DIR?.trim() || './data');
  return {
    port: settings.PORT,
    host: settings.HOST,
    isInContainer: !!env.DUELHALL_IN_CONTAINER,
    dataDir,
    redisUrl: settings.REDIS_URL,
    redisReplicas: settings.REDIS_REPLICAS,
    publicOrigin: settings.PUBLIC_URL?.origin,
    basePath: (settings.PUBLIC_URL?.pathname ?? '').replace(/\/*$/, '/'),
    trustProxy: settings.TRUST_PROXY,
    allowedOrigins: settings.ALLOWED_ORIGINS.map(({ origin }) => origin),
    pushOrigins: settings.PUSH_ORIGINS.map(({ origin }) => origin),
    webhookUrl: settings.WEBHOOK_URL?.href,
    timeZone: settings.TZ,
    games: settings.GAMES,
    rateLimit: settings.RATE_LIMIT === 'on',
    botDelayMs: settings.BOT_DELAY_MS,
    keepMatchesDays: settings.KEEP_MATCHES_DAYS,
    backupDir: settings.BACKUP_DIR ?? join(dataDir, 'backups'),
    keepBackups: settings.KEEP_BACKUPS,
    metricsPort: settings.METRICS_PORT,
    logLevel: settings.LOG_LEVEL,
  };
}

import { createHash } from 'node:crypto';
import { isIP } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { HostError, StoreUnavailable } from '../../base/errors.ts';
import { KEYS } from './keys.ts';
import { SCRIPTS, type ScriptAnswers } from './scripts.ts';

/** Leaves time to tell the player `unavailable` within 3 s. */
const TIMEOUT_MS = 2400;
const RECONNECT_MS = 250;

const DIGESTS = new Map(
  Object.entries(SCRIPTS).map(([name, lua]) => [name, createHash('sha1').update(lua).digest('hex')]),
);

const causeOf = (error: unknown): string =>
  error instanceof Error
    ? error.message || ('code' in error ? String(error.code) : error.name)
    : String(error);

/** Why each connection that is down last failed. A command sent meanwhile only learns that it is down. */
const connectionFailures = new WeakMap<Redis, string>();

export const connectionFailureOf = (redis: Redis): string | undefined => connectionFailures.get(redis);

/** Hosted services share an address, and choose the certificate by the name that the client asks for. */
function tlsFor({ protocol, hostname }: URL): { tls?: { servername: string } } {
  const isNamed = !isIP(hostname) && !hostname.startsWith('[');
  return protocol === 'rediss:' && isNamed ? { tls: { servername: hostname } } : {};
}

export async function connect(url: string): Promise<Redis> {
  const redis = new Redis(url, {
    ...tlsFor(new URL(url)),
    // The check needs INFO, which may be forbidden or renamed.
    enableReadyCheck: false,
    autoResubscribe: false,
    lazyConnect: true,
    // Nothing waits for a Redis that is away, and nothing is sent twice: a request fails at once, and memory stays flat.
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    connectTimeout: TIMEOUT_MS,
    commandTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS - 100,
    disconnectTimeout: 100,
    retryStrategy: () => RECONNECT_MS,
    // After a failover, the old primary answers as a replica.
    reconnectOnError: (error) => error.message.includes('READONLY'),
  });
  // Errors reach whoever sent a command. This keeps only the first, which says why connecting failed.
  let failure: unknown;
  redis.on('error', (error) => {
    failure ??= error;
    connectionFailures.set(redis, causeOf(error));
  });
  redis.on('ready', () => connectionFailures.delete(redis));
  await redis.connect().catch((error: unknown) => (failure ??= error));
  if (failure === undefined) return redis;
  redis.disconnect();
  // Only the host: the URL may hold a password.
  throw new HostError(`Cannot reach Redis at ${new URL(url).host} (REDIS_URL): ${causeOf(failure)}`);
}

/** A Redis that has just started takes connections while it still reads its files. */
export async function waitUntilLoaded(redis: Redis): Promise<void> {
  while ((await redis.exists(KEYS.site).then(String, causeOf)).startsWith('LOADING'))
    await delay(RECONNECT_MS);
}

export async function ask<T>(command: Promise<T>): Promise<T> {
  try {
    return await command;
  } catch (error) {
    // Not as a cause: ioredis attaches the command's arguments, secrets included, to its errors.
    throw new StoreUnavailable(`Redis: ${causeOf(error)}`);
  }
}

export function runScript<Name extends keyof ScriptAnswers>(
  redis: Redis,
  name: Name,
  keys: readonly string[],
  values: readonly (string | number)[],
): Promise<ScriptAnswers[Name]> {
  const parameters = [keys.length, ...keys, ...values];
  const answer = redis.call('evalsha', [DIGESTS.get(name) ?? '', ...parameters]).catch((error: unknown) => {
    if (!causeOf(error).startsWith('NOSCRIPT')) throw error;
    return redis.call('eval', [SCRIPTS[name], ...parameters]);
  });
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- only the Lua knows what it returns.
  return ask(answer as Promise<ScriptAnswers[Name]>);
}

/** The keys that start with `prefix`, or given a hash, such fields of it. */
export async function* scanKeys(redis: Redis, prefix: string, hash?: string): AsyncIterable<string[]> {
  const options = ['MATCH', `${prefix}*`, 'COUNT', 1000] as const;
  let cursor = '0';
  do {
    const [next, found] = await ask(
      hash === undefined ? redis.scan(cursor, ...options) : redis.hscan(hash, cursor, ...options),
    );
    const keys = hash === undefined ? found : found.filter((_, index) => index % 2 === 0);
    if (keys.length > 0) yield keys;
    cursor = next;
  } while (cursor !== '0');
}

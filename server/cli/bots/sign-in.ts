import { setTimeout as delay } from 'node:timers/promises';
import { connect, ConnectionRefused, type Client } from '../../../client/sdk/index.ts';
import { HostError } from '../../core/base/errors.ts';
import { firstLineOf } from './player.ts';
import { readToken, saveToken } from './token-file.ts';

const SLOW_CONNECTION_MS = 3000;

export async function waitOut(retryAfterMs: number, message: string): Promise<void> {
  console.error(`Waiting ${Math.ceil(retryAfterMs / 1000)} s: ${message}`);
  await delay(retryAfterMs);
}

/** The client tries for ever without saying what fails, so a plain request finds out. */
async function causeOfSilence(url: string): Promise<string> {
  try {
    const { status, headers } = await fetch(`${url}api/site`, {
      signal: AbortSignal.timeout(SLOW_CONNECTION_MS),
    });
    if (status >= 500) return `It answers with HTTP ${status}, so it may be starting.`;
    if (status === 200 && headers.get('content-type')?.includes('json'))
      return 'Its pages load, but its socket does not.';
    return 'That is not the address of a duelhall site’s home page.';
  } catch (error) {
    const cause = error instanceof Error ? (error.cause ?? error) : error;
    const code =
      cause instanceof Error && 'code' in cause && typeof cause.code === 'string'
        ? cause.code
        : firstLineOf(cause);
    return `Check the address, and that the site is running (${code}).`;
  }
}

/** As the bot whose token is in the file, or else as a new one. */
export async function signIn(
  url: string,
  name: string,
  tokenFile: string,
  admission?: string,
): Promise<Client> {
  const token = readToken(tokenFile, url);
  let isWaiting = true;
  const slow = setTimeout(() => {
    void causeOfSilence(url).then((cause) => {
      if (isWaiting) console.error(`No answer from ${url} yet. ${cause} Still trying.`);
    });
  }, SLOW_CONNECTION_MS);
  try {
    const client = await connect({ url, token, name, admission, bot: true }).finally(() => {
      isWaiting = false;
      clearTimeout(slow);
    });
    try {
      if (token === undefined) saveToken(tokenFile, url, client.welcome.token);
    } catch (error) {
      client.close();
      throw new HostError(`Cannot keep the token in ${tokenFile}: ${firstLineOf(error)}`);
    }
    return client;
  } catch (error) {
    if (!(error instanceof ConnectionRefused)) throw error;
    const { code, reason, message, retryAfterMs } = error.refusal;
    if (reason === 'members_only') throw new HostError(`${message} Give its link with --admission.`);
    if (code === 'unknown_token')
      throw new HostError(
        `${url} does not know the token in ${tokenFile}. Delete that file to start as a new bot.`,
      );
    if (retryAfterMs === undefined) throw new HostError(message);
    return waitOut(retryAfterMs, message).then(() => signIn(url, name, tokenFile, admission));
  }
}

/** One line as the connection goes and one as it comes back, however many tries lie between. */
export function reportOutages(client: Client): void {
  let isAway = false;
  client.on('reconnecting', () => {
    if (!isAway) console.error('The connection is lost. Still trying.');
    isAway = true;
  });
  client.on('welcome', () => {
    if (isAway) console.error('Connected again.');
    isAway = false;
  });
}

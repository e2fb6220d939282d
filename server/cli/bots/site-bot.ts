import { basename, extname } from 'node:path';
import { z } from 'zod';
import type { Ack, Client, Payload, RequestName } from '../../../client/sdk/index.ts';
import { siteAddress } from '../../../client/sdk/site-address.ts';
import type { Flags } from '../../../shared/games/extras.ts';
import type { Game, Games } from '../../../shared/games/game.ts';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { HostError } from '../../core/base/errors.ts';
import { countFlag, gameNamed, textFlag, timingOf } from './flags.ts';
import { openPlayer, PROGRAM_PREFIX } from './open-player.ts';
import type { BotPlayer } from './player.ts';
import { reportOutages, signIn, waitOut } from './sign-in.ts';
import { SiteMatches } from './site-matches.ts';

const NAME_LENGTH = 24;

interface Run {
  url: string;
  client: Client;
  game: Game;
  name: string;
  flags: Flags;
  matches: SiteMatches;
  /** Resolves when a match ends or is lost, a tournament changes, or the place in the queue is lost. */
  change: () => Promise<void>;
  ended: MatchView[];
}

/** Waits out every limit. Any other refusal ends the command. */
async function ask<Name extends RequestName>(
  client: Client,
  name: Name,
  payload: Payload<Name>,
): Promise<Ack<Name> & { ok: true }> {
  for (;;) {
    const ack = await client.request(name, payload);
    if (ack.ok) return ack;
    if (ack.error.retryAfterMs === undefined) throw new HostError(ack.error.message);
    await waitOut(ack.error.retryAfterMs, ack.error.message);
  }
}

/** A whole link works as well as its code. */
function codeIn(typed: string): string {
  if (/\/[mt]\/\w+/.test(typed))
    throw new HostError('That link is only for watching. Give the code, or the link with /join/ in it.');
  return typed.replace(/^.*\/join\//, '');
}

const ofGame = z.object({ game: z.string() }).optional();
const lookUpSchema = z.object({ match: ofGame, tournament: ofGame });
const CODE_ROUTES = { invite: 'invites', tournament: 'tournaments/code' };

async function gameOfCode({ url, client }: Run, route: string, code: string): Promise<string | undefined> {
  const headers = { Authorization: `Bearer ${client.welcome?.token ?? ''}` };
  const found = await fetch(`${url}api/${route}/${encodeURIComponent(code)}`, { headers })
    .then(async (response) => lookUpSchema.parse(await response.json()))
    .catch(() => undefined);
  return (found?.match ?? found?.tournament)?.game;
}

/** Before taking a seat that it could not play. If the look-up fails, joining will say why. */
async function checkCode(run: Run, flag: keyof typeof CODE_ROUTES, code: string): Promise<void> {
  const { game } = run;
  const wanted = await gameOfCode(run, CODE_ROUTES[flag], code);
  // The links of invitations and tournaments look alike.
  const other = flag === 'invite' ? 'tournament' : 'invite';
  if (wanted === undefined && (await gameOfCode(run, CODE_ROUTES[other], code)))
    throw new HostError(`That code goes with --${other}, not --${flag}.`);
  if (wanted !== undefined && wanted !== game.id)
    throw new HostError(`That code is for ${wanted}, not ${game.id}.`);
}

async function playInvitation(run: Run, invite: string): Promise<void> {
  const { client, matches, change } = run;
  await checkCode(run, 'invite', invite);
  await ask(client, 'match:join', { invite });
  while (matches.count > 0) await change();
}

async function playTournament(run: Run, code: string): Promise<void> {
  const { client, name, matches, change } = run;
  await checkCode(run, 'tournament', code);
  let { tournament } = await ask(client, 'tournament:join', { code, name });
  console.log(`Entered ${tournament.name}. Watch at ${run.url}t/${tournament.id}`);
  client.on('tournament', (view) => {
    if (view.id !== tournament.id) return;
    tournament = view;
    // A forfeit pauses its loser, and entering again resumes.
    if (view.you?.status === 'paused' && view.status !== 'over')
      void client.request('tournament:join', { code, name });
  });
  while (tournament.status !== 'over' || matches.count > 0) await change();
  const { you, total } = tournament;
  console.log(
    you
      ? `The tournament is over: place ${you.rank} of ${total}, with ${you.points} ${you.points === 1 ? 'point' : 'points'}.`
      : 'The tournament is over.',
  );
}

async function playQueue({ client, game, flags, matches, change, ended }: Run): Promise<void> {
  const ladder = flags.ladder === true;
  const games = countFlag(flags, 'games') ?? (ladder ? Infinity : 1);
  console.log(ladder ? 'On the ladder. Press Ctrl+C to stop.' : 'Waiting for another bot.');
  // A match that the site has lost never ends, and a lost place in the queue brings none.
  let setbacks = 0;
  for (const event of ['gone', 'unqueued'] as const) client.on(event, () => setbacks++);
  while (ended.length < games) {
    const before = ended.length + setbacks;
    if (matches.count === 0)
      await ask(client, 'queue:join', { game: game.id, preset: textFlag(flags, 'preset'), ladder });
    while (ended.length + setbacks === before) await change();
  }
}

const opponentIn = ({ you, seats }: MatchView): string =>
  JSON.stringify(seats[you === 0 ? 1 : 0]?.player?.name ?? '');

function describeEnd(view: MatchView): string {
  const { id, you, result } = view;
  const verdict = result?.winner === you ? 'Won' : result?.winner === null ? 'No winner' : 'Lost';
  const rating = result?.ratings?.[you ?? 0];
  return `${verdict} against ${opponentIn(view)} (${result?.reason ?? ''}) in match ${id}.${rating ? ` Rating: ${Math.round(rating.after)}.` : ''}`;
}

async function play(
  site: Pick<Run, 'url' | 'client' | 'game' | 'name' | 'flags'>,
  player: BotPlayer,
): Promise<void> {
  const { url, client, game, name, flags } = site;
  let waiter: { resolve: () => void; reject: (error: unknown) => void } | undefined;
  const change = (): Promise<void> => new Promise((resolve, reject) => (waiter = { resolve, reject }));
  const onError = (error: unknown): void => waiter?.reject(error);
  const ended: MatchView[] = [];
  const onEnd = (view: MatchView): void => {
    console.log(describeEnd(view));
    ended.push(view);
    waiter?.resolve();
  };
  const onStart = (view: MatchView): void =>
    console.log(`Playing ${opponentIn(view)}. Watch at ${url}m/${view.id}`);
  const matches = new SiteMatches({ client, game, name, player, onStart, onEnd, onError });
  reportOutages(client);
  process.once('SIGINT', () => {
    if (matches.count > 0) console.error('\nStopped in mid-match. Run the same command soon to play on.');
    process.kill(process.pid, 'SIGINT');
  });
  for (const event of ['tournament', 'gone', 'unqueued'] as const) client.on(event, () => waiter?.resolve());
  client.on('refused', ({ message }) => onError(new HostError(message)));
  // A match may have been made while the bot was away.
  const resume = (ids: readonly string[]): Promise<unknown> =>
    Promise.all(ids.map((id) => client.request('match:watch', { id })));
  client.on('welcome', (welcome) => void resume(welcome.matches));
  await resume(client.welcome?.matches ?? []);

  const run = { ...site, matches, change, ended };
  const [invite, tournament] = [textFlag(flags, 'invite'), textFlag(flags, 'tournament')];
  if (invite !== undefined) await playInvitation(run, codeIn(invite));
  else if (tournament !== undefined) await playTournament(run, codeIn(tournament));
  else await playQueue(run);
}

export async function runSiteBot(
  [id = '', bot = '']: readonly string[],
  flags: Flags,
  games: Games,
): Promise<void> {
  const game = gameNamed(games, id);
  const typedUrl = textFlag(flags, 'url');
  if (typedUrl === undefined)
    throw new HostError('Say which site to play on, such as: --url http://localhost:3000');
  if ([flags.invite, flags.tournament, flags.ladder].filter(Boolean).length > 1)
    throw new HostError('Give only one of --invite, --tournament and --ladder.');
  const url = siteAddress(typedUrl).href.replace(/\/*$/, '/');
  const name =
    textFlag(flags, 'name') ?? basename(bot, extname(bot)).replace(PROGRAM_PREFIX, '').slice(0, NAME_LENGTH);
  const tokenFile = textFlag(flags, 'tokenFile') ?? `${name.replace(/[^\p{L}\p{N}]+/gu, '-')}.token.json`;

  const player = await openPlayer(games, game, bot, timingOf(game, flags));
  let client: Client | undefined;
  try {
    client = await signIn(url, name, tokenFile, textFlag(flags, 'admission'));
    if (client.welcome?.player.name !== name && flags.name) await ask(client, 'player:rename', { name });
    await play({ url, client, game, name, flags }, player);
  } finally {
    client?.close();
    await player.close();
  }
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { PAIRING, TOURNAMENT } from '../../server/features/tournaments/records.ts';
import { isUnderWraps, matchInPlay } from '../../shared/tournament/tournament.ts';
import { CLI, newStore, runCli } from '../support/processes.ts';
import { serve } from '../support/site.ts';
import { eventually } from '../support/waiting.ts';
import { auditTournament } from './chaos-tournaments.ts';

/** The export's reader stops this often, so that play goes on between its parts as it would on a large site. */
const PAUSES = 20;
const PAUSE_MS = 150;

/** Exports while play goes on, and notes what players had been told before it began. */
export async function exportInPlay(env, ledger) {
  const toldBefore = [...ledger.matches.values()].map(({ id, acked, ends }) => ({
    id,
    acked: [...acked],
    hasEnded: ends.size > 0,
  }));
  const child = spawn(process.execPath, [CLI, 'export', '-'], { env, timeout: 600_000 });
  const [closed, stderr] = [once(child, 'close'), text(child.stderr)];
  const chunks = [];
  for await (const chunk of child.stdout) if (chunks.push(chunk) <= PAUSES) await delay(PAUSE_MS);
  if ((await closed)[0] !== 0 || /left out/.test(await stderr))
    throw new Error(`The export: ${await stderr}`);
  return { toldBefore, file: Buffer.concat(chunks).toString() };
}

/** A board and its match change in one commit, so at any one instant they agree. */
function isTorn(board, matches) {
  const inPlay = board.matches.filter((id) => matches.get(id)?.status !== 'over');
  return board.matches.some((id) => !matches.has(id)) || String(inPlay) !== (matchInPlay(board) ?? '');
}

/** Restores the export, and audits what was over in it as the live store is audited. Gives what is wrong. */
export async function auditExport(kind, { toldBefore, file }, ledger, tournaments, auditMatches) {
  const { env } = await newStore(kind);
  const { code, stderr } = await runCli(['import', '-'], env, { input: file });
  if (code !== 0) return { matches: 0, errors: [`The import: ${stderr}`] };
  const site = await serve({ ...env, RATE_LIMIT: 'off' });
  // Nobody comes back to this site, and its matches must not time out while it is read.
  const { store } = site.app;
  store.claimTimers = async () => [];
  const api = (path) =>
    eventually(() => site.api(path).then((body) => body.error?.code !== 'unavailable' && body));

  const lines = file
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  const matches = new Map(lines.filter(({ type }) => type === 'match').map(({ match }) => [match.id, match]));
  const isOver = (id) => matches.get(id)?.status === 'over';
  const headers = new Map(
    lines.filter(({ type }) => type === TOURNAMENT.name).map(({ value }) => [value.id, value]),
  );
  // A race's match has no replay for others yet. Its log is checked below, like that of a match in play.
  const isShown = ({ id, place }) =>
    isOver(id) && !(place && isUnderWraps(headers.get(place.id), place.round));
  const then = { matches: new Map([...ledger.matches].filter(([, entry]) => isShown(entry))), errors: [] };
  // From the file, since the restored site seats whoever is waiting as soon as it starts.
  const torn = lines.filter(({ type, value }) => type === PAIRING.name && isTorn(value, matches));
  const counts = { ...(await auditMatches(api, then)), misseated: torn.length };
  then.errors.push(
    ...torn.map(({ value }) => `A board disagrees with its matches: ${JSON.stringify(value)}`),
  );

  for (const { id, acked, hasEnded } of toldBefore) {
    const log = (await store.readLog(id)).map((entry) => JSON.parse(entry));
    const stored = log.map(({ seat, action }) => JSON.stringify([seat, action]));
    if (!matches.has(id) || (hasEnded && !isOver(id))) counts.lost++;
    counts.lost += acked.filter((move) => !stored.includes(move)).length;
  }
  for (const id of tournaments) {
    // By the file, since the restored site may have finished a race whose last round was not shown yet.
    if (headers.get(id)?.status !== 'over') continue;
    if ((await api(`tournaments/${id}`)).tournament.playing > 0) continue;
    const { misseated, miscounted } = await auditTournament(api, id, then);
    counts.misseated += misseated;
    counts.miscounted += miscounted;
  }
  await site.stop();
  if ([...matches.keys()].every(isOver)) then.errors.push('It has no match in play, so it proves nothing.');
  if (Object.values(counts).some((count) => count > 0)) then.errors.push(JSON.stringify(counts));
  return { matches: matches.size, errors: then.errors.map((error) => `In the restored export: ${error}`) };
}

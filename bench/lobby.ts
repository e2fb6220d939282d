import { setTimeout as delay } from 'node:timers/promises';
import { PINGS } from '../server/core/socket/pings.ts';
import type { StoreKind } from '../tests/support/processes.ts';
import { cpuMs, inBatches, round, startServer, times } from './measure.ts';
import { MOVES, seatTable } from './table.ts';
import { connectWire, PATCHES } from './wire.ts';

const PAGES = Number(process.env.LOBBY_PAGES ?? 5000);
const STARTS_PER_SECOND = 20;
const MATCH_MS = 3000;
const FEATURED_MOVE_MS = 3000;
const WARM_UP_MS = 2 * MATCH_MS;
/** One whole round of pings. */
const MEASURED_MS = PINGS.crowdedMs;

const SHORT_DUEL = [...MOVES.slice(0, 2), ...MOVES.slice(-2).map((move) => ({ ...move, turn: 1 }))];

/** A server with the players of all its matches, and the long match that home pages show as their live board. */
async function openSite(kind: StoreKind) {
  const server = await startServer(kind);
  const tables = await inBatches((STARTS_PER_SECOND * MATCH_MS) / 1000, () => seatTable(server.url));
  const featured = await seatTable(server.url);
  await featured.create({ listed: true });
  return { server, tables, featured, starts: 0 };
}

/** Each table starts a listed duel every `MATCH_MS`, at its own moment, until the end. */
function play(site, from: number, until: number) {
  const sleepUntil = (at: number) => delay(at - performance.now());
  const duels = times(site.tables.length, async (index) => {
    const table = site.tables[index];
    for (let at = from + (index * 1000) / STARTS_PER_SECOND; at < until; at += MATCH_MS) {
      await sleepUntil(at);
      await table.create({ listed: true });
      site.starts++;
      for (const [step, move] of SHORT_DUEL.entries()) {
        await sleepUntil(at + ((step + 1) * MATCH_MS) / (SHORT_DUEL.length + 1));
        await table.move(move);
      }
      await table.leave();
    }
  });
  const featured = async () => {
    for (let step = 0; from + step * FEATURED_MOVE_MS < until; step++) {
      await sleepUntil(from + step * FEATURED_MOVE_MS);
      await site.featured.move(MOVES[step]);
    }
  };
  return Promise.all([duels, featured()]);
}

/** Two servers play the same matches at the same time, so that a slow moment slows both. One also has the home pages. */
export async function lobby(kind: StoreKind) {
  const sites = await times(2, () => openSite(kind));
  const [, crowded] = sites;
  let updates = 0;
  await inBatches(PAGES, async () => {
    const page = await connectWire(crowded.server.url, PATCHES);
    page.onEventFrame = (frame) => (updates += Number(frame.startsWith('42["lobby:update"')));
    await Promise.all([
      page.ask('inbox:watch', {}),
      page.ask('lobby:watch', {}),
      page.ask('match:watch', { id: crowded.featured.id }),
    ]);
  });

  const from = performance.now();
  const playing = Promise.all(sites.map((site) => play(site, from, from + WARM_UP_MS + MEASURED_MS)));
  const sample = () => ({
    at: performance.now(),
    cpu: sites.map(({ server }) => cpuMs(server.pids)),
    starts: crowded.starts,
    updates,
  });
  const before = await delay(WARM_UP_MS).then(sample);
  const after = await delay(MEASURED_MS).then(sample);
  await playing;

  const seconds = (after.at - before.at) / 1000;
  const shares = sites.map((_, index) => (after.cpu[index] - before.cpu[index]) / seconds / 10);
  return {
    'starts a second': round((after.starts - before.starts) / seconds, 1),
    '% of a core, matches alone': round(shares[0], 1),
    'with the home pages': round(shares[1], 1),
    more: round(shares[1] - shares[0], 1),
    's between updates': round((seconds * PAGES) / (after.updates - before.updates), 1),
  };
}

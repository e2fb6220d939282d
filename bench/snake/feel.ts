// Usage: npm run build && npx tsx bench/snake/feel.ts [seconds per row]
import { cellOf } from '../../shared/games/snake/field.ts';
import { replayStates } from '../../shared/games/snake/replay.ts';
import { startBrowser } from '../../tests/support/browser.ts';
import { cleanUp, onCleanup } from '../../tests/support/cleanup.ts';
import { releaseShared } from '../../tests/support/per-worker.ts';
import { connectPlayer, getJson } from '../../tests/support/player.ts';
import { newStore, spawnServer } from '../../tests/support/processes.ts';
import { startDelayingProxy } from './delaying-proxy.ts';
import { LAP } from './laggy-link.ts';

const SECONDS = Number(process.argv[2] ?? 20);
const ROUND_TRIP_MS = 100;
const JITTER_MS = 15;

/**
 * Runs in the page. It reads the head's place and direction from the canvas's own calls, as an eye would, and
 * presses a key while the head enters each corner of the lap.
 */
const DRIVER = `
  const lap = ${JSON.stringify(LAP)};
  const keys = { up: ['ArrowUp', 0, -1], down: ['ArrowDown', 0, 1], left: ['ArrowLeft', -1, 0], right: ['ArrowRight', 1, 0] };
  const seen = (window.seen = { meant: [], shownAtOnce: 0, frames: 0, stills: 0 });
  const { transform } = CanvasRenderingContext2D.prototype;
  let expected, last, reach = 0.8;
  CanvasRenderingContext2D.prototype.transform = function (dx, dy, c, d, x, y) {
    transform.call(this, dx, dy, c, d, x, y);
    if (seen.meant.length > 0) {
      seen.frames++;
      if (last[0] === x && last[1] === y) seen.stills++;
    }
    last = [x, y];
    if (expected && expected[1] === dx && expected[2] === dy) seen.shownAtOnce++;
    expected = undefined;
    const { at, heading } = lap[seen.meant.length % lap.length];
    if (Math.abs(x - at[0]) + Math.abs(y - at[1]) > reach) return;
    seen.meant.push(at);
    reach = 0.5 + ((seen.meant.length * 37) % 50) / 100;
    expected = keys[heading];
    const [key] = expected;
    queueMicrotask(() => dispatchEvent(new KeyboardEvent('keydown', { key })));
  };`;

async function measure(speed: number) {
  const server = await spawnServer((await newStore('sqlite')).env);
  const proxy = await startDelayingProxy(server.port, ROUND_TRIP_MS, JITTER_MS);
  onCleanup(proxy.close);
  const player = await connectPlayer(server.url);
  const { id } = await player.ask('match:create', { game: 'snake', opponent: 'none', options: { speed } });
  const visit = await startBrowser(proxy);
  const page = await visit(`m/${id}`, { viewport: { width: 360, height: 740 } }, (context) =>
    context.addInitScript(
      `if (location.host) localStorage.setItem('duelhall:/:token', '${player.welcome.token}'); ${DRIVER}`,
    ),
  );
  await page.getByRole('button', { name: 'Start' }).click();
  await page.waitForTimeout(3000 + SECONDS * 1000);
  const seen = await page.evaluate('seen');
  await player.send('match:resign', { id });

  const { match, seed, log } = (await getJson(server.url, `api/matches/${id}/replay`)).body;
  const snakes = replayStates({ options: match.options, solo: true, seed, log, ticks: match.state.tick }).map(
    (state) => state.snakes[0]!,
  );
  const made = snakes.filter(
    (snake, tick) => snakes[tick + 1] && snakes[tick + 1]!.heading !== snake.heading,
  );
  return {
    speed,
    seconds: Math.round(match.result.ms / 1000),
    end: match.result.reason,
    pressed: seen.meant.length,
    shownNextFrame: seen.shownAtOnce,
    made: made.length,
    madeWhereSeen: made.filter(({ body }, turn) => cellOf(body[0]) === cellOf(seen.meant[turn])).length,
    frames: seen.frames,
    framesWithoutMotion: seen.stills,
  };
}

const rows = [];
for (const speed of [1, 5, 9]) rows.push(await measure(speed).finally(cleanUp));
await releaseShared();
console.log(`Snake in Chromium, through a proxy that adds ${ROUND_TRIP_MS / 2} ± ${JITTER_MS} ms each way`);
console.table(rows);

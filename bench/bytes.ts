import { setTimeout as delay } from 'node:timers/promises';
import { round, startServer } from './measure.ts';
import { steerToSurvive } from './snake/autopilot.ts';
import { connectWire, PATCHES } from './wire.ts';

const STONES = 200;
const SNAKE_SECONDS = 5;

async function seat(url: string, auth: object, request: object) {
  const wires = await Promise.all([connectWire(url, auth), connectWire(url, auth)]);
  const { invite } = await wires[0].ask('match:create', request);
  return { wires, view: await wires[1].ask('match:join', { invite }) };
}

/** Stones in reading order, with colours in pairs that shift from row to row, so that nobody makes five. */
function drawnGame() {
  const points = [[], []];
  for (let cell = 0; cell < 18 * 18; cell++) {
    const [x, y] = [cell % 18, Math.floor(cell / 18)];
    points[((x >> 1) + y) % 2].push({ type: 'place', x, y });
  }
  return Array.from({ length: STONES }, (_, index) => points[index % 2][index >> 1]);
}

async function gomokuKb(url: string, auth: object) {
  const { wires, view } = await seat(url, auth, { game: 'gomoku' });
  const before = wires[0].bytes;
  for (const [turn, action] of drawnGame().entries()) {
    await wires[(view.state.opener + turn) % 2].ask('match:act', {
      id: view.id,
      turn,
      action,
      actionId: `${turn}`,
    });
    // As in a real game, the clocks move between stones.
    await delay(5);
  }
  return round((wires[0].bytes - before) / 1000, 1);
}

async function snakeKbPerSecond(url: string, auth: object, speed: number) {
  const { wires, view } = await seat(url, auth, { game: 'snake', options: { speed } });
  let sent = 0;
  wires.forEach((wire, own) => {
    const act = (action) => wire.send('match:act', { id: view.id, turn: 0, actionId: `${sent++}`, action });
    wire.onEvent = (_, { state }) => {
      const heading = state && steerToSurvive(state, own);
      if (heading) void act({ type: 'steer', heading });
    };
    void act({ type: 'ready' });
  });
  await delay(4000);
  const before = wires[0].bytes;
  await delay(SNAKE_SECONDS * 1000);
  return round((wires[0].bytes - before) / 1000 / SNAKE_SECONDS, 1);
}

/** What one player receives, WebSocket headers included. */
export async function bytes() {
  const { url } = await startServer('sqlite');
  const row = async (auth) => {
    const [gomoku, slow, fast] = await Promise.all([
      gomokuKb(url, auth),
      snakeKbPerSecond(url, auth, 1),
      snakeKbPerSecond(url, auth, 9),
    ]);
    return { 'Gomoku, 200 stones, KB': gomoku, 'Snake, slowest, KB/s': slow, 'Snake, fastest, KB/s': fast };
  };
  const [whole, patches] = await Promise.all([row({}), row(PATCHES)]);
  return { 'whole views': whole, patches };
}

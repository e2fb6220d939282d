// Plays `duelhall engine`, on CPU time, against another Piskvork engine: each opening once with each colour.
// Usage: npx tsx bench/gomoku/match.ts OPENINGS.json ENGINE [--ms 500] [--rule freestyle] [--from 0] [--count N]
// OPENINGS is a JSON list of openings on 15 × 15, each a list of [x, y]. ENGINE is a program, or another build's dist/.
import { spawn } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import type { Point } from '../../shared/games/gomoku/board.ts';
import { RULES } from '../../shared/games/gomoku/options.ts';
import { seatToMove } from '../../shared/games/gomoku/phase.ts';
import { rules } from '../../shared/games/gomoku/rules.ts';
import type { GomokuState } from '../../shared/games/gomoku/state.ts';
import { SEATS, type Seat } from '../../shared/seat.ts';

const SIZE = 15;
const RULE_CODES = { freestyle: 0, exact: 1, renju: 4 };
/** Some engines drop a command that comes in the instant after their move. */
const PAUSE_MS = 20;
const SILENCE_MS = 60_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ms: { type: 'string', default: '500' },
    rule: { type: 'string', default: 'freestyle' },
    from: { type: 'string', default: '0' },
    count: { type: 'string', default: 'Infinity' },
  },
});
const [ms, from, count] = [values.ms, values.from, values.count].map(Number);
const rule = RULES.find((each) => each === values.rule);
if (positionals.length !== 2 || !rule || !(ms > 0 && from >= 0 && count > 0)) {
  console.error(
    `Give a file of openings and an engine. --ms, --from and --count take numbers; --rule is one of ${RULES.join(', ')}.`,
  );
  process.exit(2);
}
const openings = z
  .array(z.array(z.tuple([z.int(), z.int()])))
  .parse(JSON.parse(readFileSync(positionals[0], 'utf8')))
  .slice(from, from + count);

function startEngine(program: string, args: string[], cwd?: string) {
  const child = spawn(program, args, { cwd, stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  process.on('exit', () => child.kill());
  let answeredAt = 0;

  return async function ask(...commands: string[]): Promise<string> {
    await new Promise((done) => setTimeout(done, Math.max(0, answeredAt + PAUSE_MS - Date.now())));
    child.stdin.write(`${commands.join('\n')}\n`);
    const timer = setTimeout(() => child.kill(), SILENCE_MS + ms);
    for (;;) {
      const { value, done } = await lines.next();
      if (done) throw new Error(`${program} did not answer.`);
      if (/^(MESSAGE|DEBUG|$)/.test(value)) continue;
      clearTimeout(timer);
      answeredAt = Date.now();
      return value;
    }
  };
}

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const other = resolve(positionals[1]);
const engines = [
  startEngine(process.execPath, [here('../../dist/server/cli.js'), 'engine', '--cpu-time']),
  statSync(other).isDirectory()
    ? startEngine(process.execPath, ['--import', 'tsx', here('built-engine.ts'), other])
    : startEngine(other, [], dirname(other)),
];

function place(state: GomokuState, [x, y]: Point): GomokuState {
  const decision = rules.act(state, seatToMove(state), { type: 'place', x, y });
  if (!decision.ok) throw new Error(`Seat ${seatToMove(state)} played ${x},${y}: ${decision.error.message}`);
  return decision.value;
}

async function play(opening: Point[], black: Seat): Promise<GomokuState> {
  const options = { size: SIZE, rule, opening: 'free', undo: false } as const;
  let state = opening.reduce(place, rules.start({ options, opener: black, botSeat: null }));
  const settings = [`INFO rule ${RULE_CODES[rule]}`, `INFO timeout_turn ${ms}`, 'INFO timeout_match 0'];
  for (const ask of engines) await ask(...settings, `START ${SIZE}`);
  while (!rules.outcome(state)) {
    const { moves } = state;
    const isFirstTurn = moves.length < opening.length + 2;
    const stones = moves.map((point, index) => `${point.join()},${(moves.length - index) % 2 === 0 ? 1 : 2}`);
    const commands = isFirstTurn ? ['BOARD', ...stones, 'DONE'] : [`TURN ${moves.at(-1).join()}`];
    const answer = await engines[seatToMove(state)](...commands);
    if (!/^\d+,\d+\s*$/.test(answer)) throw new Error(`Seat ${seatToMove(state)} answered: ${answer}`);
    const [x, y] = answer.split(',').map(Number);
    state = place(state, [x, y]);
  }
  return state;
}

const tally = { won: 0, drawn: 0, lost: 0 };
for (const [index, opening] of openings.entries()) {
  const lengths = [];
  for (const black of SEATS) {
    const end = await play(opening, black);
    const { winner } = rules.outcome(end);
    tally[winner === null ? 'drawn' : winner === 0 ? 'won' : 'lost']++;
    lengths.push(end.moves.length);
  }
  const { won, drawn, lost } = tally;
  const score = (100 * (won + drawn / 2)) / (won + drawn + lost);
  console.log(
    `Opening ${from + index} (${lengths.join(' and ')} stones). So far ${won} won, ${drawn} drawn, ${lost} lost: ${score.toFixed(1)}%`,
  );
}
process.exit();

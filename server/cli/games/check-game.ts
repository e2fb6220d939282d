import { isDeepStrictEqual } from 'node:util';
import type { GameDefinition } from '../../../shared/games/define.ts';
import type { Flags } from '../../../shared/games/extras.ts';
import { BOT_LEVELS, gamesOf, type Game, type Setup } from '../../../shared/games/game.ts';
import { pick, seededRandom } from '../../../shared/random.ts';
import { SEATS, type Seat } from '../../../shared/seat.ts';
import { GameFault, HostError } from '../../core/base/errors.ts';
import { adapt } from '../../core/games/adapter.ts';
import { Calls } from '../../core/games/calls.ts';
import { importDefinition } from '../../core/games/definition.ts';
import { findModule } from '../../core/games/load.ts';
import { assertScreensArePublic } from '../../core/games/screens.ts';
import { countFlag } from '../bots/flags.ts';

const DEFAULT_GAMES = 100;
const MOST_ACTIONS = 10_000;
const MOVES_SHOWN = 200;
/** A bot may think for long, so where there are `actions` to pick among it plays only one game in this many. */
const BOT_EVERY = 10;

interface Move {
  seat: Seat;
  action: unknown;
}

/** One game on the engine's own rules. `moves` has the actions tried so far, the one at fault included. */
class Trial {
  readonly moves: Move[] = [];
  readonly preset: string;
  readonly setup: Setup<unknown>;
  private readonly calls: Calls;

  constructor(
    private readonly definition: GameDefinition,
    private readonly game: Game,
    private readonly index: number,
  ) {
    const random = seededRandom(`setup-${index}`);
    this.calls = new Calls(definition);
    this.preset = pick(Object.keys(game.presets), random);
    const options = game.presets[this.preset];
    this.setup = { options, solo: false, opener: pick(SEATS, random), botSeat: null, seed: `check-${index}` };
  }

  async play(): Promise<Seat | null> {
    const { calls, definition, moves, index } = this;
    const { rules } = this.game;
    const random = seededRandom(`moves-${index}`);
    const isByBot = !!definition.bot && (!definition.actions || index % BOT_EVERY === 0);
    for (let state = rules.start(this.setup); ;) {
      const outcome = rules.outcome(state, null);
      if (outcome) {
        this.replayTo(state);
        return outcome.winner;
      }
      if (moves.length === MOST_ACTIONS)
        throw calls.fault('the game', `does not end within ${MOST_ACTIONS} actions`);
      // A match may end at any step, by resignation or on time.
      for (const viewer of [...SEATS, null]) rules.view(state, { viewer, revealed: true, tickInMs: null });
      const seat = pick(
        SEATS.filter((each) => rules.toAct(state, each)),
        random,
      );
      const view = rules.view(state, { viewer: seat, revealed: false, tickInMs: null });
      const action = isByBot
        ? await calls.bot(view, seat, pick(BOT_LEVELS, random), random)
        : pick(calls.actions(view, seat) ?? [], random);
      moves.push({ seat, action });
      const next = rules.act(state, seat, action);
      if (!next.ok)
        throw calls.fault(
          isByBot ? 'bot' : 'actions',
          `gave an action that is refused: ${next.error.message}`,
        );
      state = next.value;
    }
  }

  private replayTo(end: unknown): void {
    const { rules } = this.game;
    let state = rules.start(this.setup);
    for (const { seat, action } of this.moves) {
      const next = rules.act(state, seat, action);
      if (next.ok) state = next.value;
    }
    if (!isDeepStrictEqual(state, end))
      throw this.calls.fault(
        'a replay',
        'of the same moves ends differently. Take chance from random(), never from Math.random or the time, and keep nothing outside the state',
      );
  }

  describe(): string {
    const { moves, index, preset, setup } = this;
    const lines = moves
      .slice(0, MOVES_SHOWN)
      .map(({ seat, action }, step) => `  ${step + 1}. seat ${seat}: ${JSON.stringify(action)}`);
    if (moves.length > MOVES_SHOWN) lines.push(`  … and ${moves.length - MOVES_SHOWN} more`);
    const when = moves.length > 0 ? 'after these moves:' : 'before any move.';
    return [`In game ${index + 1}, with preset ${preset} and opener ${setup.opener}, ${when}`, ...lines].join(
      '\n',
    );
  }
}

export async function checkGame(path: string, flags: Flags): Promise<void> {
  const count = countFlag(flags, 'games') ?? DEFAULT_GAMES;
  const module = findModule(path);
  const definition = await importDefinition(module);
  const game = adapt(definition, module, (fault) => {
    throw fault;
  });
  assertScreensArePublic(gamesOf([game]), {});
  if (!game.loadBot) throw new HostError(`The game ${game.id} needs actions or bot, to be played by itself.`);
  let [longest, openerWins, draws] = [0, 0, 0];
  for (let index = 0; index < count; index++) {
    const trial = new Trial(definition, game, index);
    const winner = await trial.play().catch((error: unknown) => {
      throw error instanceof GameFault ? new HostError(`${error.message}\n${trial.describe()}`) : error;
    });
    if (winner === null) draws++;
    longest = Math.max(longest, trial.moves.length);
    if (winner === trial.setup.opener) openerWins++;
  }
  console.log(
    `${game.id}: no fault in ${count} games. The opener won ${openerWins}, lost ${count - openerWins - draws} and drew ${draws}. The longest took ${longest} actions.`,
  );
}

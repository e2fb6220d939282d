import { isDeepStrictEqual } from 'node:util';
import type { GameDefinition } from '../../../shared/games/define.ts';
import type { Flags } from '../../../shared/games/extras.ts';
import { BOT_LEVELS, gamesOf, type Game, type Played } from '../../../shared/games/game.ts';
import { setupOf, type Match } from '../../../shared/match/match.ts';
import { chooseSettings } from '../../../shared/match/settings.ts';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { pick, seededRandom, type Random } from '../../../shared/random.ts';
import { perSeat, SEATS, type Seat } from '../../../shared/seat.ts';
import { GameFault, HostError } from '../../core/base/errors.ts';
import { adapt } from '../../core/games/adapter.ts';
import { Calls } from '../../core/games/calls.ts';
import { importDefinition } from '../../core/games/definition.ts';
import { findModule } from '../../core/games/load.ts';
import { statesOf } from '../../core/games/replay.ts';
import { assertScreensArePublic } from '../../core/games/screens.ts';
import { countFlag } from '../bots/flags.ts';
import { playOffline, sideOf } from '../bots/offline-game.ts';

const DEFAULT_GAMES = 100;
const MOST_ACTIONS = 10_000;
const MOVES_SHOWN = 200;
/** A bot may think for long, so where there are `actions` to pick among it plays only one game in this many. */
const BOT_EVERY = 10;

/** One game, played as `spar` plays it. `moves` has the actions tried so far, the one at fault included. */
class Trial {
  readonly moves: Played['log'][number][] = [];
  readonly opener: Seat;
  private readonly preset: string;
  private readonly calls: Calls;
  private readonly random: Random;
  private readonly chooser: 'bot' | 'actions';

  constructor(
    definition: GameDefinition,
    private readonly game: Game,
    private readonly index: number,
  ) {
    this.calls = new Calls(definition);
    this.random = seededRandom(`moves-${index}`);
    this.preset = pick(Object.keys(game.presets), this.random);
    this.opener = pick(SEATS, this.random);
    this.chooser = definition.bot && (!definition.actions || index % BOT_EVERY === 0) ? 'bot' : 'actions';
  }

  async play(): Promise<Seat | null> {
    const { calls, game, preset, opener, chooser } = this;
    const choice = chooseSettings(gamesOf([game]), { game: game.id, preset });
    if (!choice.ok) throw new HostError(choice.error.message);
    const sides = perSeat((seat) =>
      sideOf(chooser, { choose: (view) => this.choose(seat, view), close: () => Promise.resolve() }),
    );
    const { winner, match } = await playOffline(choice.value, sides, {
      seed: `check-${this.index}`,
      opener,
      onRefusal(cause) {
        throw calls.fault(chooser, `gave an action that is refused: ${cause}`);
      },
    });
    this.replay(match);
    return winner;
  }

  private async choose(seat: Seat, { state }: MatchView): Promise<unknown> {
    const { calls, moves, random } = this;
    if (moves.length === MOST_ACTIONS)
      throw calls.fault('the game', `does not end within ${MOST_ACTIONS} actions`);
    const action =
      this.chooser === 'bot'
        ? await calls.bot(state, seat, pick(BOT_LEVELS, random), random)
        : pick(calls.actions(state, seat) ?? [], random);
    moves.push({ seat, action });
    return action;
  }

  private replay(match: Match): void {
    const { moves, game } = this;
    const played = { setup: setupOf(match), log: moves.splice(0), end: match.state };
    let last: unknown;
    for (const state of statesOf(game.rules, played)) {
      // A match may end at any step, by resignation or on time.
      for (const viewer of [...SEATS, null])
        game.rules.view(state, { viewer, revealed: true, tickInMs: null });
      moves.push(...played.log.slice(moves.length, moves.length + 1));
      last = state;
    }
    if (!isDeepStrictEqual(last, played.end))
      throw this.calls.fault(
        'a replay',
        'of the same moves ends differently. Take chance from random(), never from Math.random or the time, and keep nothing outside the state',
      );
  }

  describe(): string {
    const { moves, index, preset, opener } = this;
    const lines = moves
      .slice(0, MOVES_SHOWN)
      .map(({ seat, action }, step) => `  ${step + 1}. seat ${seat}: ${JSON.stringify(action)}`);
    if (moves.length > MOVES_SHOWN) lines.push(`  … and ${moves.length - MOVES_SHOWN} more`);
    const when = moves.length > 0 ? 'after these moves:' : 'before any move.';
    return [`In game ${index + 1}, with preset ${preset} and opener ${opener}, ${when}`, ...lines].join('\n');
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
    if (winner === trial.opener) openerWins++;
  }
  console.log(
    `${game.id}: no fault in ${count} games. The opener won ${openerWins}, lost ${count - openerWins - draws} and drew ${draws}. The longest took ${longest} actions.`,
  );
}

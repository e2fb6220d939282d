import type { GameDefinition } from '../../../shared/games/define.ts';
import type { Bot, Game, Rules } from '../../../shared/games/game.ts';
import { accept, refuse, type Refused } from '../../../shared/protocol/errors.ts';
import { pick, seededRandom } from '../../../shared/random.ts';
import { otherSeat, SEATS, withSeat } from '../../../shared/seat.ts';
import { GameFault } from '../base/errors.ts';
import { Calls, type StateText } from './calls.ts';
import { viewsBefore } from './replay.ts';
import { storedGame, type StoredState } from './stored-game.ts';

const DEFAULT_CLOCK = { initialMs: 600_000, incrementMs: 5000 };

/** Told of a fault that no request can be refused for. */
export type OnFault = (fault: GameFault) => void;

const illegal = (reason: string): Refused => refuse('illegal_move', reason, { reason });

/** Asks the game all that will be asked about a new state, so that a fault shows before the state is stored. */
function settled(calls: Calls, text: StateText): Pick<StoredState, 'text' | 'toAct' | 'outcome'> {
  const outcome = calls.outcome(text);
  const toAct = outcome ? [] : calls.toAct(text);
  for (const viewer of [...SEATS, null]) {
    const view = calls.view(text, viewer, outcome !== null);
    if (viewer !== null && toAct.includes(viewer)) calls.actions(view, viewer);
  }
  return { text, toAct, outcome };
}

function rulesOf(
  calls: Calls,
  version: number,
  onFault: OnFault,
): Pick<Rules<unknown, StoredState, unknown, unknown>, 'start' | 'act' | 'view'> {
  return {
    start({ options, opener, seed }) {
      const first = settled(calls, calls.start(options, opener, seededRandom(seed)));
      if (first.outcome) throw calls.fault('outcome', 'must be null for the first state');
      return { ...first, version, firstVersion: version, seed, turn: 0, moves: [0, 0] };
    },
    act(state, seat, action) {
      const { text, toAct, moves, turn, seed } = state;
      if (!toAct.includes(seat)) return refuse('wrong_turn', 'It is not your move.');
      if (!calls.allows(text, seat, action)) return illegal('That is not one of the legal actions.');
      const next = calls.act(text, seat, action, seededRandom(`${seed}:${moves[0] + moves[1]}`));
      if ('why' in next) return illegal(next.why);
      return accept({
        ...state,
        ...settled(calls, next.text),
        moves: withSeat(moves, seat, moves[seat] + 1),
        turn: toAct.includes(otherSeat(seat)) ? turn : turn + 1,
      });
    },
    view({ text }, { viewer, revealed }) {
      try {
        return calls.view(text, viewer, revealed);
      } catch (error) {
        // The match may have ended by resignation or on time, and its result must still be told.
        if (!(error instanceof GameFault)) throw error;
        onFault(error);
        return null;
      }
    },
  };
}

function botOf(calls: Calls, definition: GameDefinition): Bot<unknown, unknown, unknown> {
  return {
    choose: ({ view, seat, level, random }) =>
      definition.bot ? calls.bot(view, seat, level, random) : pick(calls.actions(view, seat) ?? [], random),
  };
}

/** Makes a game from outside one that the engine plays as it does its own. `module` is its URL. */
export function adapt(definition: GameDefinition, module: string, onFault: OnFault): Game {
  const { id, name, presets = {}, clock = DEFAULT_CLOCK, version = 1 } = definition;
  const calls = new Calls(definition);
  const stored = storedGame(id, version);
  const names = typeof name === 'string' ? { en: name } : name;
  const hasBot = !!(definition.bot ?? definition.actions);
  const game: Game<unknown, StoredState> = {
    ...stored,
    title: names.en ?? Object.values(names)[0] ?? id,
    presets: Object.keys(presets).length > 0 ? presets : { standard: {} },
    clock: { initialMs: clock.initialMs, incrementMs: clock.incrementMs },
    hasOpener: true,
    module,
    rules: { ...stored.rules, ...rulesOf(calls, version, onFault) },
    // The stored state says which version it is under, so one step leads from any of them.
    previous: {
      game: storedGame(id, 0),
      upgradeOptions: (options) => options,
      upgradeState(older) {
        const state = stored.schemas.state.parse(older);
        try {
          return { ...state, ...settled(calls, calls.upgrade(state.text, state.version)), version };
        } catch (error) {
          if (error instanceof GameFault) onFault(error);
          throw error;
        }
      },
    },
    loadBot: hasBot ? () => Promise.resolve(botOf(calls, definition)) : undefined,
    // Actions that were made under older rules are never played under today's.
    viewsBefore: async (played) =>
      played.end.firstVersion === version ? viewsBefore(game.rules, played) : [],
    outside: { names, screen: String(definition.screen) },
  };
  return game;
}

import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Played, Rules } from '../../../shared/games/game.ts';
import { GameFault } from '../base/errors.ts';

const MOST_BYTES = 4_000_000;

type AnyRules = Rules<unknown, unknown, unknown, unknown>;

/** The first state, and the one after each action, for as long as the rules take them. */
export function* statesOf(rules: AnyRules, { setup, log }: Played): Generator {
  let state = rules.start(setup);
  yield state;
  for (const { seat, action } of log) {
    const next = rules.act(state, seat, action);
    if (!next.ok) return;
    yield (state = next.value);
  }
}

/** What a spectator saw before each action, or nothing if the log no longer leads to the match's end. */
export async function viewsBefore(rules: AnyRules, played: Played): Promise<unknown[]> {
  const views: unknown[] = [];
  let bytes = 0;
  try {
    for (const state of statesOf(rules, played)) {
      if (views.length === played.log.length) return isDeepStrictEqual(state, played.end) ? views : [];
      views.push(rules.view(state, { viewer: null, revealed: false, tickInMs: null }));
      bytes += JSON.stringify(views.at(-1)).length;
      if (bytes > MOST_BYTES) break;
      await nextTurn();
    }
  } catch (error) {
    if (!(error instanceof GameFault)) throw error;
  }
  return [];
}

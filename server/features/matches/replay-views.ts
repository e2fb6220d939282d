import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { botSeatOf, type LogEntry, type Match } from '../../../shared/match/match.ts';
import { gameView } from '../../../shared/match/view.ts';
import { GameFault } from '../../core/base/errors.ts';

const MOST_BYTES = 4_000_000;
const WATCHING = { viewer: null, revealed: false, tickInMs: null };

/** What a spectator saw before each action, or nothing if the log no longer leads to the match's end. */
async function viewsBefore(match: Match, log: readonly LogEntry[]): Promise<unknown[]> {
  const { game, settings, opener, seed } = match;
  const { rules } = game;
  const views: unknown[] = [];
  let bytes = 0;
  let state = rules.start({
    options: settings.options,
    solo: false,
    opener,
    botSeat: botSeatOf(match),
    seed,
  });
  for (const { seat, action } of log) {
    views.push(rules.view(state, WATCHING));
    bytes += JSON.stringify(views.at(-1)).length;
    const next = rules.act(state, seat, action);
    if (!next.ok || bytes > MOST_BYTES) return [];
    state = next.value;
    await nextTurn();
  }
  return isDeepStrictEqual(state, match.state) ? views : [];
}

/** The replay of a game from outside, whose actions may hold what its `view` hides for good. */
export async function replayViews(match: Match, log: readonly LogEntry[]): Promise<unknown[]> {
  const end = gameView(match, null, 0);
  if (end === null) return [];
  if (!match.game.outside?.isReplayable(match.state)) return [end];
  const before = await viewsBefore(match, log).catch((error: unknown) => {
    if (error instanceof GameFault) return [];
    throw error;
  });
  return [...before, end];
}

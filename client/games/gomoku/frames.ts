import type { GomokuOptions } from '../../../shared/games/gomoku/options.ts';
import { rules } from '../../../shared/games/gomoku/rules.ts';
import type { GomokuAction, GomokuView } from '../../../shared/games/gomoku/state.ts';
import type { Replay } from '../../../shared/protocol/matches.ts';
import { SEATS } from '../../../shared/seat.ts';

/** The empty board, then the position after each action, undos included. */
export function frames({ match, log }: Replay<GomokuView, GomokuOptions, GomokuAction>): GomokuView[] {
  const botSeat = SEATS.find((seat) => match.seats[seat]?.player?.level) ?? null;
  let state = rules.start({ options: match.options, opener: match.state?.opener ?? 0, botSeat });
  const views = [rules.view(state)];
  for (const { seat, action } of log) {
    const decision = rules.act(state, seat, action);
    if (!decision.ok) throw new Error(`The log does not follow the rules: ${decision.error.message}`);
    state = decision.value;
    views.push(rules.view(state));
  }
  return views;
}

import { COLOURS } from '../../../shared/games/gomoku/board.ts';
import {
  MAX_SIZE,
  MIN_SIZE,
  OPENINGS,
  PRESETS,
  RULES,
  type GomokuOptions,
} from '../../../shared/games/gomoku/options.ts';
import { seatToMove } from '../../../shared/games/gomoku/phase.ts';
import { rules } from '../../../shared/games/gomoku/rules.ts';
import type { GomokuAction, GomokuState } from '../../../shared/games/gomoku/state.ts';
import { accept, type Decision } from '../../../shared/protocol/errors.ts';
import { otherSeat, type Seat } from '../../../shared/seat.ts';
import { fieldsOf } from '../../kit/game/fields-of.ts';

/** A match on one device. It is saved as its actions, so that loading it checks every one against the rules. */
export interface LocalMatch {
  state: GomokuState;
  actions: readonly GomokuAction[];
}

export function startLocal(options: GomokuOptions, opener: Seat): LocalMatch {
  return { state: rules.start({ options, opener, botSeat: null }), actions: [] };
}

/** An undo is for whoever has just moved, and anything else for whoever is to move. */
export function actLocal({ state, actions }: LocalMatch, action: GomokuAction): Decision<LocalMatch> {
  const seat = action.type === 'undo' ? otherSeat(seatToMove(state)) : seatToMove(state);
  const decision = rules.act(state, seat, action);
  return decision.ok ? accept({ state: decision.value, actions: [...actions, action] }) : decision;
}

export function saveLocal({ state, actions }: LocalMatch): string {
  return JSON.stringify({ ...state.options, opener: state.opener, actions });
}

function isWhole(value: unknown): value is number {
  return Number.isInteger(value);
}

export function readAction(value: unknown): GomokuAction | null {
  const { type, x, y, colour } = fieldsOf(value);
  if (type === 'undo') return { type };
  if (type === 'place' && isWhole(x) && isWhole(y)) return { type, x, y };
  const chosen = COLOURS.find((each) => each === colour);
  return type === 'choose' && chosen ? { type, colour: chosen } : null;
}

function readMatch(value: unknown): LocalMatch | null {
  // A match saved before there was a choice of rules is free-style.
  const { size, opening, undo, rule: savedRule = 'freestyle', opener, actions } = fieldsOf(value);
  const rule = RULES.find((each) => each === savedRule);
  const known = OPENINGS.find((each) => each === opening);
  const fits = isWhole(size) && size >= MIN_SIZE && size <= MAX_SIZE;
  if (!fits || !known || !rule || typeof undo !== 'boolean' || !Array.isArray(actions)) return null;

  let match = startLocal({ size, opening: known, undo, rule }, opener === 1 ? 1 : 0);
  for (const action of actions.map(readAction)) {
    const decision = action && actLocal(match, action);
    if (!decision?.ok) break;
    match = decision.value;
  }
  return match;
}

/** As much of a saved match as can be read, or else a new one. */
export function loadLocal(saved: string | null): LocalMatch {
  const fresh = startLocal(PRESETS.classic, 0);
  try {
    return readMatch(JSON.parse(saved ?? 'null')) ?? fresh;
  } catch {
    return fresh;
  }
}

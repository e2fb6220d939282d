import {
  LENGTH_RANGE,
  optionsFault,
  PLAIN,
  SYMBOLS_RANGE,
  TRIES_RANGE,
  type Options,
} from '../../../shared/games/bulls/options.ts';
import { rules, type State } from '../../../shared/games/bulls/rules.ts';
import { accept, type Decision } from '../../../shared/protocol/errors.ts';
import type { Seat } from '../../../shared/seat.ts';

/** A duel on one device. It is saved as its codes, and read back through the rules, which catch any damage. */
export interface LocalDuel {
  /** Also the seed of slippery secrets, so that they dodge the same way when it is read back. */
  id: string;
  /** The two secrets, unless they are slippery, then the guesses. The seats alternate. */
  codes: readonly string[];
  state: State;
}

export function startDuel(id: string, options: Options): LocalDuel {
  return { id, codes: [], state: rules.start({ options, solo: false, opener: 0, botSeat: null, seed: id }) };
}

export function seatToMove({ codes }: LocalDuel): Seat {
  return codes.length % 2 === 0 ? 0 : 1;
}

export function withCode(duel: LocalDuel, code: string): Decision<LocalDuel> {
  const type = rules.turn(duel.state) === 0 ? 'secret' : 'guess';
  const decision = rules.act(duel.state, seatToMove(duel), { type, code });
  return decision.ok
    ? accept({ id: duel.id, codes: [...duel.codes, code], state: decision.value })
    : decision;
}

export function writeDuel({ id, codes, state: { options } }: LocalDuel): string {
  const { length, tries, repeats, leadingZero, symbols, slippery } = options;
  return [id, [length, symbols, slippery].join(), tries, repeats, leadingZero, ...codes].join(' ');
}

function isWithin(value: number, { min, max }: { min: number; max: number }): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}

export function readDuel(saved: string): LocalDuel | null {
  const [id = '', kind = '', tries, repeats, leadingZero, ...codes] = saved.split(' ');
  // An older save has only the length here.
  const [length, symbols = PLAIN.symbols, slippery] = kind.split(',');
  const options = {
    length: Number(length),
    tries: Number(tries),
    repeats: repeats === 'true',
    leadingZero: leadingZero === 'true',
    symbols: Number(symbols),
    slippery: slippery === 'true',
  };
  if (!isWithin(options.length, LENGTH_RANGE) || !isWithin(options.tries, TRIES_RANGE)) return null;
  if (!isWithin(options.symbols, SYMBOLS_RANGE) || optionsFault(options)) return null;
  let duel = startDuel(id, options);
  for (const code of codes) {
    const decision = withCode(duel, code);
    if (!decision.ok) return null;
    duel = decision.value;
  }
  return duel;
}

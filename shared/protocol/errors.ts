export const ERROR_CODES = [
  'bad_request',
  'invalid_code',
  'illegal_move',
  'wrong_turn',
  'not_found',
  'not_seated',
  'seat_taken',
  'match_over',
  'invalid_name',
  'banned',
  'forbidden',
  'unknown_token',
  'too_early',
  'rate_limited',
  'unavailable',
  'internal',
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

export interface Refusal {
  code: ErrorCode;
  /** Names the cause, in English. */
  message: string;
  /** A finer cause for programs and translations, such as `repeats`. */
  reason?: string;
  /** With `seat_taken`: the match, so that the latecomer can watch. */
  id?: string;
  /** With `rate_limited`. */
  retryAfterMs?: number;
  /** With the reasons `player_budget` and `address_budget`: which one is used up, such as `places`. */
  budget?: string;
}

export interface Refused {
  ok: false;
  error: Refusal;
}

/** A refusal is a value. Exceptions are for faults. */
export type Decision<T> = { ok: true; value: T } | Refused;

export function accept<T>(value: T): Decision<T> {
  return { ok: true, value };
}

export function refuse(code: ErrorCode, message: string, more?: Omit<Refusal, 'code' | 'message'>): Refused {
  return { ok: false, error: { code, message, ...more } };
}

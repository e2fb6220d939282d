export const COUNTDOWN_MS = 3_000;

export const DUEL_LIMIT_MS = 180_000;

/** Enough for real interruptions, too few to play a record game step by step. */
export const MOST_PAUSES_FOR_RECORD = 3;

export const DAY_MS = 24 * 60 * 60 * 1000;

/** Added to every outage, for players to reconnect in. */
export const GRACE_MS = 10_000;

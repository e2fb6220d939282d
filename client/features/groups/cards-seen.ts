/** Set once a class's cards have been opened in this browser, after which they are no longer its next step. */
export const cardsSeenKey = (group: string): string => `group:cards:${group}`;

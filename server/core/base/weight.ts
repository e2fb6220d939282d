/** What a cache's entry takes besides its contents. */
const ENTRY_BYTES = 100;

/** About the memory that a text takes in a cache. One character beyond Latin-1 makes all of it two bytes each. */
export const weightOfText = (text: string): number => ENTRY_BYTES + 2 * text.length;

/** The same for plain data. Parsed, it takes about twice its JSON. */
export const weightOf = (data: unknown): number => weightOfText(JSON.stringify(data));

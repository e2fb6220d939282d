const RADIX = 36;
const WIDTH = 9;
/** Halfway through the range, so that a negative number, which sorts the largest first, fits too. */
const ZERO = RADIX ** WIDTH / 2;

/** A row that sorts by the numbers in turn, smallest first, and ends in what it stands for. */
export function rowFor(order: readonly number[], id: string): string {
  return `${order.map((number) => (ZERO + Math.round(number)).toString(RADIX).padStart(WIDTH, '0')).join('')} ${id}`;
}

export function idIn(row: string): string {
  return row.slice(row.indexOf(' ') + 1);
}

/** The first number that a row sorts by. */
export function orderIn(row: string): number {
  return parseInt(row.slice(0, WIDTH), RADIX) - ZERO;
}

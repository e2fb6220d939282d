export interface Ticket {
  playerId: string;
  game: string;
  preset: string;
  bot: boolean;
  rating: number;
  /** In match time. */
  since: number;
  /** After several aborts, the player is not paired before this. */
  heldUntil: number;
  /** When the player lost their last connection. The ticket is then out of the queue, until their client resumes it. */
  droppedAt: number | null;
}

const FIRST_GAP = 100;
const GAP_PER_SECOND = 60;
const ANYONE_FITS_MS = 10_000;

function acceptedGap(waitedMs: number): number {
  return waitedMs >= ANYONE_FITS_MS ? Infinity : FIRST_GAP + (GAP_PER_SECOND * Math.max(0, waitedMs)) / 1000;
}

const poolOf = ({ game, preset, bot }: Ticket): string => `${game} ${preset} ${String(bot)}`;

/** Pairs tickets for the same thing, closest ratings first. Whoever has waited longer sets the gap, and hosts. */
export function pairUp(tickets: readonly Ticket[], now: number): [Ticket, Ticket][] {
  const sorted = tickets
    .map((ticket) => ({ ticket, pool: poolOf(ticket) }))
    .sort((a, b) =>
      a.pool < b.pool
        ? -1
        : a.pool > b.pool
          ? 1
          : a.ticket.rating - b.ticket.rating || a.ticket.since - b.ticket.since,
    );

  const candidates = sorted.flatMap(({ ticket, pool }, index) => {
    const next = sorted[index + 1];
    if (next?.pool !== pool) return [];
    const pair: [Ticket, Ticket] =
      ticket.since <= next.ticket.since ? [ticket, next.ticket] : [next.ticket, ticket];
    const gap = next.ticket.rating - ticket.rating;
    return gap <= acceptedGap(now - pair[0].since) ? [{ pair, gap }] : [];
  });

  const taken = new Set<Ticket>();
  const pairs: [Ticket, Ticket][] = [];
  for (const { pair } of candidates.sort((a, b) => a.gap - b.gap)) {
    if (pair.some((ticket) => taken.has(ticket))) continue;
    for (const ticket of pair) taken.add(ticket);
    pairs.push(pair);
  }
  // With those gone, others have become neighbours.
  return pairs.length === 0
    ? []
    : [
        ...pairs,
        ...pairUp(
          tickets.filter((ticket) => !taken.has(ticket)),
          now,
        ),
      ];
}

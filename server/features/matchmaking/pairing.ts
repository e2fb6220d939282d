export interface LastMeeting {
  opponent: string;
  /** How many times running. */
  times: number;
}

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
  /** Only on a bot's ticket for the ladder. */
  ladder?: LastMeeting;
  /** A pupil's, who is paired only within it. */
  class?: string;
}

const FIRST_GAP = 100;
const GAP_PER_SECOND = 60;
const ANYONE_FITS_MS = 10_000;

function acceptedGap(waitedMs: number): number {
  return waitedMs >= ANYONE_FITS_MS ? Infinity : FIRST_GAP + (GAP_PER_SECOND * Math.max(0, waitedMs)) / 1000;
}

const REPEAT_WAIT_MS = 5000;
const LONGEST_REPEAT_WAIT_MS = 30_000;
/** A bot is kept from its last opponent, and from those whose last opponent it was. Few are. */
const NEIGHBOURS_TRIED = 4;

/** On the ladder, two who have just met wait for someone else: the longer, the more often they have met. */
function waitsForAnother({ ladder, since }: Ticket, other: Ticket, now: number): boolean {
  if (ladder?.opponent !== other.playerId) return false;
  return now - since < Math.min(LONGEST_REPEAT_WAIT_MS, ladder.times * REPEAT_WAIT_MS);
}

const poolOf = ({ game, preset, bot, ladder, class: ownClass = '' }: Ticket): string =>
  `${game} ${preset} ${String(bot)} ${String(!!ladder)} ${ownClass}`;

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
    const next = sorted
      .slice(index + 1, index + 1 + NEIGHBOURS_TRIED)
      .find(
        (other) => !waitsForAnother(ticket, other.ticket, now) && !waitsForAnother(other.ticket, ticket, now),
      );
    if (next?.pool !== pool) return [];
    const pair: [Ticket, Ticket] =
      ticket.since <= next.ticket.since ? [ticket, next.ticket] : [next.ticket, ticket];
    const gap = next.ticket.rating - ticket.rating;
    return ticket.ladder || gap <= acceptedGap(now - pair[0].since) ? [{ pair, gap }] : [];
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

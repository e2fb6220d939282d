/** Few, so that the picture soon follows a server whose schedule has slipped. */
const ARRIVALS_KEPT = 8;
const ROUND_TRIPS_KEPT = 16;

/** Beyond this, running ahead of the server would show more guesses than facts. */
const LONGEST_LEAD_MS = 320;

/** Room for a round trip a little slower than the recent ones. */
const LEAD_MARGIN_MS = 25;

/** One stall must not leave the picture behind for long. */
const LONGEST_BUFFER_MS = 60;

/** Learns when the server's ticks reach this device, and how long a steer takes to get there and back. */
export class Timing {
  private tick = 0;
  private tickMs = 1;
  /** When `tick` would have arrived, going by each of the recent ticks. */
  private arrivalsMs: number[] = [];
  private roundTripsMs: number[] = [];

  /** A countdown ends with `tick` at this time. */
  expect(tick: number, tickMs: number, atMs: number): void {
    this.arrivalsMs = [];
    this.arrived(tick, tickMs, atMs);
  }

  arrived(tick: number, tickMs: number, atMs: number): void {
    const passedMs = (tick - this.tick) * this.tickMs;
    this.arrivalsMs = [...this.arrivalsMs.map((ms) => ms + passedMs), atMs].slice(-ARRIVALS_KEPT);
    this.tick = tick;
    this.tickMs = tickMs;
  }

  answered(roundTripMs: number): void {
    this.roundTripsMs = [...this.roundTripsMs, roundTripMs].slice(-ROUND_TRIPS_KEPT);
  }

  /** The server's tick, with its fraction, when a steer sent now arrives after a slow trip. */
  latestLanding(nowMs: number): number {
    return this.tickAt(nowMs + this.leadMs());
  }

  /** The tick, with its fraction, that has arrived by now even if it was slow. */
  surelyArrived(nowMs: number): number {
    const spreadMs = Math.max(...this.arrivalsMs) - Math.min(...this.arrivalsMs);
    return this.tickAt(nowMs - Math.min(spreadMs, LONGEST_BUFFER_MS));
  }

  /** How many ticks the player's own snake may run ahead of the last view. */
  mostAhead(): number {
    return (this.leadMs() + LONGEST_BUFFER_MS) / this.tickMs;
  }

  private leadMs(): number {
    const slowest = [...this.roundTripsMs].sort((a, b) => b - a);
    // With enough samples, the very slowest is taken for a hiccup.
    const slowMs = slowest[slowest.length > ROUND_TRIPS_KEPT / 4 ? 1 : 0] ?? 0;
    return Math.min(slowMs + LEAD_MARGIN_MS, LONGEST_LEAD_MS);
  }

  private tickAt(ms: number): number {
    return this.tick + (ms - Math.min(...this.arrivalsMs)) / this.tickMs;
  }
}

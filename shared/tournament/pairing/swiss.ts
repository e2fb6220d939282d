import type { Seat } from '../../seat.ts';
import type { Ledger } from '../ledger.ts';
import { opponentOf } from '../scores.ts';
import type { Matchup } from '../tournament.ts';
import { cheapestPairs } from './matching.ts';
import { afterSitting, shouldSwap, type Openings } from './openers.ts';

/** Matching takes cubic time, so a field larger than two groups is matched a group at a time. */
const GROUP = 64;
const WIDEST_GROUP = 256;

/** Each is more than all the lesser ones of a group can add up to, and their sum is still a safe integer. */
const COSTS = { repeat: 2 ** 46, unfairOpening: 2 ** 37, furtherRepeat: 2 ** 28, scoreGap: 2 ** 9 };

export interface SwissEntrant {
  id: string;
  points: number;
  byes: number;
  /** One for each pairing shared. */
  opponents: string[];
  openings: Openings;
}

export function swissField(ledger: Ledger): SwissEntrant[] {
  const { scores } = ledger;
  return ledger.activeEntrants().map(({ id }) => {
    const meetings = scores.meetingsOf(id);
    const opponents = meetings.map((meeting) => opponentOf(meeting, id)).filter((other) => other !== null);
    const byes = meetings.length - opponents.length;
    return { id, points: scores.pointsOf(id), byes, opponents, openings: scores.openingsOf(id) };
  });
}

function seatCost({ openings }: SwissEntrant, seat: Seat): number {
  const { balance, run } = afterSitting(openings, seat);
  const growsApart = Math.abs(balance) > Math.abs(openings.balance);
  const faults = Number(Math.abs(run) > 2) + Number(growsApart && Math.abs(balance) > 2);
  return faults * COSTS.unfairOpening + Number(Math.abs(run) > 1 || (growsApart && Math.abs(balance) > 1));
}

const seatingCost = (first: SwissEntrant, second: SwissEntrant): number =>
  seatCost(first, 0) + seatCost(second, 1);

function pairingCost(left: SwissEntrant, right: SwissEntrant): number {
  let meetings = 0;
  for (const opponent of left.opponents) if (opponent === right.id) meetings++;
  return (
    (meetings > 0 ? COSTS.repeat + (meetings - 1) * COSTS.furtherRepeat : 0) +
    (2 * (left.points - right.points)) ** 2 * COSTS.scoreGap +
    Math.min(seatingCost(left, right), seatingCost(right, left))
  );
}

function seated([left, right]: [SwissEntrant, SwissEntrant]): Matchup {
  const saving = seatingCost(left, right) - seatingCost(right, left);
  const swaps = saving > 0 || (saving === 0 && shouldSwap(left.openings, right.openings));
  return { entrants: swaps ? [right.id, left.id] : [left.id, right.id] };
}

/** The lowest scorers of those with the fewest byes. */
function dueForBye(field: readonly SwissEntrant[]): SwissEntrant[] {
  const fewest = Math.min(...field.map(({ byes }) => byes));
  const eligible = field.filter(({ byes }) => byes === fewest);
  const lowest = Math.min(...eligible.map(({ points }) => points));
  return eligible.filter(({ points }) => points === lowest);
}

/** In an odd field the matching also chooses which of `due` rests, so that the choice forces no repeat. */
function matchWhole(
  field: readonly SwissEntrant[],
  due: readonly SwissEntrant[],
): [SwissEntrant, SwissEntrant][] {
  const pairs = cheapestPairs(due.length > 0 ? [...field, null] : field, (left, right) => {
    if (!left) return null;
    return right ? pairingCost(left, right) : due.includes(left) ? 0 : null;
  });
  return pairs.flatMap(([left, right]): [SwissEntrant, SwissEntrant][] =>
    left && right ? [[left, right]] : [],
  );
}

/** A group that would break a rule takes in its neighbours, above and below, and is matched again. */
function matchInGroups(field: readonly SwissEntrant[]): [SwissEntrant, SwissEntrant][] {
  const done: [SwissEntrant, SwissEntrant][] = [];
  const waiting = [...field];
  while (waiting.length > 0) {
    let group = waiting.splice(0, waiting.length < 2 * GROUP ? waiting.length : GROUP);
    let pairs = matchWhole(group, []);
    while (
      group.length + GROUP <= WIDEST_GROUP &&
      group.length < field.length &&
      pairs.some((pair) => pairingCost(...pair) >= COSTS.unfairOpening)
    ) {
      group = [...done.splice(-GROUP / 4).flat(), ...group, ...waiting.splice(0, GROUP / 2)];
      pairs = matchWhole(group, []);
    }
    done.push(...pairs);
  }
  return done;
}

/** The top scores get the first boards, and the bye the last. Ids are random, so they settle ties by lot. */
export function pairSwiss(entrants: readonly SwissEntrant[]): Matchup[] {
  const field = [...entrants].sort(
    (left, right) => right.points - left.points || (left.id < right.id ? -1 : 1),
  );
  const due = field.length % 2 === 1 ? dueForBye(field) : [];
  const pairs =
    field.length <= 2 * GROUP
      ? matchWhole(field, due)
      : matchInGroups(field.filter((each) => each !== due.at(-1)));
  const paired = new Set(pairs.flat());
  const byes = field.filter((each) => !paired.has(each)).map(({ id }): Matchup => ({ entrants: [id, null] }));
  return [...pairs.map(seated), ...byes];
}

import type { RaceProgress } from '../protocol/tournaments.ts';
import { SortedIndex } from './sorted-index.ts';
import type { Entrant, Pairing } from './tournament.ts';

interface Line {
  row: RaceProgress;
  /** The less the better, gravest first. */
  order: number[];
}

function byOrder({ order: left }: Line, { order: right }: Line): number {
  const index = left.findIndex((each, at) => each !== right[at]);
  return (left[index] ?? 0) - (right[index] ?? 0);
}

/** The solvers of a live race's latest round: those who have solved it, by tries and time, and then the closest. */
export class RaceLeaders {
  private readonly lines = new SortedIndex<Line>(byOrder);

  place({ id, name, status, added }: Entrant, pairing: Pairing | undefined): void {
    if (!pairing || status === 'removed') return this.lines.set(id, undefined);
    const { tries = 0, a = 0, b = 0, closeness = 0 } = pairing.headway ?? {};
    const solved = pairing.run?.solved === true;
    this.lines.set(id, {
      row: { entrant: id, name, tries, a, b, solved },
      order: [
        -Number(solved),
        -closeness,
        -a,
        Number(tries === 0),
        tries,
        pairing.run?.solved ? pairing.run.ms : 0,
        added,
      ],
    });
  }

  first(count: number): RaceProgress[] {
    return this.lines.items.slice(0, count).map(({ row }) => row);
  }
}

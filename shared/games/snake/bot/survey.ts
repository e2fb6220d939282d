import { CELLS } from '../field.ts';
import { NEVER, type Arena } from './arena.ts';

export interface Territory {
  /** Cells that this snake reaches before the other does. */
  room: number;
  /** Ticks to the food, if it lies in that room. */
  foodTicks: number | null;
}

/** Divides the field between the two heads, counting on bodies to move out of the way in time. */
export class Survey {
  private readonly arena: Arena;
  private readonly opensIn = new Int16Array(CELLS + 1);
  private readonly queue = new Uint8Array(CELLS + 2);
  private readonly ticks = new Uint8Array(CELLS + 2);
  private readonly isOwn = new Uint8Array(CELLS + 2);

  constructor(arena: Arena) {
    this.arena = arena;
  }

  take(): { own: Territory; rival: Territory } {
    const { arena, opensIn, queue, ticks, isOwn } = this;
    const own: Territory = { room: 0, foodTicks: null };
    const rival: Territory = { room: 0, foodTicks: null };
    // Whoever is first in the queue takes the cells that both reach together, as the longer snake would.
    const ownPlace = arena.own.length > arena.rival.length ? 0 : 1;
    queue[ownPlace] = arena.own.head;
    queue[1 - ownPlace] = arena.rival.head;
    isOwn[ownPlace] = 1;
    isOwn[1 - ownPlace] = 0;
    arena.fillOpeningTicks(opensIn);
    const { exits } = arena;
    const food = arena.food?.cell ?? -1;
    for (let next = 0, end = 2; next < end; next++) {
      const side = isOwn[next] ?? 0;
      const territory = side ? own : rival;
      const arrival = (ticks[next] ?? 0) + 1;
      const firstExit = (queue[next] ?? 0) * 4;
      for (let exit = firstExit; exit < firstExit + 4; exit++) {
        const cell = exits[exit] ?? 0;
        if ((opensIn[cell] ?? 0) > arrival) continue;
        opensIn[cell] = NEVER;
        territory.room++;
        if (cell === food) territory.foodTicks = arrival;
        queue[end] = cell;
        ticks[end] = arrival;
        isOwn[end++] = side;
      }
    }
    return { own, rival };
  }
}

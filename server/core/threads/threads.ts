import type { Warnings } from '../base/warnings.ts';
import { Lane, type LaneOptions } from './lane.ts';

/** Gives each feature worker threads of its own, so that one's long task holds up no other's. */
export class Threads {
  private readonly lanes: { stop(): Promise<void> }[] = [];

  constructor(
    private readonly distUrl: URL,
    private readonly warnings: Warnings,
  ) {}

  /** No thread starts before the lane's first task. */
  lane<Tasks>(options: LaneOptions): Lane<Tasks> {
    const lane = new Lane<Tasks>(options, this.distUrl, this.warnings);
    this.lanes.push(lane);
    return lane;
  }

  async stop(): Promise<void> {
    await Promise.all(this.lanes.map((lane) => lane.stop()));
  }
}

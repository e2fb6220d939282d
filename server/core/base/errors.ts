/** The store did not answer. A write may or may not have happened. */
export class StoreUnavailable extends Error {}

/** A cause that the host can mend, told in one line. */
export class HostError extends Error {}

/** A server or an import has the data folder. */
export class FolderInUse extends HostError {}

/** The frames of an error's stack, without its message. */
export function framesOf(error: unknown): string[] | undefined {
  return error instanceof Error ? error.stack?.split('\n').filter((line) => /^\s+at /.test(line)) : undefined;
}

export interface GameFaultReport {
  game: string;
  /** For the game's author, such as `act threw TypeError: …`. */
  problem: string;
  stack: string[];
}

/** A game from outside threw, or gave what it must not. The report is for the log, never for a player. */
export class GameFault extends Error {
  constructor(readonly report: GameFaultReport) {
    super([`In the game ${report.game}, ${report.problem}`, ...report.stack.slice(0, 3)].join('\n'));
  }
}

/** `newer`: a later duelhall wrote it. `unknown_game`: this duelhall lacks its game. `corrupt`: it is damaged. */
export type UnreadableCause = 'newer' | 'unknown_game' | 'not_upgraded' | 'corrupt';

const EXPLANATIONS: Record<UnreadableCause, string> = {
  newer: 'it needs a newer duelhall',
  unknown_game: 'it is of a game that this duelhall does not have',
  not_upgraded: 'its game’s upgrade has failed',
  corrupt: 'it cannot be read',
};

/** One stored match or record that this server cannot use. It never quotes the data, which may hold a secret. */
export class Unreadable extends Error {
  readonly explanation: string;

  constructor(
    readonly kind: string,
    readonly key: string,
    override readonly cause: UnreadableCause,
  ) {
    super(`The ${kind} ${key} is of no use here: ${EXPLANATIONS[cause]}.`);
    this.name = 'Unreadable';
    this.explanation = EXPLANATIONS[cause];
  }

  /** The match is sound, and can be read again once the host has listed or mended its game. */
  get lacksGame(): boolean {
    return this.cause === 'unknown_game' || this.cause === 'not_upgraded';
  }
}

/** For a `catch`: work that goes over many matches or records passes over one that it cannot read. */
export function nullIfUnreadable(error: unknown): null {
  if (error instanceof Unreadable) return null;
  throw error;
}

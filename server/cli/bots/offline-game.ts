import { isToAct, type Match } from '../../../shared/match/match.ts';
import { moveOperation } from '../../../shared/match/operations.ts';
import { createMatch } from '../../../shared/match/seating.ts';
import type { Choice } from '../../../shared/match/settings.ts';
import { runTick } from '../../../shared/match/ticks.ts';
import { viewOf, type MatchPresence } from '../../../shared/match/view.ts';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { otherSeat, perSeat, SEATS, type Pair, type Seat } from '../../../shared/seat.ts';
import { BotFault, refusedAnswer, TRIES_AT_A_TURN, type BotPlayer } from './player.ts';

/** Only placing and taking back for ever gets this far. */
const MOST_ACTIONS = 20_000;

export interface Side {
  name: string;
  player: BotPlayer;
  /** Added to as it plays. */
  thinking: { answers: number; ms: number };
}

interface OfflineResult {
  winner: Seat | null;
  reason: string;
  /** The loser's own failure, if that ended the game. */
  fault?: string;
  match: Match;
}

export const sideOf = (name: string, player: BotPlayer): Side => ({
  name,
  player,
  thinking: { answers: 0, ms: 0 },
});

/** Called after each action and tick, with the view of the seat that acted. */
export type OnStep = (view: MatchView, action?: unknown) => void;

interface Terms {
  seed: string;
  /** It is also asked first whenever both may act. */
  opener: Seat;
  onStep?: OnStep;
  /** Called with the cause, before the player is asked again. */
  onRefusal?: (cause: string) => void;
}

/** One match on the server's own engine and views. Its time moves only with ticks, so no clock runs out. */
class OfflineGame {
  private match: Match;
  private readonly moment = { now: 0, server: 'offline' };
  private readonly presence: MatchPresence;
  private actions = 0;

  constructor(
    choice: Choice,
    private readonly sides: Pair<Side>,
    private readonly terms: Terms,
  ) {
    const profiles = perSeat((seat) => ({ id: `seat-${seat}`, name: sides[seat].name, bot: true }));
    this.presence = {
      seats: perSeat((seat) => ({ profile: profiles[seat], awaySince: null })),
      spectators: 0,
    };
    const setup = { id: 'sparring', invite: '', opener: terms.opener, seed: terms.seed, botSeed: '' };
    this.match = createMatch(
      choice,
      perSeat((seat) => ({ id: profiles[seat].id, bot: true })),
      setup,
      this.moment,
    );
  }

  async play(): Promise<OfflineResult> {
    const { opener, onStep } = this.terms;
    while (this.actions < MOST_ACTIONS) {
      for (const seat of [opener, otherSeat(opener)]) {
        try {
          if (isToAct(this.match, seat)) await this.takeTurn(seat);
        } catch (error) {
          if (error instanceof BotFault)
            return { winner: otherSeat(seat), reason: 'fault', fault: error.message, match: this.match };
          throw error;
        }
      }
      if (this.match.nextTick) {
        this.moment.now = this.match.nextTick.at;
        this.match = runTick(this.match, this.moment);
        onStep?.(this.viewFor(null));
      }
      if (this.match.result) return { ...this.match.result, match: this.match };
    }
    return { winner: null, reason: 'endless', match: this.match };
  }

  private viewFor(seat: Seat | null): MatchView {
    return viewOf(this.match, seat, this.presence, this.moment.now);
  }

  private async takeTurn(seat: Seat): Promise<void> {
    const { player, thinking } = this.sides[seat];
    const { seed, onStep, onRefusal } = this.terms;
    const view = this.viewFor(seat);
    for (let tries = 1; ; tries++) {
      const startedAt = performance.now();
      const action = await player.choose(view, `${seed}:${seat}`);
      thinking.answers++;
      thinking.ms += performance.now() - startedAt;
      if (action === null && this.match.game.realTime) return;

      const move = { action, turn: view.turn, actionId: String(this.actions++) };
      const played = moveOperation(`seat-${seat}`, move)(this.match, this.moment);
      if (played.ok) {
        this.match = played.value.match;
        if (!this.match.nextTick) onStep?.(this.viewFor(seat), action);
        return;
      }
      onRefusal?.(played.error.message);
      if (tries === TRIES_AT_A_TURN) throw refusedAnswer(action, played.error.message);
    }
  }
}

export async function playOffline(choice: Choice, sides: Pair<Side>, terms: Terms): Promise<OfflineResult> {
  const result = await new OfflineGame(choice, sides, terms).play();
  for (const seat of SEATS) await sides[seat].player.endGame?.(`${terms.seed}:${seat}`);
  return result;
}

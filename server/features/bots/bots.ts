import { setTimeout as delay } from 'node:timers/promises';
import { isBotToAct } from '../../../shared/match/deadlines.ts';
import { botSeatOf, type Match } from '../../../shared/match/match.ts';
import { gameView } from '../../../shared/match/view.ts';
import { accept } from '../../../shared/protocol/errors.ts';
import { logFault, type Log } from '../../core/base/log.ts';
import type { MatchTopics } from '../matches/match-topics.ts';
import { otherSeat, type Seat } from '../../../shared/seat.ts';
import type { Bill, Budgets } from '../../core/budgets/budgets.ts';
import type { Connections } from '../../core/socket/connections.ts';
import { charged } from '../matches/charges.ts';
import type { Matches } from '../matches/matches.ts';
import { moveOperation } from '../../../shared/match/operations.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { BotThreads } from './bot-threads.ts';

interface Parts {
  budgets: Budgets;
  connections: Connections;
  matches: Matches;
  matchTopics: MatchTopics;
  time: MatchTime;
  threads: BotThreads;
  log: Log;
  delayMs: number;
}

/** What a bot answers once: each of its moves in a turn, or in a real-time game each visible change. */
function promptOf(match: Match): string {
  const { game, state, version } = match;
  const { rules } = game;
  return game.realTime
    ? `${version}`
    : `${rules.turn(state)}-${rules.movesMade(state, botSeatOf(match) ?? 1)}`;
}

/**
 * Plays the built-in bots. The server that stores a change starts the bot at once; if it dies, the match's
 * timer has another do so. A bot's action is an ordinary one, with an id that makes a second harmless.
 */
export class Bots {
  /** The latest copy of each match whose bot is thinking here. */
  private readonly thinking = new Map<string, Match>();
  private isStopped = false;

  constructor(private readonly parts: Parts) {
    parts.matches.onChange(({ before, after, isOwn }) => {
      if (!after) return;
      const isQuiet = after.nextTick !== null && after.version === before?.version;
      if (this.thinking.has(after.id)) this.thinking.set(after.id, after);
      else if (isOwn && !isQuiet) void this.play(after);
    });
    // The match is new, or its player is back after a restart and should not have to wait for its timer.
    parts.matchTopics.onPlayerFollows((match) => {
      if (!this.thinking.has(match.id)) void this.play(match);
    });
  }

  private async play(first: Match): Promise<void> {
    if (!isBotToAct(first)) return;
    const { id } = first;
    this.thinking.set(id, first);
    try {
      let answered: string | undefined;
      for (let match = first; isBotToAct(match) && promptOf(match) !== answered && !this.isStopped;) {
        answered = promptOf(match);
        await this.answer(match);
        match = this.thinking.get(id) ?? match;
      }
    } catch (error) {
      if (!this.isStopped) logFault(this.parts.log, error, { task: 'bot', match: id });
    } finally {
      this.thinking.delete(id);
    }
  }

  private async answer(match: Match): Promise<void> {
    const { matches, time, threads, delayMs, log } = this.parts;
    const { rules, realTime } = match.game;
    const seat = botSeatOf(match);
    const bot = seat === null ? null : match.seats[seat];
    if (seat === null || !bot?.level) return;

    const view = gameView(match, seat, time.now());
    const task = {
      level: bot.level,
      seat,
      options: match.settings.options,
      view,
      matchSeed: match.botSeed,
    };
    const [action] = await Promise.all([
      threads.choose(match.game, task),
      realTime ? null : delay(delayMs, null, { ref: false }),
    ]);
    if (action === null || this.isStopped) return;

    const actionId = `bot-${promptOf(match)}`;
    const move = moveOperation(bot.id, { actionId, turn: rules.turn(match.state), action });
    // A steer meant for a tick that has passed would do more harm than none.
    const isLate = (current: Match): boolean =>
      realTime?.ticksRun(current.state) !== realTime?.ticksRun(match.state);
    const bill = realTime && this.opponentsBill(match, seat);
    const paid = bill ? charged(bill, bot.id, move, actionId) : move;
    const decision = await matches.apply(match.id, (current, moment) =>
      isLate(current) ? accept({ match: current }) : paid(current, moment),
    );
    await bill?.close(decision);
    if (!decision.ok && !realTime && !['wrong_turn', 'match_over'].includes(decision.error.code)) {
      const { code, reason } = decision.error;
      log.warn({ match: match.id, game: match.game.id, code, reason }, 'A bot’s action was refused');
    }
  }

  /** A real-time bot steers whether or not its opponent moves, so the opponent pays for that. */
  private opponentsBill(match: Match, botSeat: Seat): Bill {
    const id = match.seats[otherSeat(botSeat)]?.id ?? '';
    return this.parts.budgets.billFor(id, this.parts.connections.of(id)[0]?.address ?? '');
  }

  stop(): void {
    this.isStopped = true;
  }
}

import { BOT_LEVELS, type BotLevel } from '../../../shared/games/game.ts';
import type { GameMeta } from '../../../shared/games/meta.ts';
import type { Outcome } from '../../../shared/games/outcome.ts';
import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import type { Profile } from '../../../shared/protocol/players.ts';
import { SEATS, type Seat } from '../../../shared/seat.ts';
import { fieldsOf } from '../../kit/game/fields-of.ts';
import type { Practice } from '../../kit/game/screens.ts';
import type { BotQuestion } from '../../kit/game/serve-bot.ts';

/** As on the server. */
export const PLAYER_SEAT = 0;
export const BOT_SEAT = 1;

export interface PracticeTerms {
  /** Also what the game and the bot draw their chance from. */
  id: string;
  preset: string;
  level: BotLevel;
  opener: Seat;
  coach: boolean;
}

type Engine = Pick<Practice, 'rules' | 'readAction'>;

/** A match against a bot in this browser. It is saved as its actions, and read back through the rules. */
export class PracticeMatch {
  private constructor(
    private readonly game: GameMeta,
    private readonly engine: Engine,
    readonly terms: PracticeTerms,
    private readonly state: unknown,
    private readonly moves: readonly (readonly [Seat, unknown])[] = [],
    private readonly hasResigned = false,
  ) {}

  static start(game: GameMeta, engine: Engine, terms: PracticeTerms): PracticeMatch {
    const { id, preset, opener } = terms;
    const setup = {
      options: game.presets[preset],
      solo: false,
      opener,
      botSeat: BOT_SEAT,
      seed: id,
    } as const;
    return new PracticeMatch(game, engine, terms, engine.rules.start(setup));
  }

  /** As much of a saved match as the rules accept, or `null` if it is none. */
  static read(game: GameMeta, engine: Engine, saved: string | null): PracticeMatch | null {
    let fields;
    try {
      fields = fieldsOf(JSON.parse(saved ?? 'null'));
    } catch {
      return null;
    }
    const { id, moves } = fields;
    const preset = Object.keys(game.presets).find((each) => each === fields.preset);
    const level = BOT_LEVELS.find((each) => each === fields.level);
    if (typeof id !== 'string' || !preset || !level || !Array.isArray(moves)) return null;

    const opener = fields.opener === 1 ? 1 : 0;
    let match = PracticeMatch.start(game, engine, {
      id,
      preset,
      level,
      opener,
      coach: fields.coach === true,
    });
    for (const move of moves.map(fieldsOf)) {
      const [seat, action] = [SEATS.find((each) => each === move[0]), engine.readAction(move[1])];
      const decision = seat === undefined || action === null ? null : match.act(seat, action);
      if (!decision?.ok) break;
      match = decision.value;
    }
    return fields.hasResigned === true ? match.resign() : match;
  }

  write(): string {
    return JSON.stringify({ ...this.terms, moves: this.moves, hasResigned: this.hasResigned });
  }

  get result(): Outcome | null {
    return this.hasResigned
      ? { winner: BOT_SEAT, reason: 'resigned' }
      : this.engine.rules.outcome(this.state, null);
  }

  get turn(): number {
    return this.engine.rules.turn(this.state);
  }

  /** Whether the player would lose anything by starting again. */
  get isUnderWay(): boolean {
    return !this.result && this.moves.some(([seat]) => seat === PLAYER_SEAT);
  }

  isToAct(seat: Seat): boolean {
    return !this.result && this.engine.rules.toAct(this.state, seat);
  }

  act(seat: Seat, action: unknown): Decision<PracticeMatch> {
    if (this.result) return refuse('match_over', 'The match is over.');
    const decision = this.engine.rules.act(this.state, seat, action);
    if (!decision.ok) return decision;
    return accept(
      new PracticeMatch(this.game, this.engine, this.terms, decision.value, [...this.moves, [seat, action]]),
    );
  }

  resign(): PracticeMatch {
    return this.result
      ? this
      : new PracticeMatch(this.game, this.engine, this.terms, this.state, this.moves, true);
  }

  /** The bot gets its seat's view, as on the server, so it cannot see the player's secret. */
  botQuestion(): BotQuestion {
    const { id, level, preset } = this.terms;
    const options = this.game.presets[preset];
    return { level, seat: BOT_SEAT, options, view: this.seenFrom(BOT_SEAT), matchSeed: `bot:${id}` };
  }

  /** What the server would send of such a match, for the screens of an online one. */
  view(player: Profile, bot: Profile): MatchView {
    const { id, preset, coach } = this.terms;
    const { result } = this;
    return {
      id,
      game: this.game.id,
      preset,
      options: this.game.presets[preset],
      clock: null,
      rated: false,
      origin: 'invitation',
      listed: false,
      claimable: false,
      version: this.moves.length + (result ? 2 : 1),
      status: result ? 'over' : 'playing',
      turn: this.turn,
      you: PLAYER_SEAT,
      spectators: 0,
      seats: SEATS.map((seat) => ({
        player: seat === BOT_SEAT ? bot : player,
        online: true,
        toAct: this.isToAct(seat),
        clockMs: null,
      })),
      state: this.seenFrom(PLAYER_SEAT),
      openingMs: null,
      claimInMs: null,
      elapsedMs: 0,
      series: [0, 0],
      drawOffer: null,
      drawOffersLeft: 0,
      result,
      ...(coach && { coach }),
    };
  }

  private seenFrom(viewer: Seat): unknown {
    return this.engine.rules.view(this.state, { viewer, revealed: this.result !== null, tickInMs: null });
  }
}

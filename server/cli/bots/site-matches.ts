import type { Client } from '../../../client/sdk/index.ts';
import type { Game } from '../../../shared/games/game.ts';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { coalesced } from '../../core/base/coalesced.ts';
import { randomSecret } from '../../core/base/random.ts';
import { BotFault, refusedAnswer, TRIES_AT_A_TURN, type BotPlayer } from './player.ts';

interface Parts {
  client: Client;
  game: Game;
  name: string;
  player: BotPlayer;
  onStart: (view: MatchView) => void;
  onEnd: (view: MatchView) => void;
  onError: (error: unknown) => void;
}

interface Playing {
  view: MatchView;
  answered?: number;
  wrongAnswers: number;
  claimTimer?: NodeJS.Timeout;
}

/** The refusals that are the bot's own doing. Any other means that the match has moved on. */
const WRONG_ANSWERS = ['bad_request', 'illegal_move', 'invalid_code'];

/** The server's clock and this one may differ a little, and an early claim is refused. */
const CLAIM_MARGIN_MS = 1000;

/** Plays every match that a client follows, one answer at a time. */
export class SiteMatches {
  private readonly unfinished = new Map<string, Playing>();
  private readonly ended = new Set<string>();
  /** Hidden, or an opponent could work out the bot's secret. */
  private readonly seed = randomSecret(128);

  constructor(private readonly parts: Parts) {
    parts.client.on('match', (view) => this.onView(view));
    parts.client.on('gone', ({ id }) => {
      this.unfinished.delete(id);
      void parts.player.endGame?.(`${this.seed}:${id}`);
    });
    // A store that went back may have a finished match in play again.
    parts.client.on('welcome', ({ matches }) => matches.forEach((id) => this.ended.delete(id)));
  }

  get count(): number {
    return this.unfinished.size;
  }

  private onView(view: MatchView): void {
    const { client, game, player, onStart, onEnd, onError } = this.parts;
    if (view.you === null || view.game !== game.id || this.ended.has(view.id)) return;
    const known = this.unfinished.get(view.id);
    clearTimeout(known?.claimTimer);
    if (view.result) {
      this.unfinished.delete(view.id);
      this.ended.add(view.id);
      void client.request('match:unwatch', { id: view.id });
      void player.endGame?.(`${this.seed}:${view.id}`);
      return onEnd(view);
    }
    if (!known) onStart(view);
    // It may also ask again for a turn that was answered.
    else if (!view.seats[view.you]?.toAct) known.answered = undefined;
    this.unfinished.set(
      view.id,
      Object.assign(known ?? { wrongAnswers: 0 }, { view, claimTimer: this.claimLater(view) }),
    );
    this.answerAll().catch(onError);
  }

  /** A bot that was stopped would hold its opponent up until its clock ran out. A person may only have locked their phone. */
  private claimLater({ id, you, seats, claimInMs }: MatchView): NodeJS.Timeout | undefined {
    if (claimInMs === null || !seats[you === 0 ? 1 : 0]?.player?.bot) return undefined;
    return setTimeout(
      () => void this.parts.client.request('match:claim', { id }),
      claimInMs + CLAIM_MARGIN_MS,
    ).unref();
  }

  private readonly answerAll = coalesced(async () => {
    const { client, game, name, player } = this.parts;
    for (const match of this.unfinished.values()) {
      const { view } = match;
      // A view also comes when a spectator arrives, so each turn, or each tick, is answered once.
      const prompt = game.realTime ? view.version : view.turn;
      if (!view.seats[view.you ?? 0]?.toAct || prompt === match.answered) continue;
      match.answered = prompt;
      try {
        const action = await player.choose(view, `${this.seed}:${view.id}`);
        if (action === null && game.realTime) continue;
        const cause = await this.send(view, action);
        match.wrongAnswers = cause === undefined ? 0 : match.wrongAnswers + 1;
        if (cause === undefined) continue;
        if (match.wrongAnswers >= TRIES_AT_A_TURN) throw refusedAnswer(action, cause);
        match.answered = undefined;
        this.onView(match.view);
      } catch (error) {
        if (!(error instanceof BotFault)) throw error;
        if (!this.unfinished.has(view.id)) continue;
        console.error(`Resigning match ${view.id} because ${name} ${error.message}.`);
        await client.request('match:resign', { id: view.id });
      }
    }
  });

  /** Gives the cause if the answer was wrong. */
  private async send(view: MatchView, action: unknown): Promise<string | undefined> {
    const { client, game } = this.parts;
    if (action === undefined || action === null) return 'that is no action';
    // A steer that comes late does harm, and one may cross with a pause through no fault of the bot.
    const isSteer = !!game.realTime && view.openingMs === null;
    const ack = await client.act(view, action, { retry: !isSteer });
    // Where both seats act at once, a turn may take several actions.
    const known = this.unfinished.get(view.id);
    if (ack.ok && known && game.outside && ack.match.turn === view.turn) {
      known.answered = undefined;
      this.onView(known.view.version > ack.match.version ? known.view : ack.match);
    }
    const wrong = isSteer ? ['bad_request'] : WRONG_ANSWERS;
    return !ack.ok && wrong.includes(ack.error.code) ? ack.error.message : undefined;
  }
}

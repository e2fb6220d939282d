import { seatOf } from '../../../shared/match/match.ts';
import { NOT_SEATED } from '../../../shared/match/operations.ts';
import type { Refused } from '../../../shared/protocol/errors.ts';
import type { Reaction, SentReaction } from '../../../shared/protocol/social.ts';
import type { Hints } from '../../core/cluster/hints.ts';
import type { Limits, RateLimit } from '../../core/limits/limits.ts';
import type { MatchTopics } from '../matches/match-topics.ts';
import type { Matches } from '../matches/matches.ts';
import { emit } from '../../core/socket/connections.ts';
import type { DataStore } from '../../core/store/store.ts';
import { readBlockers } from './blocks.ts';

declare module '../../core/store/store.ts' {
  interface HintKinds {
    /** `from` is the player in that seat. */
    reaction: { from: string } & SentReaction;
  }
}

interface Parts {
  store: DataStore;
  hints: Hints;
  limits: Limits;
  matches: Matches;
  matchTopics: MatchTopics;
}

/** A reaction is only a hint, so it is never stored, and one that is lost stays lost. */
export class Reactions {
  private readonly rate: RateLimit;

  constructor(private readonly parts: Parts) {
    this.rate = parts.limits.rate(1, 2, 'A player may send one reaction in 2 s.');
    parts.hints.on('reaction', ({ from, id, seat, reaction }) => this.deliver(from, { id, seat, reaction }));
  }

  /** Gives the refusal, if there is one. */
  async send(from: string, id: string, reaction: Reaction): Promise<Refused | undefined> {
    const { store, matches } = this.parts;
    const found = await matches.read(id);
    if (!found.ok) return found;
    const seat = seatOf(found.value, from);
    if (seat === null) return NOT_SEATED;
    const refused = this.rate.take(`${id}:${from}`);
    if (!refused)
      await store.commit({ matches: [], hints: [{ kind: 'reaction', from, id, seat, reaction }] });
    return refused;
  }

  private async deliver(from: string, reaction: SentReaction): Promise<void> {
    const { store, matchTopics } = this.parts;
    if (matchTopics.followersOf(reaction.id).length === 0) return;
    const blockers = await readBlockers(store, from);
    const followers = matchTopics.followersOf(reaction.id).filter(({ player }) => !blockers.has(player.id));
    emit(followers, 'match:reaction', reaction);
  }
}

import { ABORTED, TIME_UP } from '../match/ending.ts';
import { revised, type Match, type Moment } from '../match/match.ts';
import { createMatch, type RandomSetup } from '../match/seating.ts';
import type { Choice } from '../match/settings.ts';
import { accept, refuse, type Decision } from '../protocol/errors.ts';
import type { Edit } from './edit.ts';
import { DONE, OVER, REMOVED } from './entries.ts';
import type { Ledger } from './ledger.ts';
import { withResult } from './results.ts';
import {
  hasClosed,
  isSelfPaced,
  matchInPlay,
  roundOf,
  type Entrant,
  type Header,
  type Pairing,
  type When,
} from './tournament.ts';

/** Whether a live round is running, and someone who may still join it has no match in it. */
export function awaitsRacers({ header, unpaired }: Ledger, now: number): boolean {
  const { status, roundEndedAt, bellAt } = header;
  return unpaired.size > 0 && status === 'running' && roundEndedAt === null && now < (bellAt ?? -Infinity);
}

/** The organiser's way not to wait for those who have gone: the round's time is up now. Its matches are ended afterwards. */
export function callTime(edit: Edit, round: number): Decision<null> {
  const { header, when } = edit;
  if (!header.race || isSelfPaced(header))
    return refuse('bad_request', 'Only a live race has rounds that can be ended early.');
  if (round > roundOf(header))
    return header.status === 'over' ? OVER : refuse('too_early', `Round ${round} has not begun.`);
  const isRunning = header.status === 'running' && round === roundOf(header) && header.roundEndedAt === null;
  if (isRunning && when.now < (header.bellAt ?? 0)) edit.setHeader({ bellAt: when.now });
  return DONE;
}

/**
 * Makes an entrant's match of a round, and puts it on their pairing: a new one, unless it is the one whose match was
 * `lost`. The two must be stored in one commit.
 */
export function seatRacer(
  edit: Edit,
  choice: Choice,
  { id: entrant, player }: Entrant,
  { round, lost }: { round: number; lost?: Pairing },
  random: RandomSetup,
  moment: Moment,
): Match {
  const { id, name, format, race, bellAt } = edit.header;
  const secret = race?.secrets[round - 1];
  if (secret === undefined || !choice.game.race || !player) throw new Error('That is no seat in a race.');
  const place = { round, board: lost?.board ?? edit.nextBoard(round) };
  const limits = { endsAt: bellAt, closeDate: race?.closeDate ?? undefined };
  const origin = { id, name, ...place, entrants: [entrant], race: limits };
  const made = createMatch(choice, [player, null], random, moment, { kind: 'tournament', ...origin });
  const pairing: Pairing = {
    tournament: id,
    format,
    ...place,
    revision: lost?.revision ?? 1,
    entrants: [entrant, null],
    matches: [made.id],
    players: [player.id],
    isSeated: true,
    result: null,
  };
  if (lost) edit.setPairings([pairing]);
  else edit.addSeated(pairing);
  return revised(made, { state: choice.game.race.start(choice.settings.options, secret) });
}

/** The pairing once its match has ended. Whoever lets the time run out without a try never came. */
export function afterRun(pairing: Pairing, match: Match, isRemoved: boolean, now: number): Pairing {
  const { game, state, result, startedAt, changedAt } = match;
  if (!game.race || !result || result.reason === ABORTED.reason)
    return withResult(pairing, 'aborted', null, now);
  const headway = game.race.headway(state);
  const timedOut = result.reason === TIME_UP.reason || undefined;
  // A last guess can get in between a removal and the forfeit that follows it.
  const isForfeit = isRemoved || result.reason === 'forfeit' || (timedOut === true && headway.tries === 0);
  const solved = result.winner === 0 && !isForfeit;
  return {
    ...pairing,
    isSeated: false,
    headway,
    run: { solved, tries: headway.tries, ms: result.ms ?? changedAt - (startedAt ?? 0), timedOut },
    result: {
      kind: isForfeit ? 'forfeit' : 'played',
      points: [solved ? game.race.points(state) : 0, 0],
      at: now,
    },
  };
}

/** An entrant's match in play, or the round that they are to be seated in. */
export type Leg = { match: string } | { entrant: Entrant; round: number; lost?: Pairing };

/** What `tournament:play` is to give. `latest` is the entrant's last pairing. */
export function nextLeg(
  header: Header,
  entrant: Entrant | undefined,
  latest: Pairing | undefined,
  { date }: Pick<When, 'date'>,
): Decision<Leg> {
  if (!isSelfPaced(header))
    return refuse('bad_request', 'Only a self-paced race is played this way. Wait for tournament:paired.');
  if (header.status === 'over' || hasClosed(header, date)) return OVER;
  if (entrant?.status === 'removed') return REMOVED;
  const match = matchInPlay(latest);
  if (match !== null) return accept({ match });
  if (latest?.result && latest.round === header.rounds)
    return refuse('match_over', 'You have played every round.', { reason: 'all_played' });
  if (entrant?.status !== 'active')
    return refuse('forbidden', 'Enter the race first, with tournament:join.', { reason: 'not_entered' });
  if (latest && !latest.result) return accept({ entrant, round: latest.round, lost: latest });
  return accept({ entrant, round: (latest?.round ?? 0) + 1 });
}

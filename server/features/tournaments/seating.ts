import type { Games } from '../../../shared/games/game.ts';
import { awaitingPlayers } from '../../../shared/match/attendance.ts';
import { playerIdsOf } from '../../../shared/match/match.ts';
import { createMatch } from '../../../shared/match/seating.ts';
import { accept, type Decision } from '../../../shared/protocol/errors.ts';
import { perSeat } from '../../../shared/seat.ts';
import { playersFor, withoutMatch } from '../../../shared/tournament/attendance.ts';
import { matchSettingsOf } from '../../../shared/tournament/create.ts';
import type { Edit } from '../../../shared/tournament/edit.ts';
import { pauseNoShows } from '../../../shared/tournament/entries.ts';
import type { Ledger } from '../../../shared/tournament/ledger.ts';
import { awaitsRacers, seatRacer } from '../../../shared/tournament/race.ts';
import { withResult } from '../../../shared/tournament/results.ts';
import { firstOf, roundOf, type Pairing } from '../../../shared/tournament/tournament.ts';
import { randomSetup } from '../../core/base/random.ts';
import type { Presence } from '../../core/cluster/presence.ts';
import type { Matches } from '../matches/matches.ts';
import type { Draft } from '../../core/store/draft.ts';
import { connectedOf } from './availability.ts';

/** Moves get through between two commits. */
const PAIRINGS_PER_COMMIT = 25;
const RACERS_PER_COMMIT = 50;
/** Looking at the pairings that wait asks who is connected, so the more there are, the less often it is done. */
const LOOK_PAUSE = { ms: 100, perPairings: 50 };

const lookAfter = new WeakMap<Ledger, number>();

interface Parts {
  games: Games;
  matches: Matches;
  presence: Presence;
}

/** A live race is not paired beforehand: each pairing is written once, with its match, and a latecomer's like any other. */
async function seatRacers(edit: Edit, draft: Draft, { games, matches }: Parts): Promise<Decision<boolean>> {
  const { base: ledger, header } = edit;
  const choice = matchSettingsOf(games, header);
  if (!choice.ok) return choice;
  const moment = matches.moment();
  const round = roundOf(header);
  const places = [
    ...firstOf(ledger.unseated.values(), RACERS_PER_COMMIT).map((lost) => ({
      entrant: ledger.entrants.get(lost.entrants[0]),
      lost,
    })),
    ...firstOf(awaitsRacers(ledger, edit.when.now) ? ledger.unpaired.values() : [], RACERS_PER_COMMIT).map(
      (entrant) => ({ entrant, lost: undefined }),
    ),
  ];
  const made = places.flatMap(({ entrant, lost }) => {
    if (entrant?.status === 'active')
      return seatRacer(edit, choice.value, entrant, { round, lost }, randomSetup(), moment);
    if (lost) edit.setPairings([withResult(lost, 'forfeit', null, moment.now)]);
    return [];
  });
  await Promise.all(made.map((match) => matches.add(draft, match, moment)));
  for (const match of made)
    draft.hints.push({ kind: 'seated', id: header.id, match: match.id, players: playerIdsOf(match) });
  return accept(edit.isChanged);
}

/**
 * Makes the matches of the first pairings that lack one, and settles those that lack a player. A match and its pairing's
 * note of it are one commit, so none is made twice. Gives whether any pairing has changed.
 */
export async function seatSome(edit: Edit, draft: Draft, parts: Parts): Promise<Decision<boolean>> {
  if (edit.header.race) return seatRacers(edit, draft, parts);
  const { games, matches, presence } = parts;
  const ledger = edit.base;
  const isLookDue = ledger.unseated.size === 0 && performance.now() >= (lookAfter.get(ledger) ?? 0);
  const unseated = isLookDue
    ? [...ledger.waiting.values()]
    : firstOf(ledger.unseated.values(), PAIRINGS_PER_COMMIT);
  if (unseated.length === 0) return accept(false);
  const { id, name } = edit.header;
  const choice = matchSettingsOf(games, edit.header);
  if (!choice.ok) return choice;
  const moment = matches.moment();

  const seat = async (stored: Pairing): Promise<Pairing> => {
    const { round, board } = stored;
    const entrants = perSeat((each) => stored.entrants[each] ?? '');
    const players = playersFor(ledger, stored);
    const arena = stored.format === 'arena' || undefined;
    const origin = { kind: 'tournament', id, name, round, board, entrants, arena } as const;
    const made = createMatch(choice.value, players, { ...randomSetup(), opener: 0 }, moment, origin);
    const match = awaitingPlayers(made);
    await matches.add(draft, match, moment);
    const ids = playerIdsOf(match);
    draft.hints.push({ kind: 'seated', id, match: match.id, players: ids });
    return {
      ...stored,
      matches: [...stored.matches, match.id],
      players: ids,
      isSeated: true,
      waiting: undefined,
    };
  };

  const isShort = (pairing: Pairing): boolean => playersFor(ledger, pairing).includes(null);
  const connected = await connectedOf(
    presence,
    unseated
      .filter(isShort)
      .flatMap((pairing) => playersFor(ledger, pairing).flatMap((player) => player?.id ?? [])),
  );
  // The ledger may have changed meanwhile, so who is short is asked again, and acted on without a wait.
  const settled = unseated.filter(isShort).flatMap((pairing) => {
    const after = withoutMatch(ledger, pairing, (playerId) => connected.has(playerId), moment.now);
    return after === pairing ? [] : [after];
  });
  const ready = unseated.filter((pairing) => !isShort(pairing));
  const changed = [...settled.slice(0, PAIRINGS_PER_COMMIT), ...(await Promise.all(ready.map(seat)))];
  edit.setPairings(changed);
  for (const pairing of changed) pauseNoShows(edit, pairing);
  if (isLookDue && changed.length === 0)
    lookAfter.set(
      ledger,
      performance.now() + Math.floor(unseated.length / LOOK_PAUSE.perPairings) * LOOK_PAUSE.ms,
    );
  return accept(changed.length > 0);
}

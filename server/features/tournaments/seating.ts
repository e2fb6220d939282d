import type { Games } from '../../../shared/games/game.ts';
import { createMatch } from '../../../shared/match/seating.ts';
import type { Decision } from '../../../shared/protocol/errors.ts';
import { perSeat, SEATS } from '../../../shared/seat.ts';
import { matchSettingsOf } from '../../../shared/tournament/create.ts';
import type { Edit } from '../../../shared/tournament/edit.ts';
import { DONE } from '../../../shared/tournament/entries.ts';
import { withResult } from '../../../shared/tournament/results.ts';
import { unfinishedBoards, type Board } from '../../../shared/tournament/tournament.ts';
import { randomSetup } from '../../core/base/random.ts';
import type { Matches } from '../matches/matches.ts';
import type { Draft } from '../../core/store/draft.ts';

/** Moves get through between two commits. */
const BOARDS_PER_COMMIT = 25;

/**
 * Makes the matches of the first boards that lack one. A match and its board's note of it are one commit, so none
 * is made twice. An entrant who is not active by now forfeits.
 */
export async function seatSome(
  edit: Edit,
  draft: Draft,
  games: Games,
  matches: Matches,
): Promise<Decision<null>> {
  const { id, name } = edit.header;
  const choice = matchSettingsOf(games, edit.header);
  if (!choice.ok) return choice;
  const moment = matches.moment();

  const seat = async (stored: Board): Promise<Board> => {
    const { round, board } = stored;
    const entrants = perSeat((each) => stored.entrants[each] ?? '');
    const players = perSeat((each) => {
      const entrant = edit.entrants.get(entrants[each]);
      return entrant?.status === 'active' ? entrant.player : null;
    });
    const [first, second] = players;
    if (!first || !second)
      return withResult(stored, 'forfeit', SEATS.find((each) => players[each]) ?? null, moment.now);
    const origin = { kind: 'tournament', id, name, round, board, entrants } as const;
    const match = createMatch(choice.value, players, { ...randomSetup(), opener: 0 }, moment, origin);
    await matches.add(draft, match, moment);
    const ids = [first.id, second.id];
    draft.hints.push({ kind: 'seated', id, match: match.id, players: ids });
    return { ...stored, matches: [...stored.matches, match.id], players: ids, isSeated: true };
  };

  const waiting = unfinishedBoards(edit).filter(({ isSeated }) => !isSeated);
  edit.setBoards(await Promise.all(waiting.slice(0, BOARDS_PER_COMMIT).map(seat)));
  return DONE;
}

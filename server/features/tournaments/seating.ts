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
import { unfinishedBoards, type Board } from '../../../shared/tournament/tournament.ts';
import { randomSetup } from '../../core/base/random.ts';
import type { Presence } from '../../core/cluster/presence.ts';
import type { Matches } from '../matches/matches.ts';
import type { Draft } from '../../core/store/draft.ts';
import { connectedOf } from './availability.ts';

/** Moves get through between two commits. */
const BOARDS_PER_COMMIT = 25;

interface Parts {
  games: Games;
  matches: Matches;
  presence: Presence;
}

/**
 * Makes the matches of the first boards that lack one, and settles those that lack a player. A match and its board's
 * note of it are one commit, so none is made twice. Gives whether any board has changed.
 */
export async function seatSome(
  edit: Edit,
  draft: Draft,
  { games, matches, presence }: Parts,
): Promise<Decision<boolean>> {
  const unseated = unfinishedBoards(edit).filter(({ isSeated }) => !isSeated);
  if (unseated.length === 0) return accept(false);
  const { id, name } = edit.header;
  const choice = matchSettingsOf(games, edit.header);
  if (!choice.ok) return choice;
  const moment = matches.moment();

  const seat = async (stored: Board): Promise<Board> => {
    const { round, board } = stored;
    const entrants = perSeat((each) => stored.entrants[each] ?? '');
    const players = playersFor(edit, stored);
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

  const isShort = (board: Board): boolean => playersFor(edit, board).includes(null);
  const short = unseated.filter(isShort);
  const connected = await connectedOf(
    presence,
    short.flatMap((board) => playersFor(edit, board).flatMap((player) => player?.id ?? [])),
  );
  const settled = short.flatMap((board) => {
    const after = withoutMatch(edit, board, (playerId) => connected.has(playerId), moment.now);
    return after === board ? [] : [after];
  });
  const ready = unseated.filter((board) => !isShort(board)).slice(0, BOARDS_PER_COMMIT);
  const changed = [...settled.slice(0, BOARDS_PER_COMMIT), ...(await Promise.all(ready.map(seat)))];
  edit.setBoards(changed);
  for (const board of changed) pauseNoShows(edit, board);
  return accept(changed.length > 0);
}

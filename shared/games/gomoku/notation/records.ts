import { otherSeat } from '../../../seat.ts';
import type { FileWriter, FinishedGame } from '../../extras.ts';
import type { Colour } from '../board.ts';
import type { GomokuOptions } from '../options.ts';
import type { GomokuView } from '../state.ts';
import { writePsq } from './psq.ts';
import { writeSgf } from './sgf.ts';
import { treeOf } from './tree.ts';

type Finished = FinishedGame<GomokuOptions, GomokuView>;

/** SGF's letters for how a game was won. One that ended in five has none. */
const ENDINGS: Record<string, string> = { five: '', resigned: 'R', timeout: 'T' };

/** Black's and white's; or none, if the match ended before Swap2's choice. */
function namesOf({ view: { black }, names }: Finished): string[] {
  return black === null ? [] : [names[black], names[otherSeat(black)]];
}

function winnerOf({ view: { black }, outcome: { winner } }: Finished): Colour | null {
  if (winner === null || black === null) return null;
  return winner === black ? 'black' : 'white';
}

function resultOf(game: Finished): string {
  const { winner, reason } = game.outcome;
  const colour = winnerOf(game);
  if (!colour) return winner === null ? '0' : '?';
  return `${colour === 'black' ? 'B' : 'W'}+${ENDINGS[reason] ?? 'F'}`;
}

export const files: Record<string, FileWriter<GomokuOptions, GomokuView>> = {
  psq: {
    mediaType: 'text/plain',
    write: (game) => writePsq(game.options, game.view.moves, namesOf(game), winnerOf(game)),
  },
  sgf: {
    mediaType: 'application/x-go-sgf',
    write(game) {
      const [black, white] = namesOf(game);
      const facts = { ...(black && { PB: black }), ...(white && { PW: white }), RE: resultOf(game) };
      return writeSgf({ ...game.options, tree: treeOf(game.view.moves) }, facts);
    },
  },
};

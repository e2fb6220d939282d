import { PRESETS } from '../../shared/games/bulls/options.ts';
import { nextInTree } from '../shared/games/bulls/play.ts';
import { guess } from './duel.ts';
import type { Player } from './player.ts';

/** Wins a standard solo game. The hard bot's strategy takes at most 7 tries, so the win has points however slow it is. */
export async function soloWin(player: Player, beforePlaying = async () => {}, request = {}): Promise<string> {
  let view = await player.ask('match:create', { game: 'bulls', opponent: 'none', ...request });
  await beforePlaying();
  while (!view.result)
    view = (await player.act(view.id, guess(nextInTree(PRESETS.standard, view.state.guesses[0])))).match;
  return view.id;
}

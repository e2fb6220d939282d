import type { Options } from '../../../shared/games/bulls/options.ts';
import type { Action, View } from '../../../shared/games/bulls/rules.ts';
import { msg } from '../../kit/i18n/text.ts';
import type { GameScreens } from '../../kit/game/screens.ts';
import { Review } from './analysis.tsx';
import { frames, history } from './frames.ts';
import { Help } from './help.tsx';
import { Frame } from './histories.tsx';
import { OptionsForm, Summary } from './options-form.tsx';
import { Outcome, REASONS } from './outcome.tsx';
import { Play } from './play.tsx';
import './styles/tiles.css';
import './styles/board.css';
import './styles/typing.css';
import './styles/review.css';

// From here, so that it comes with the game's styles.
export { Local } from './local.tsx';
export { practice } from './practice.ts';

/** Long enough to read a guess and its score. */
const FRAME_MS = 1200;

export const screens: GameScreens<View, Options, Action> = {
  Play,
  frames,
  Frame,
  extras: {
    Outcome,
    OptionsForm,
    Summary,
    customSoloNote: () => msg('Custom options earn no points and no record.'),
    Help,
    reasons: REASONS,
    victories: {
      solved: { winner: msg('by cracking the secret') },
      faster: { winner: msg('by cracking it in less time') },
    },
    frameMs: () => FRAME_MS,
    history,
    isFacing: true,
    Review,
  },
};

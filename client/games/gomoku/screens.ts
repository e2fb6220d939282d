import type { GomokuOptions } from '../../../shared/games/gomoku/options.ts';
import type { GomokuAction, GomokuView } from '../../../shared/games/gomoku/state.ts';
import { msg } from '../../kit/i18n/text.ts';
import type { GameScreens } from '../../kit/game/screens.ts';
import { frames } from './frames.ts';
import './gomoku.css';
import { Help } from './help.tsx';
import { Frame, Play, Review } from './match.tsx';
import { REASONS } from './messages.ts';
import { SeatNote } from './mini.tsx';
import { OptionsForm, Summary } from './options.tsx';
import { history, stepLabel } from './steps.ts';

// From here, so that it comes with the game's styles.
export { Local } from './local.tsx';
export { practice } from './practice.ts';

export const screens: GameScreens<GomokuView, GomokuOptions, GomokuAction> = {
  Play,
  frames,
  Frame,
  extras: {
    isSquare: true,
    SeatNote,
    OptionsForm,
    Summary,
    Help,
    reasons: REASONS,
    victories: { five: { winner: msg('with five in a row') } },
    history,
    stepLabel,
    Review,
  },
};

import type { GomokuOptions } from '../../../shared/games/gomoku/options.ts';
import type { GomokuAction, GomokuView } from '../../../shared/games/gomoku/state.ts';
import type { GameScreens } from '../screens.ts';
import { frames } from './frames.ts';
import './gomoku.css';
import { Help } from './help.tsx';
import { Local } from './local.tsx';
import { Frame, Mini, Play, Review, SeatNote } from './match.tsx';
import { REASONS } from './messages.ts';
import { OptionsForm, Summary } from './options.tsx';
import { history, stepLabel } from './steps.ts';

export const screens: GameScreens<GomokuView, GomokuOptions, GomokuAction> = {
  Play,
  SeatNote,
  OptionsForm,
  Summary,
  Help,
  Local,
  reasons: REASONS,
  frames,
  frameMs: () => 800,
  Frame,
  Mini,
  history,
  stepLabel,
  Review,
};

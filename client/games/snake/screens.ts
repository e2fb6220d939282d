import type { SnakeAction, SnakeOptions } from '../../../shared/games/snake/state.ts';
import type { SnakeView } from '../../../shared/games/snake/view.ts';
import { msg } from '../../kit/i18n/text.ts';
import type { GameScreens } from '../../kit/game/screens.ts';
import { Help } from './help.tsx';
import { REASONS } from './messages.ts';
import { SeatNote } from './mini.tsx';
import { OptionsForm, Summary } from './options.tsx';
import { Outcome } from './outcome.tsx';
import { Play } from './play.tsx';
import { Frame, frames } from './replay.tsx';
import './snake.css';

export const screens: GameScreens<SnakeView, SnakeOptions, SnakeAction> = {
  Play,
  frames,
  Frame,
  extras: {
    isSquare: true,
    SeatNote,
    Outcome,
    OptionsForm,
    Summary,
    customSoloNote: ({ wrap }) => (wrap ? msg('With top and bottom joined, a game sets no record.') : null),
    Help,
    reasons: REASONS,
    victories: {
      crash: { loser: msg('crashed') },
      time_limit: { winner: msg('on score after three minutes') },
    },
    frameMs: (frame) => frame.tickMs,
  },
};

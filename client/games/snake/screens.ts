import type { SnakeAction, SnakeOptions } from '../../../shared/games/snake/state.ts';
import type { SnakeView } from '../../../shared/games/snake/view.ts';
import { text } from '../../kit/i18n/catalogue.ts';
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
  SeatNote,
  Outcome,
  OptionsForm,
  Summary,
  customSoloNote: ({ wrap }) =>
    wrap
      ? text(
          'With top and bottom joined, a game sets no record.',
          '上下相通的游戏不上纪录榜。',
          '上下相通的遊戲不上紀錄榜。',
        )
      : null,
  Help,
  reasons: REASONS,
  victories: {
    crash: { loser: text('crashed', '撞上了', '撞上了') },
    time_limit: { winner: text('on score after three minutes', '三分钟内得分更高', '三分鐘內得分更高') },
  },
  frames,
  frameMs: (frame) => frame.tickMs,
  Frame,
};

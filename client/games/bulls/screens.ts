import type { Options } from '../../../shared/games/bulls/options.ts';
import type { Action, View } from '../../../shared/games/bulls/rules.ts';
import { text } from '../../kit/i18n/catalogue.ts';
import type { GameScreens } from '../../kit/game/screens.ts';
import { Review } from './analysis.tsx';
import { frames, history, stepLabel } from './frames.ts';
import { Help } from './help.tsx';
import { Frame } from './histories.tsx';
import { Local } from './local.tsx';
import { OptionsForm, Summary } from './options-form.tsx';
import { Outcome, REASONS } from './outcome.tsx';
import { Play } from './play.tsx';
import './styles/tiles.css';
import './styles/board.css';
import './styles/typing.css';
import './styles/review.css';

/** Long enough to read a guess and its score. */
const FRAME_MS = 1200;

export const screens: GameScreens<View, Options, Action> = {
  Play,
  Outcome,
  OptionsForm,
  Summary,
  customSoloNote: () =>
    text(
      'Custom options earn no points and no record.',
      '自定义选项不计得分，也不上纪录榜。',
      '自訂選項不計得分，也不上紀錄榜。',
    ),
  Help,
  Local,
  reasons: REASONS,
  victories: {
    solved: { winner: text('by cracking the secret', '猜中谜底', '猜中謎底') },
    faster: { winner: text('by cracking it in less time', '同轮猜中且用时更少', '同輪猜中且用時更少') },
  },
  frames,
  frameMs: () => FRAME_MS,
  Frame,
  history,
  stepLabel,
  Review,
};

import type { JSX } from 'preact';
import { COLOURS, type Colour } from '../../../shared/games/gomoku/board.ts';
import { mayChoose, phaseOf, seatToMove, type Phase } from '../../../shared/games/gomoku/phase.ts';
import type { Position } from '../../../shared/games/gomoku/state.ts';
import type { Pair } from '../../../shared/seat.ts';
import { template, text, type Translations } from '../../i18n/catalogue.ts';
import { useText } from '../../i18n/use-text.ts';
import { TAKE_COLOUR } from './messages.ts';
import { StoneIcon } from './stone-icon.tsx';

interface Step {
  number: number;
  toActor: Translations;
  toOthers: Translations<(name: string) => string>;
}

const STEPS: Record<Exclude<Phase, 'play'>, Step> = {
  first_three: {
    number: 1,
    toActor: text(
      'Place three stones: black, white, black. Keep it even, because your opponent picks a colour.',
      '请依次摆黑、白、黑三子。尽量摆得均衡，因为由对手选择颜色。',
      '請依序擺黑、白、黑三子。盡量擺得均衡，因為由對手選擇顏色。',
    ),
    toOthers: template(
      (name: string) =>
        `${name} is placing three stones: black, white, black. The other player then picks a colour.`,
      (name) => `${name} 正在摆黑、白、黑三子，之后由另一方选择颜色。`,
      (name) => `${name} 正在擺黑、白、黑三子，之後由另一方選擇顏色。`,
    ),
  },
  choose_or_add: {
    number: 2,
    toActor: text(
      'Take a colour; white moves next. Or place two more stones, and let your opponent pick.',
      '请选择颜色，接下来白棋先走；也可以再摆白、黑两子，改由对手选择。',
      '請選擇顏色，接下來白棋先走；也可以再擺白、黑兩子，改由對手選擇。',
    ),
    toOthers: template(
      (name: string) => `${name} now takes a colour, or places two more stones and passes the choice back.`,
      (name) => `${name} 可以选择颜色，也可以再摆两子，把选择权交还对方。`,
      (name) => `${name} 可以選擇顏色，也可以再擺兩子，把選擇權交還對方。`,
    ),
  },
  add_second: {
    number: 2,
    toActor: text(
      'Now place a black stone. Keep it even, because your opponent picks a colour.',
      '请再摆一颗黑子。尽量摆得均衡，因为由对手选择颜色。',
      '請再擺一顆黑子。盡量擺得均衡，因為由對手選擇顏色。',
    ),
    toOthers: template(
      (name: string) => `${name} is adding two stones. The other player then picks a colour.`,
      (name) => `${name} 正在加摆两子，之后由另一方选择颜色。`,
      (name) => `${name} 正在加擺兩子，之後由另一方選擇顏色。`,
    ),
  },
  choose: {
    number: 3,
    toActor: text(
      'Two stones were added, so the choice is yours. Take a colour; white moves next.',
      '对手加摆了两子，现在由你选择颜色。接下来白棋先走。',
      '對手加擺了兩子，現在由你選擇顏色。接下來白棋先走。',
    ),
    toOthers: template(
      (name: string) => `${name} is choosing a colour. White moves next.`,
      (name) => `${name} 正在选择颜色，接下来白棋先走。`,
      (name) => `${name} 正在選擇顏色，接下來白棋先走。`,
    ),
  },
};

const HEADING = template(
  (step: number, name: string) => `Swap2, step ${step}: ${name}`,
  (step, name) => `Swap2 第 ${step} 步：${name}`,
  (step, name) => `Swap2 第 ${step} 步：${name}`,
);

interface GuideProps {
  position: Position;
  names: Pair<string>;
  isActor: boolean;
  onChoose: (colour: Colour) => void;
}

/** Explains the step of Swap2 that is under way, if one is. */
export function Swap2Guide({ position, names, isActor, onChoose }: GuideProps): JSX.Element | null {
  const t = useText();
  const phase = phaseOf(position);
  if (phase === 'play') return null;
  const step = STEPS[phase];
  const name = names[seatToMove(position)];
  return (
    <div class="gomoku-swap2">
      <p role="status">
        <strong>{t(HEADING, step.number, name)}</strong> {isActor ? t(step.toActor) : t(step.toOthers, name)}
      </p>
      {isActor && mayChoose(position) && (
        <div class="gomoku-colours">
          {COLOURS.map((colour) => (
            <button key={colour} type="button" class="button" onClick={() => onChoose(colour)}>
              <StoneIcon colour={colour} />
              {t(TAKE_COLOUR[colour])}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

import type { JSX } from 'preact';
import { COLOURS, type Colour } from '../../../shared/games/gomoku/board.ts';
import { phaseOf, seatToMove, type Phase } from '../../../shared/games/gomoku/phase.ts';
import type { Position } from '../../../shared/games/gomoku/state.ts';
import { otherSeat, SEATS, type Pair, type Seat } from '../../../shared/seat.ts';
import { template, text, type Translations } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { MESSAGES, TAKE_COLOUR } from './messages.ts';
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
      'Place black, white, black. Keep it even: your opponent picks a colour.',
      '依次摆黑、白、黑三子。尽量均衡，因为由对手选色。',
      '依序擺黑、白、黑三子。盡量均衡，因為由對手選色。',
    ),
    toOthers: template(
      (name: string) => `${name} places three stones. The other player then picks a colour.`,
      (name) => `${name} 正在摆三子，之后由另一方选色。`,
      (name) => `${name} 正在擺三子，之後由另一方選色。`,
    ),
  },
  choose_or_add: {
    number: 2,
    toActor: text(
      'Take a colour (white moves next), or add two stones to pass the choice.',
      '请选色（白棋接着走），或再摆两子，改由对手选。',
      '請選色（白棋接著走），或再擺兩子，改由對手選。',
    ),
    toOthers: template(
      (name: string) => `${name} takes a colour, or adds two stones to pass the choice.`,
      (name) => `${name} 可以选色，或再摆两子，交还选择权。`,
      (name) => `${name} 可以選色，或再擺兩子，交還選擇權。`,
    ),
  },
  add_second: {
    number: 2,
    toActor: text(
      'Now place a black stone. Keep it even: your opponent picks a colour.',
      '再摆一颗黑子。尽量均衡，因为由对手选色。',
      '再擺一顆黑子。盡量均衡，因為由對手選色。',
    ),
    toOthers: template(
      (name: string) => `${name} adds two stones. The other player then picks a colour.`,
      (name) => `${name} 正在加摆两子，之后由另一方选色。`,
      (name) => `${name} 正在加擺兩子，之後由另一方選色。`,
    ),
  },
  choose: {
    number: 3,
    toActor: text(
      'Two stones were added, so you take a colour. White moves next.',
      '对手加摆了两子，由你选色。白棋接着走。',
      '對手加擺了兩子，由你選色。白棋接著走。',
    ),
    toOthers: template(
      (name: string) => `${name} is choosing a colour. White moves next.`,
      (name) => `${name} 正在选色，白棋接着走。`,
      (name) => `${name} 正在選色，白棋接著走。`,
    ),
  },
};

const HEADING = template(
  (step: number) => `Swap2, step ${step}: `,
  (step) => `Swap2 第 ${step} 步：`,
  (step) => `Swap2 第 ${step} 步：`,
);

interface GuideProps {
  position: Position;
  names: Pair<string>;
  isActor: boolean;
}

/** Explains the step of Swap2 that is under way, and then its result. It keeps one height, so the board stays put. */
export function Swap2Guide({ position, names, isActor }: GuideProps): JSX.Element {
  const t = useText();
  const explain = (step: Step, name: string | null): string =>
    t(HEADING, step.number) + (name === null ? t(step.toActor) : t(step.toOthers, name));
  const result = (black: Seat): string => t(MESSAGES.coloursChosen, names[black], names[otherSeat(black)]);
  const phase = phaseOf(position);
  const possible = [
    ...Object.values(STEPS).flatMap((step) => [null, ...names].map((name) => explain(step, name))),
    ...SEATS.map(result),
  ];
  return (
    <div class={phase === 'play' ? 'gomoku-swap2 gomoku-settled' : 'gomoku-swap2'}>
      <p role="status">
        {phase === 'play'
          ? result(position.black ?? 0)
          : explain(STEPS[phase], isActor ? null : names[seatToMove(position)])}
      </p>
      {possible.map((words, index) => (
        <span key={index} data-room-for={words} />
      ))}
    </div>
  );
}

export function ColourButtons({ onChoose }: { onChoose: (colour: Colour) => void }): JSX.Element {
  const t = useText();
  return (
    <div class="gomoku-colours">
      {COLOURS.map((colour) => (
        <button key={colour} type="button" class="button outline" onClick={() => onChoose(colour)}>
          <StoneIcon colour={colour} />
          {t(TAKE_COLOUR[colour])}
        </button>
      ))}
    </div>
  );
}

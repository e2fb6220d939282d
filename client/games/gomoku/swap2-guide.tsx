import type { JSX } from 'preact';
import { COLOURS, type Colour } from '../../../shared/games/gomoku/board.ts';
import { phaseOf, seatToMove, type Phase } from '../../../shared/games/gomoku/phase.ts';
import type { Position } from '../../../shared/games/gomoku/state.ts';
import { otherSeat, SEATS, type Pair, type Seat } from '../../../shared/seat.ts';
import { msg, t, type Message } from '../../kit/i18n/text.ts';
import { TAKE_COLOUR } from './messages.ts';
import { StoneIcon } from './stone-icon.tsx';

interface Step {
  number: number;
  toActor: Message;
  toOthers: Message<'name'>;
}

const STEPS: Record<Exclude<Phase, 'play'>, Step> = {
  first_three: {
    number: 1,
    toActor: msg('Place black, white, black. Keep it even: your opponent picks a colour.'),
    toOthers: msg('{name} places three stones. The other player then picks a colour.'),
  },
  choose_or_add: {
    number: 2,
    toActor: msg('Take a colour (white moves next), or add two stones to pass the choice.'),
    toOthers: msg('{name} takes a colour, or adds two stones to pass the choice.'),
  },
  add_second: {
    number: 2,
    toActor: msg('Now place a black stone. Keep it even: your opponent picks a colour.'),
    toOthers: msg('{name} adds two stones. The other player then picks a colour.'),
  },
  choose: {
    number: 3,
    toActor: msg('Two stones were added, so you take a colour. White moves next.'),
    toOthers: msg('{name} is choosing a colour. White moves next.'),
  },
};

interface GuideProps {
  position: Position;
  names: Pair<string>;
  isActor: boolean;
}

/** Explains the step of Swap2 that is under way, and then its result. It keeps one height, so the board stays put. */
export function Swap2Guide({ position, names, isActor }: GuideProps): JSX.Element {
  const explain = (step: Step, name: string | null): string =>
    t('Swap2, step {step}: ', { step: step.number }) +
    (name === null ? t(step.toActor) : t(step.toOthers, { name }));
  const result = (black: Seat): string =>
    t('{black} has black, and {white} has white.', { black: names[black], white: names[otherSeat(black)] });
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

import type { JSX } from 'preact';
import type { Options } from '../../../shared/games/bulls/options.ts';
import type { Action, View } from '../../../shared/games/bulls/rules.ts';
import { perSeat } from '../../../shared/seat.ts';
import { useDevice } from '../../kit/device/device.ts';
import { t } from '../../kit/i18n/text.ts';
import type { PlayProps } from '../../kit/game/screens.ts';
import { DailyReview } from './daily-review.tsx';
import { Desk } from './desk.tsx';
import { roundsIn } from './frames.ts';
import { Frame, Histories } from './histories.tsx';
import { useAnnouncedClues } from './use-announced-clues.ts';
import { useKept } from './use-kept.ts';

export function Play(props: PlayProps<View, Options, Action>): JSX.Element {
  const { match, state, names, act, figures, status } = props;
  const { id, options, you, turn } = match;
  const [masked, setMasked] = useKept(useDevice().local, 'bulls:masked');
  useAnnouncedClues(state, names, you);
  const table = { options, view: state, names, you };
  const toAct = perSeat((seat) => match.seats[seat]?.toAct ?? false);

  if (match.status === 'over') {
    const day = you === null || match.result?.reason === 'aborted' ? undefined : match.daily;
    return (
      <div class="stack">
        {roundsIn(state) > 0 && <Histories {...table} toAct={null} rows={roundsIn(state)} />}
        {day && figures}
        {day && <DailyReview match={match} names={names} view={state} day={day} />}
      </div>
    );
  }
  if (you !== null) {
    const onMask = (on: boolean): void => setMasked(on ? 'on' : '');
    return (
      <Desk
        {...table}
        {...{ id, you, turn, toAct, act, onMask, status }}
        masked={masked !== ''}
        coached={match.coach}
      />
    );
  }
  if (turn === 0) return <p class="card empty">{t('The players are setting their secrets.')}</p>;
  return <Frame {...{ match, names, toAct }} frame={state} />;
}

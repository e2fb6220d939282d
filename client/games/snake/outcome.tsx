import type { JSX } from 'preact';
import { MOST_PAUSES_FOR_RECORD } from '../../../shared/games/snake/limits.ts';
import { isSolo, type SnakeOptions } from '../../../shared/games/snake/state.ts';
import type { SnakeView } from '../../../shared/games/snake/view.ts';
import { SEATS } from '../../../shared/seat.ts';
import { t } from '../../kit/i18n/text.ts';
import type { MatchProps } from '../../kit/game/screens.ts';
import { CRASH_MESSAGES } from './messages.ts';
import { RecordNote } from './overlay.tsx';

export function Outcome({ match, names }: MatchProps<SnakeView, SnakeOptions>): JSX.Element | null {
  const { state, options, you } = match;
  if (!state || state.tick === 0) return null;
  const missesBoard = options.wrap || state.pauses > MOST_PAUSES_FOR_RECORD;
  return (
    <div class="centred">
      {SEATS.map((seat) => {
        const crash = state.snakes[seat]?.crash;
        const whose = seat === you ? t('Your snake ') : t('{name}’s snake ', { name: names[seat] });
        return crash && <p key={seat}>{whose + t(CRASH_MESSAGES[crash])}</p>;
      })}
      {isSolo(state) && (
        <p>
          {t('Reached stage {stage}, with a length of {length}.', {
            stage: state.stage,
            length: state.snakes[0]?.body.length ?? 0,
          })}
        </p>
      )}
      {isSolo(state) && missesBoard && <RecordNote view={state} options={options} />}
    </div>
  );
}

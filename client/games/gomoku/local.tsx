import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { treeOf } from '../../../shared/games/gomoku/notation/tree.ts';
import type { GomokuOptions } from '../../../shared/games/gomoku/options.ts';
import { colourOfSeat, seatToMove } from '../../../shared/games/gomoku/phase.ts';
import { rules } from '../../../shared/games/gomoku/rules.ts';
import type { GomokuAction, GomokuState } from '../../../shared/games/gomoku/state.ts';
import { refuse, type Decision } from '../../../shared/protocol/errors.ts';
import { otherSeat, perSeat, type Pair, type Seat } from '../../../shared/seat.ts';
import { useDevice } from '../../kit/device/device.ts';
import { t } from '../../kit/i18n/text.ts';
import type { LocalProps } from '../../kit/game/screens.ts';
import { useSaved } from '../../kit/game/use-saved.ts';
import { actLocal, loadLocal, saveLocal, startLocal } from './local-match.ts';
import { COLOUR_NAMES } from './messages.ts';
import { OptionsForm } from './options.tsx';
import { addressOf } from './study-address.ts';
import { Table } from './table.tsx';

function headlineOf(state: GomokuState, names: Pair<string>): string | undefined {
  function title(seat: Seat): string {
    const colour = colourOfSeat(state, seat);
    return colour
      ? t('{player} ({colour})', { player: names[seat], colour: t(COLOUR_NAMES[colour]) })
      : names[seat];
  }
  const outcome = rules.outcome(state);
  if (outcome)
    return outcome.winner === null
      ? t('Draw: no point is left to play')
      : t('{name} wins', { name: title(outcome.winner) });
  return state.black === null ? undefined : t('{colour} to move', { colour: title(seatToMove(state)) });
}

export function Local({ leave }: LocalProps): JSX.Element {
  const { confirm, announce } = useDevice();
  const { match, foreignChanges, save } = useSaved('gomoku:local', loadLocal, saveLocal);
  const [options, setOptions] = useState(match.state.options);
  const [matchesStarted, setMatchesStarted] = useState(0);
  const { state } = match;
  const names = perSeat((seat) => t('Player {number}', { number: seat + 1 }));
  const isOver = rules.outcome(state) !== null;
  const isUnderWay = state.turn > 0 && !isOver;

  useLayoutEffect(() => setOptions(state.options), [foreignChanges]);

  function act(action: GomokuAction): Promise<Decision<unknown>> {
    const decision = actLocal(match, action);
    const isStale = decision.ok && !save(decision.value);
    return Promise.resolve(isStale ? refuse('wrong_turn', 'Another tab has moved.') : decision);
  }

  function begin(chosen: GomokuOptions): void {
    if (save(startLocal(chosen, isOver ? otherSeat(state.opener) : state.opener)))
      setMatchesStarted(matchesStarted + 1);
  }

  function changeOptions(chosen: GomokuOptions): void {
    setOptions(chosen);
    if (state.turn === 0) begin(chosen);
  }

  async function restart(): Promise<void> {
    if (isUnderWay && !(await confirm(t('Clear the board and start a new match?'), t('New match')))) return;
    begin(options);
    announce(t('Empty board'));
  }

  async function askToLeave(): Promise<void> {
    if (await confirm(t('Leave the board? You can come back to this match.'), t('Leave'))) leave();
  }

  const headline = headlineOf(state, names);
  return (
    <div class="gomoku-local">
      <Table
        key={`${matchesStarted} ${foreignChanges}`}
        options={state.options}
        position={state}
        turn={state.turn}
        names={names}
        seat={seatToMove(state)}
        isShared
        isOver={isOver}
        canUndo={actLocal(match, { type: 'undo' }).ok}
        headline={headline}
        act={act}
        onLeave={() => void askToLeave()}
      >
        {isOver && (
          <button type="button" class="button primary" onClick={() => void restart()}>
            {t('Play again')}
          </button>
        )}
      </Table>
      <p class="visually-hidden" role="status">
        {isOver && headline}
      </p>
      <section class="card stack">
        <h2>{t('Board and rules')}</h2>
        <div class="fields">
          <OptionsForm options={options} onChange={changeOptions} />
        </div>
        {JSON.stringify(options) !== JSON.stringify(state.options) && (
          <p class="muted small">{t('These settings apply from the next match.')}</p>
        )}
        <div class="row fill">
          {state.moves.length > 0 && (
            <a
              class="button"
              href={addressOf({ study: { ...state.options, tree: treeOf(state.moves) }, path: state.moves })}
            >
              {t('Analysis board')}
            </a>
          )}
          <button type="button" class="button" onClick={() => void restart()}>
            {t('New match')}
          </button>
          <button type="button" class="button" onClick={() => void askToLeave()}>
            {t('Leave')}
          </button>
        </div>
      </section>
    </div>
  );
}

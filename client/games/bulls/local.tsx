import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isPreset, PRESETS, type Options } from '../../../shared/games/bulls/options.ts';
import { rules, type Action } from '../../../shared/games/bulls/rules.ts';
import type { Decision } from '../../../shared/protocol/errors.ts';
import { perSeat } from '../../../shared/seat.ts';
import { useDevice } from '../../kit/device/device.ts';
import { t } from '../../kit/i18n/text.ts';
import { SelectField } from '../../kit/ui/fields.tsx';
import type { LocalProps } from '../../kit/game/screens.ts';
import { Desk } from './desk.tsx';
import { roundsIn } from './frames.ts';
import { Histories } from './histories.tsx';
import { bulls } from './listing.tsx';
import { readDuel, seatToMove, startDuel, withCode, writeDuel, type LocalDuel } from './local-duel.ts';
import { OptionsForm } from './options-form.tsx';
import { REASONS, Secrets } from './outcome.tsx';
import { useAnnouncedClues } from './use-announced-clues.ts';
import { useSaved } from '../../kit/game/use-saved.ts';
import { presetLabel } from '../../kit/game/preset-label.ts';

/** Longer than a double tap, and about as long as a score takes to show. */
const UNREADY_MS = 700;

function Setup({ first, onStart }: { first: Options; onStart: (options: Options) => void }): JSX.Element {
  const [options, setOptions] = useState(first);
  const choices = Object.keys(bulls.presets).map((value) => ({ value, label: presetLabel(bulls, value) }));
  const same = Object.entries(PRESETS).find(
    ([, preset]) => JSON.stringify(preset) === JSON.stringify(options),
  );
  return (
    <div class="card stack bulls-setup">
      <p>
        {t(
          options.slippery
            ? 'Each of you chases a secret of your own. Pass the device after every guess.'
            : 'Each of you sets a secret while the other looks away. Then pass the device after every guess.',
        )}
      </p>
      <SelectField
        label={t('Preset')}
        value={same?.[0] ?? ''}
        choices={same ? choices : [...choices, { value: '', label: t('Custom') }]}
        onChange={(preset) => isPreset(preset) && setOptions(PRESETS[preset])}
      />
      <div class="fields">
        <OptionsForm options={options} onChange={setOptions} />
      </div>
      <button type="button" class="button primary" onClick={() => onStart(options)}>
        {t('Start')}
      </button>
    </div>
  );
}

interface PatientButtonProps {
  label: string;
  onClick: () => void;
  primary?: boolean;
  /** From the keypad that it replaces, so that Enter carries on. */
  takesFocus?: boolean;
}

/** It appears where Guess was just pressed, so it waits: a double tap or a held Enter must not skip the score. */
function PatientButton({ label, onClick, primary, takesFocus }: PatientButtonProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const [isReady, setReady] = useState(false);
  useEffect(() => {
    if (takesFocus) button.current?.focus({ preventScroll: true });
    const timer = setTimeout(() => setReady(true), UNREADY_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <button
      ref={button}
      type="button"
      class={primary ? 'button primary bulls-next' : 'button'}
      aria-disabled={!isReady}
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      onClick={() => isReady && onClick()}
    >
      {label}
    </button>
  );
}

/** Takes the focus, so that one more Enter leaves the result where it is. */
function Headline({ text }: { text: string | null }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <h2 ref={heading} tabIndex={-1}>
      {text}
    </h2>
  );
}

interface DuelProps extends LocalProps {
  duel: LocalDuel;
  onChange: (duel: LocalDuel) => void;
  onEnd: () => void;
}

function Duel({ duel, onChange, onEnd, leave }: DuelProps): JSX.Element {
  const { id, state } = duel;
  const { announce, confirm } = useDevice();
  // Whoever has just moved keeps the device, to read their score, until they pass it on.
  const [holder, setHolder] = useState(seatToMove(duel));
  const [masked, setMasked] = useState(true);
  const names = perSeat((seat) => t('Player {number}', { number: seat + 1 }));
  const outcome = rules.outcome(state, null);
  const view = rules.view(state, { viewer: holder, revealed: outcome !== null, tickInMs: null });
  const table = { options: state.options, view, names };
  const headline =
    outcome && (outcome.winner === null ? t('Draw') : t('{name} wins', { name: names[outcome.winner] }));
  useAnnouncedClues(view, names, holder);
  useEffect(() => announce(headline ?? names[holder]), [headline, holder]);

  function act({ code }: Action): Promise<Decision<unknown>> {
    const decision = withCode(duel, code);
    // The device is about to change hands.
    setMasked(true);
    if (decision.ok) onChange(decision.value);
    return Promise.resolve(decision);
  }

  function pass(): void {
    setMasked(true);
    setHolder(seatToMove(duel));
  }

  async function startOver(): Promise<void> {
    if (await confirm(t('End this duel and start over?'), t('Start over'))) onEnd();
  }

  if (outcome) {
    const reason = REASONS[outcome.reason];
    return (
      <div class="stack">
        <div class="card stack centred bulls-narrow">
          <Headline text={headline} />
          <p class="muted">{reason && t(reason)}</p>
          <Secrets {...table} />
          <PatientButton label={t('Play again')} onClick={onEnd} primary />
          <PatientButton label={t('Home')} onClick={leave} />
        </div>
        <Histories {...table} you={null} toAct={null} rows={roundsIn(view)} />
      </div>
    );
  }

  const moved = holder !== seatToMove(duel);
  return (
    <div class="stack">
      <div class="row spread">
        <h2>{names[holder]}</h2>
        <button type="button" class="button quiet" onClick={() => void startOver()}>
          {t('Start over')}
        </button>
      </div>
      <Desk
        key={holder}
        {...table}
        {...{ id, act, masked }}
        you={holder}
        turn={rules.turn(state)}
        toAct={perSeat((seat) => rules.toAct(state, seat))}
        onMask={setMasked}
        instead={
          moved ? (
            <PatientButton
              label={t('Pass to {name}', { name: names[seatToMove(duel)] })}
              onClick={pass}
              primary
              takesFocus
            />
          ) : undefined
        }
      />
    </div>
  );
}

export function Local({ leave }: LocalProps): JSX.Element {
  const {
    match: duel,
    foreignChanges,
    save,
  } = useSaved(
    'bulls:local',
    (text) => readDuel(text ?? ''),
    (next) => next && writeDuel(next),
  );
  const [lastOptions, setLastOptions] = useState<Options>(PRESETS.standard);
  if (!duel)
    return <Setup first={lastOptions} onStart={(options) => save(startDuel(String(Date.now()), options))} />;

  const end = (): void => {
    setLastOptions(duel.state.options);
    save(null);
  };
  // After a move in another tab, this one starts again masked, with whoever is to move.
  return <Duel key={`${duel.id} ${foreignChanges}`} duel={duel} onChange={save} onEnd={end} leave={leave} />;
}

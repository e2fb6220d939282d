import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isPreset, PRESETS, type Options } from '../../../shared/games/bulls/options.ts';
import { rules, type Action } from '../../../shared/games/bulls/rules.ts';
import type { Decision } from '../../../shared/protocol/errors.ts';
import { perSeat } from '../../../shared/seat.ts';
import { useDevice } from '../../device/device.ts';
import { template, text } from '../../i18n/catalogue.ts';
import { useText } from '../../i18n/use-text.ts';
import { WORDS } from '../../i18n/words.ts';
import { SelectField } from '../../ui/fields.tsx';
import type { LocalProps } from '../screens.ts';
import { Desk } from './desk.tsx';
import { bulls } from './listing.tsx';
import { Histories, roundsIn } from './histories.tsx';
import { readDuel, seatToMove, startDuel, withCode, writeDuel, type LocalDuel } from './local-duel.ts';
import { OptionsForm } from './options-form.tsx';
import { REASONS } from './outcome.tsx';
import { useAnnouncedClues } from './use-announced-clues.ts';
import { useKept } from './use-kept.ts';

const MESSAGES = {
  intro: text(
    'Each of you sets a secret while the other looks away. Then pass the device after every guess.',
    '两人轮流出谜底，另一人先别看。之后每猜一次，就把设备交给对方。',
    '兩人輪流出謎底，另一人先別看。之後每猜一次，就把裝置交給對方。',
  ),
  passTo: template(
    (name: string) => `Pass to ${name}`,
    (name) => `交给${name}`,
    (name) => `交給${name}`,
  ),
  startOver: text('Start over', '重新开始', '重新開始'),
  discard: text('End this duel and start over?', '结束这一局，重新开始吗？', '結束這一局，重新開始嗎？'),
};

function Setup({ first, onStart }: { first: Options; onStart: (options: Options) => void }): JSX.Element {
  const t = useText();
  const [options, setOptions] = useState(first);
  const choices = Object.entries(bulls.presets).map(([value, name]) => ({ value, label: t(name) }));
  const same = Object.entries(PRESETS).find(
    ([, preset]) => JSON.stringify(preset) === JSON.stringify(options),
  );
  return (
    <div class="card stack bulls-setup">
      <p>{t(MESSAGES.intro)}</p>
      <SelectField
        label={t(WORDS.preset)}
        value={same?.[0] ?? ''}
        choices={same ? choices : [...choices, { value: '', label: t(WORDS.custom) }]}
        onChange={(preset) => isPreset(preset) && setOptions(PRESETS[preset])}
      />
      <div class="fields">
        <OptionsForm options={options} onChange={setOptions} />
      </div>
      <button type="button" class="button primary" onClick={() => onStart(options)}>
        {t(WORDS.start)}
      </button>
    </div>
  );
}

/** Takes the focus from the keypad that it replaces, so that Enter carries on. */
function NextStep({ label, onClick }: { label: string; onClick: () => void }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <button ref={button} type="button" class="button primary bulls-next" onClick={onClick}>
      {label}
    </button>
  );
}

interface DuelProps extends LocalProps {
  duel: LocalDuel;
  onChange: (duel: LocalDuel) => void;
  onEnd: () => void;
}

function Duel({ duel, onChange, onEnd, leave }: DuelProps): JSX.Element {
  const { id, state } = duel;
  const t = useText();
  const { announce, confirm } = useDevice();
  // Whoever has just moved keeps the device, to read their score, until they pass it on.
  const [holder, setHolder] = useState(seatToMove(duel));
  const [masked, setMasked] = useState(true);
  const names = perSeat((seat) => t(WORDS.numbered, seat + 1));
  const outcome = rules.outcome(state, null);
  const view = rules.view(state, { viewer: holder, revealed: outcome !== null, tickInMs: null });
  const table = { options: state.options, view, names };
  const headline =
    outcome && (outcome.winner === null ? t(WORDS.draw) : t(WORDS.wins, names[outcome.winner]));
  useAnnouncedClues(view, names, holder);
  useEffect(() => announce(headline ?? names[holder]), [headline, holder]);

  function act({ code }: Action): Promise<Decision<unknown>> {
    const decision = withCode(duel, code);
    if (decision.ok) onChange(decision.value);
    return Promise.resolve(decision);
  }

  function pass(): void {
    setMasked(true);
    setHolder(seatToMove(duel));
  }

  async function startOver(): Promise<void> {
    if (await confirm(t(MESSAGES.discard), t(MESSAGES.startOver))) onEnd();
  }

  if (outcome) {
    const reason = REASONS[outcome.reason];
    return (
      <div class="stack">
        <div class="card stack centred">
          <h2>{headline}</h2>
          <p class="muted">{reason && t(reason)}</p>
          <NextStep label={t(WORDS.playAgain)} onClick={onEnd} />
          <button type="button" class="button" onClick={leave}>
            {t(WORDS.home)}
          </button>
        </div>
        <Histories {...table} you={null} toAct={null} rows={roundsIn(view)} />
      </div>
    );
  }

  const moved = holder !== seatToMove(duel);
  return (
    <div class="stack">
      <div class="row spread">
        <h2 class="bulls-holder" data-seat={holder}>
          {names[holder]}
        </h2>
        <button type="button" class="button quiet" onClick={() => void startOver()}>
          {t(MESSAGES.startOver)}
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
          moved ? <NextStep label={t(MESSAGES.passTo, names[seatToMove(duel)])} onClick={pass} /> : undefined
        }
      />
    </div>
  );
}

export function Local({ leave }: LocalProps): JSX.Element {
  const [saved, save] = useKept(useDevice().local, 'bulls:local');
  const duel = readDuel(saved);
  const [lastOptions, setLastOptions] = useState<Options>(PRESETS.standard);
  const keep = (changed: LocalDuel): void => save(writeDuel(changed));
  if (!duel)
    return <Setup first={lastOptions} onStart={(options) => keep(startDuel(String(Date.now()), options))} />;

  const end = (): void => {
    setLastOptions(duel.state.options);
    save('');
  };
  return <Duel key={duel.id} duel={duel} onChange={keep} onEnd={end} leave={leave} />;
}

import type { ComponentChildren, JSX } from 'preact';
import { cluesOf, type Action } from '../../../shared/games/bulls/rules.ts';
import { solves } from '../../../shared/games/bulls/score.ts';
import type { Decision } from '../../../shared/protocol/errors.ts';
import type { Pair, Seat } from '../../../shared/seat.ts';
import { useDevice } from '../../kit/device/device.ts';
import { t } from '../../kit/i18n/text.ts';
import { Code, MASK } from './clue.tsx';
import { Coach } from './coach.tsx';
import { Legend } from './example.tsx';
import { Histories, type HistoriesProps } from './histories.tsx';
import { MaskSwitch, SecretForm, type Masking } from './secret-form.tsx';
import { useDock } from './use-dock.ts';
import type { Typing } from './use-code-form.tsx';
import { useGuessForm } from './use-guess-form.tsx';
import { useKept } from './use-kept.ts';
import { useSecretsLeft } from './use-secrets-left.ts';
import { SlipperyNote } from './slippery-note.tsx';

interface DeskProps extends Pick<HistoriesProps, 'options' | 'view' | 'names'>, Masking {
  /** Tells this match's draft and notes from another's. */
  id: string;
  you: Seat;
  turn: number;
  toAct: Pair<boolean>;
  act: (action: Action) => Promise<Decision<unknown>>;
  /** Shown in place of the keypad. */
  instead?: JSX.Element;
  coached?: boolean;
  /** Whose move it is, which stands by the keys. */
  status?: ComponentChildren;
}

function Guessing({
  id,
  form,
  instead,
  onMask,
  coached = false,
  ...table
}: DeskProps & { form: Typing }): JSX.Element {
  const { options, view, you, masked } = table;
  const clues = cluesOf(view, you);
  const left = useSecretsLeft(options, view, you);
  const dock = useDock(clues.length);
  const [notes, onNotes] = useKept(useDevice().tab, `bulls:${id}:${you}:notes`);
  const { entry, keys } = useGuessForm({ ...form, clues, notes, onNotes, coached });
  const ending = clues.some(solves)
    ? t('You cracked it! Your opponent has this round to match you.')
    : clues.length === options.tries && t('That was your last try. Your opponent has one more.');
  const waiting = ending && (
    <div class="card bulls-form">
      {form.heading}
      <p class="notice centred">{ending}</p>
    </div>
  );

  return (
    <div class={coached ? 'bulls-desk coached' : 'bulls-desk'}>
      <SlipperyNote options={options} />
      <div class="bulls-board">
        <Histories {...table} {...{ notes, left }} entry={!instead && !ending && entry} />
        {clues.length === 0 && <Legend symbols={options.symbols} />}
      </div>
      <div ref={dock} class="bulls-dock">
        {coached && !ending && <Coach options={options} clues={clues} />}
        {instead ?? (waiting || keys)}
      </div>
      {view.secrets.length === 2 && !options.slippery && !instead && (
        <MaskSwitch masked={masked} onMask={onMask} />
      )}
    </div>
  );
}

/** All that one player sees and uses while a match is in play. */
export function Desk(props: DeskProps): JSX.Element {
  const { id, turn, act, instead, options, view, you, toAct, masked, onMask, status } = props;
  const [kept, keep] = useKept(useDevice().tab, `bulls:${id}:${you}:draft`);
  // A draft is stamped with the move it is for, so it goes when that move is made, even if the ack never came.
  const stamp = `${turn === 0 ? 'secret' : cluesOf(view, you).length}:`;
  const form = {
    options,
    draft: kept.startsWith(stamp) ? kept.slice(stamp.length) : '',
    onDraft: (digits: string) => keep(stamp + digits),
    heading: status,
    send: toAct[you] ? (code: string) => act({ type: turn === 0 ? 'secret' : 'guess', code }) : null,
  };

  if (turn > 0) return <Guessing {...props} form={form} />;
  const secret = view.secrets[you] ?? null;
  if (secret === null) return <SecretForm {...form} masked={masked} onMask={onMask} />;
  return (
    <div class="bulls-narrow stack">
      <div class="card stack centred">
        <h2>{t('Your secret is set')}</h2>
        <p class="bulls-large">
          <Code code={masked ? MASK.repeat(options.length) : secret} symbols={options.symbols} />
        </p>
        {status}
      </div>
      {instead ?? <MaskSwitch masked={masked} onMask={onMask} />}
    </div>
  );
}

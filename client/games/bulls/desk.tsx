import type { JSX } from 'preact';
import { cluesOf, type Action } from '../../../shared/games/bulls/rules.ts';
import { solves } from '../../../shared/games/bulls/score.ts';
import type { Decision } from '../../../shared/protocol/errors.ts';
import type { Pair, Seat } from '../../../shared/seat.ts';
import { useDevice } from '../../kit/device/device.ts';
import { t } from '../../kit/i18n/text.ts';
import { Code, MASK } from './clue.tsx';
import { Coach } from './coach.tsx';
import { Legend } from './example.tsx';
import { GuessForm } from './guess-form.tsx';
import { Histories, type HistoriesProps } from './histories.tsx';
import { MaskSwitch, SecretForm, type Masking } from './secret-form.tsx';
import { useDock } from './use-dock.ts';
import { useKept } from './use-kept.ts';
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
}

/** All that one player sees and uses while a match is in play. */
export function Desk({ id, turn, act, instead, onMask, coached = false, ...table }: DeskProps): JSX.Element {
  const { options, view, you, masked } = table;
  const { tab } = useDevice();
  const clues = cluesOf(view, you);
  const dock = useDock(clues.length);
  const [notes, setNotes] = useKept(tab, `bulls:${id}:${you}:notes`);
  const [kept, keep] = useKept(tab, `bulls:${id}:${you}:draft`);
  // A draft is stamped with the move it is for, so it goes when that move is made, even if the ack never came.
  const stamp = `${turn === 0 ? 'secret' : clues.length}:`;
  const form = {
    options,
    draft: kept.startsWith(stamp) ? kept.slice(stamp.length) : '',
    onDraft: (digits: string) => keep(stamp + digits),
    send: table.toAct[you] ? (code: string) => act({ type: turn === 0 ? 'secret' : 'guess', code }) : null,
  };

  if (turn === 0) {
    const secret = view.secrets[you] ?? null;
    if (secret === null) return <SecretForm {...form} masked={masked} onMask={onMask} />;
    return (
      <div class="bulls-narrow stack">
        <div class="card stack centred">
          <h2>{t('Your secret is set')}</h2>
          <p class="bulls-large">
            <Code code={masked ? MASK.repeat(options.length) : secret} symbols={options.symbols} />
          </p>
        </div>
        {instead ?? <MaskSwitch masked={masked} onMask={onMask} />}
      </div>
    );
  }

  return (
    <>
      <SlipperyNote options={options} />
      <div class={coached ? 'bulls-desk coached' : 'bulls-desk'}>
        <div class="bulls-board">
          <Histories {...table} notes={notes} />
          {clues.length === 0 && <Legend symbols={options.symbols} />}
        </div>
        <div ref={dock} class="bulls-dock">
          {coached && !clues.some(solves) && clues.length < options.tries && (
            <Coach options={options} clues={clues} />
          )}
          {instead ?? (
            <GuessForm {...form} clues={clues} notes={notes} onNotes={setNotes} coached={coached} />
          )}
        </div>
        {view.secrets.length === 2 && !options.slippery && !instead && (
          <MaskSwitch masked={masked} onMask={onMask} />
        )}
      </div>
    </>
  );
}

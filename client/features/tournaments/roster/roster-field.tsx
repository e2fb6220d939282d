import type { JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { t } from '../../../kit/i18n/text.ts';
import { RosterTable } from './roster-table.tsx';
import { readRoster, type Choices, type Roster } from './roster.ts';
import './roster.css';

const NAMES_SHOWN = 6;

export interface RosterDraft {
  pasted: string;
  roster: Roster;
  most: number;
  /** Empty without a paste, and `null` while the paste is in doubt or has a fault. */
  names: string[] | null;
  choose: (change: Choices) => void;
}

/** `listed` are the names that the list has already. */
export function useRosterDraft(pasted: string, most: number, listed: readonly string[] = []): RosterDraft {
  const [chosen, setChosen] = useState<{ pasted: string; choices: Choices }>();
  const choices = chosen?.pasted === pasted ? chosen.choices : undefined;
  const roster = useMemo(() => readRoster(pasted, choices, listed), [pasted, choices, listed.join('\n')]);
  const { names, invalid, isSure } = roster;
  const fits = isSure && invalid.length === 0 && names.length > 0 && names.length <= most;
  function choose(change: Choices): void {
    const merged = { ...choices, ...change, ticked: { ...choices?.ticked, ...change.ticked } };
    // Rows and columns mean something else once the paste is cut differently.
    setChosen({ pasted, choices: 'isList' in change ? change : merged });
  }
  return { pasted, roster, most, choose, names: fits || pasted.trim() === '' ? names : null };
}

function some(names: readonly string[]): string {
  const more =
    names.length > NAMES_SHOWN ? [t('and {count} more', { count: names.length - NAMES_SHOWN })] : [];
  return [...names.slice(0, NAMES_SHOWN), ...more].join(' · ');
}

function Reading({ roster, most, choose }: RosterDraft): JSX.Element {
  const { rows, header, columns, ticked, names, twins, known, invalid } = roster;
  const leftOut = rows
    .filter((_, row) => !ticked[row] && row !== header)
    .map((cells) => cells.join(' ').trim());
  return (
    <div class="stack">
      <RosterTable roster={roster} choose={choose} />
      <div class="row">
        {roster.mayBeList && (
          <button type="button" class="button" onClick={() => choose({ isList: !roster.isList })}>
            {t(roster.isList ? 'Each line is one person' : 'Each cell is a person')}
          </button>
        )}
        {columns.length > 1 && (
          <button type="button" class="button" onClick={() => choose({ columns: [...columns].reverse() })}>
            {t('Swap first and last names')}
          </button>
        )}
      </div>
      <div class="stack" aria-live="polite">
        <p>
          <b>{t('{count, plural, one {# name} other {# names}}', { count: names.length })}</b>{' '}
          <bdi>{some(names)}</bdi>
        </p>
        {leftOut.length > 0 && <p class="muted small">{t('Left out: {lines}', { lines: some(leftOut) })}</p>}
        {twins.length > 0 && (
          <p>
            {t('Here more than once, and so numbered: {names}. Untick a row that was pasted twice.', {
              names: some(twins),
            })}
          </p>
        )}
        {known.length > 0 && (
          <p>
            {t('On the list already: {names}. Tick a row if it is another person of that name.', {
              names: some(known),
            })}
          </p>
        )}
        {invalid.length > 0 && (
          <p class="error">
            {t('A name has 1 to 24 visible characters. Change or untick: {names}', { names: some(invalid) })}
          </p>
        )}
        {names.length > most && <p class="error">{t('There is room for {most} names at most.', { most })}</p>}
      </div>
      {!roster.isSure && (
        <div class="notice stack">
          <b>{t('Are these the names? Tap a column or a row to change them.')}</b>
          <button type="button" class="button light" onClick={() => choose({})}>
            {t('Yes, these are the names')}
          </button>
        </div>
      )}
    </div>
  );
}

interface RosterFieldProps {
  label: string;
  draft: RosterDraft;
  onInput: (pasted: string) => void;
}

/** A box to paste a class list into, and under it the paste as it was understood. */
export function RosterField({ label, draft, onInput }: RosterFieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="stack roster-field">
      <div class="field">
        <label for={id}>{label}</label>
        <textarea
          id={id}
          class="input"
          rows={draft.pasted === '' ? 2 : 4}
          spellcheck={false}
          aria-describedby={`${id}-hint`}
          value={draft.pasted}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
        <p id={`${id}-hint`} class="muted small">
          {t('Paste from a spreadsheet, or type one name a line. Each pupil then taps their own name.')}
        </p>
      </div>
      {draft.roster.rows.length > 0 && <Reading {...draft} />}
    </div>
  );
}

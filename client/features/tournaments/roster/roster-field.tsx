import type { JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { msg, t } from '../../../kit/i18n/text.ts';
import { readRoster, type Answers, type Question, type Reading, type Roster } from './roster.ts';

const YES_OR_NO = {
  isName: {
    question: msg('Is “{line}” somebody’s name?'),
    yes: msg('Yes, keep it'),
    no: msg('No, leave it out'),
  },
  twins: {
    question: msg('Here more than once: {names}. Are they different people?'),
    yes: msg('Different people'),
    no: msg('Pasted twice'),
  },
  words: {
    question: msg('Is each word of “{line}” a name?'),
    yes: msg('Each word is a name'),
    no: msg('It is one name'),
  },
};

const NAMES_SHOWN = 100;
const LINES_SHOWN = 5;

export interface RosterDraft {
  pasted: string;
  reading: Reading;
  answers: Answers;
  most: number;
  /** Empty without a paste, and `null` while the paste has a question or a fault. */
  names: string[] | null;
  setAnswers: (answers: Answers) => void;
}

export function useRosterDraft(pasted: string, most: number): RosterDraft {
  const [answers, setAnswers] = useState<Answers>({});
  const reading = useMemo(() => readRoster(pasted, answers), [pasted, answers]);
  const names = 'roster' in reading && reading.roster.invalid.length === 0 ? reading.roster.names : null;
  const fits = names !== null && names.length <= most && (names.length > 0 || pasted.trim() === '');
  return { pasted, reading, answers, most, names: fits ? names : null, setAnswers };
}

function Asking({ question, draft }: { question: Question; draft: RosterDraft }): JSX.Element {
  const button = (answer: string | boolean, label: string): JSX.Element => (
    <button
      key={String(answer)}
      type="button"
      class="button light"
      onClick={() => draft.setAnswers({ ...draft.answers, [question.key]: answer })}
    >
      {label}
    </button>
  );
  if (question.kind === 'columns') {
    return (
      <div class="notice stack">
        <b>{t('Which of these are the names?')}</b>
        {question.choices.map(({ id, names, count }) =>
          button(
            id,
            `${names.join(' · ')}${count > names.length ? ' …' : ''} (${t('{count, plural, one {# name} other {# names}}', { count })})`,
          ),
        )}
      </div>
    );
  }
  const words = YES_OR_NO[question.kind];
  return (
    <div class="notice stack">
      <b>{t(words.question, { line: question.text, names: question.text })}</b>
      <div class="row fill">{[button(true, t(words.yes)), button(false, t(words.no))]}</div>
    </div>
  );
}

function Preview({ roster, most }: { roster: Roster; most: number }): JSX.Element {
  const { names, skipped, numbered, invalid } = roster;
  const some = (lines: string[]): string =>
    lines.slice(0, LINES_SHOWN).join(' · ') +
    (lines.length > LINES_SHOWN ? ` · ${t('and {count} more', { count: lines.length - LINES_SHOWN })}` : '');
  return (
    <div class="stack">
      {invalid.slice(0, LINES_SHOWN).map(({ line, text: name }, index) => (
        <p key={index} class="error">
          {t('Line {line}, “{name}”: a name has 1 to 24 visible characters.', { line, name })}
        </p>
      ))}
      {names.length > most && <p class="error">{t('There is room for {most} names at most.', { most })}</p>}
      <b>
        {names.length > 0
          ? t('{count, plural, one {# name} other {# names}}', { count: names.length })
          : t('No names were found.')}
      </b>
      <ul class="name-cloud" aria-live="off">
        {names.slice(0, NAMES_SHOWN).map((name) => (
          <li key={name} dir="auto">
            {name}
          </li>
        ))}
        {names.length > NAMES_SHOWN && (
          <li class="absent">{t('and {count} more', { count: names.length - NAMES_SHOWN })}</li>
        )}
      </ul>
      {numbered.length > 0 && (
        <p class="muted small">{t('Equal names were given a number: {names}', { names: some(numbered) })}</p>
      )}
      {skipped.length > 0 && <p class="muted small">{t('Left out: {lines}', { lines: some(skipped) })}</p>}
    </div>
  );
}

interface RosterFieldProps {
  label: string;
  draft: RosterDraft;
  onInput: (pasted: string) => void;
}

/** A box to paste a class list into, and under it the names as they were understood, or a question. */
export function RosterField({ label, draft, onInput }: RosterFieldProps): JSX.Element {
  const id = useId();
  const { pasted, reading, answers, most } = draft;
  return (
    <div class="stack roster-field">
      <div class="field">
        <label for={id}>{label}</label>
        <textarea
          id={id}
          class="input"
          rows={pasted === '' ? 2 : 5}
          spellcheck={false}
          aria-describedby={`${id}-hint`}
          value={pasted}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
        <p id={`${id}-hint`} class="muted small">
          {t('Paste from a spreadsheet, or type one name a line. Each pupil then taps their own name.')}
        </p>
      </div>
      <div aria-live="polite" hidden={pasted.trim() === ''}>
        {'question' in reading ? (
          <Asking question={reading.question} draft={draft} />
        ) : (
          <Preview roster={reading.roster} most={most} />
        )}
      </div>
      {Object.keys(answers).length > 0 && pasted !== '' && (
        <button type="button" class="button quiet" onClick={() => draft.setAnswers({})}>
          {t('Change my answers')}
        </button>
      )}
    </div>
  );
}

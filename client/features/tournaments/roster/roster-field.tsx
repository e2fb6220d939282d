import type { JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { template, text } from '../../../kit/i18n/catalogue.ts';
import { useText } from '../../../kit/i18n/use-text.ts';
import { readRoster, type Answers, type Question, type Reading, type Roster } from './roster.ts';

const MESSAGES = {
  hint: text(
    'Paste from a spreadsheet, or type one name a line. Each pupil then taps their own name.',
    '从表格粘贴，或每行输入一个名字。学生加入时点选自己的名字即可。',
    '從試算表貼上，或每行輸入一個名字。學生加入時點選自己的名字即可。',
  ),
  columns: text('Which of these are the names?', '哪一种才是名字？', '哪一種才是名字？'),
  names: template(
    (count: number) => `${count} ${count === 1 ? 'name' : 'names'}`,
    (count) => `${count} 个名字`,
    (count) => `${count} 個名字`,
  ),
  none: text('No names were found.', '没有找到名字。', '沒有找到名字。'),
  more: template(
    (count: number) => `and ${count} more`,
    (count) => `还有 ${count} 个`,
    (count) => `還有 ${count} 個`,
  ),
  skipped: template(
    (lines: string) => `Left out: ${lines}`,
    (lines) => `已略过：${lines}`,
    (lines) => `已略過：${lines}`,
  ),
  numbered: template(
    (names: string) => `Equal names were given a number: ${names}`,
    (names) => `同名的人已加上编号：${names}`,
    (names) => `同名的人已加上編號：${names}`,
  ),
  invalid: template(
    (line: number, name: string) => `Line ${line}, “${name}”: a name has 1 to 24 visible characters.`,
    (line, name) => `第 ${line} 行“${name}”：名字须为 1 至 24 个可见字符。`,
    (line, name) => `第 ${line} 行「${name}」：名字須為 1 至 24 個可見字元。`,
  ),
  tooMany: template(
    (most: number) => `There is room for ${most} names at most.`,
    (most) => `最多只能有 ${most} 个名字。`,
    (most) => `最多只能有 ${most} 個名字。`,
  ),
  again: text('Change my answers', '重新回答', '重新回答'),
};

const YES_OR_NO = {
  isName: {
    question: template(
      (line: string) => `Is “${line}” somebody’s name?`,
      (line) => `“${line}”是名字吗？`,
      (line) => `「${line}」是名字嗎？`,
    ),
    yes: text('Yes, keep it', '是，保留', '是，保留'),
    no: text('No, leave it out', '不是，略过', '不是，略過'),
  },
  twins: {
    question: template(
      (names: string) => `Here more than once: ${names}. Are they different people?`,
      (names) => `出现了不止一次：${names}。是不同的人吗？`,
      (names) => `出現了不只一次：${names}。是不同的人嗎？`,
    ),
    yes: text('Different people', '是不同的人', '是不同的人'),
    no: text('Pasted twice', '是重复粘贴', '是重複貼上'),
  },
  words: {
    question: template(
      (line: string) => `Is each word of “${line}” a name?`,
      (line) => `“${line}”里每个词都是一个名字吗？`,
      (line) => `「${line}」裡每個詞都是一個名字嗎？`,
    ),
    yes: text('Each word is a name', '每个词是一个名字', '每個詞是一個名字'),
    no: text('It is one name', '整行是一个名字', '整行是一個名字'),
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
  const t = useText();
  const button = (answer: string | boolean, label: string): JSX.Element => (
    <button
      key={String(answer)}
      type="button"
      class="button"
      onClick={() => draft.setAnswers({ ...draft.answers, [question.key]: answer })}
    >
      {label}
    </button>
  );
  if (question.kind === 'columns') {
    return (
      <div class="notice stack">
        <b>{t(MESSAGES.columns)}</b>
        {question.choices.map(({ id, names, count }) =>
          button(id, `${names.join(' · ')}${count > names.length ? ' …' : ''} (${t(MESSAGES.names, count)})`),
        )}
      </div>
    );
  }
  const words = YES_OR_NO[question.kind];
  return (
    <div class="notice stack">
      <b>{t(words.question, question.text)}</b>
      <div class="row fill">{[button(true, t(words.yes)), button(false, t(words.no))]}</div>
    </div>
  );
}

function Preview({ roster, most }: { roster: Roster; most: number }): JSX.Element {
  const t = useText();
  const { names, skipped, numbered, invalid } = roster;
  const some = (lines: string[]): string =>
    lines.slice(0, LINES_SHOWN).join(' · ') +
    (lines.length > LINES_SHOWN ? ` · ${t(MESSAGES.more, lines.length - LINES_SHOWN)}` : '');
  return (
    <div class="stack">
      {invalid.slice(0, LINES_SHOWN).map(({ line, text: name }, index) => (
        <p key={index} class="error">
          {t(MESSAGES.invalid, line, name)}
        </p>
      ))}
      {names.length > most && <p class="error">{t(MESSAGES.tooMany, most)}</p>}
      <b>{names.length > 0 ? t(MESSAGES.names, names.length) : t(MESSAGES.none)}</b>
      <ul class="name-cloud" aria-live="off">
        {names.slice(0, NAMES_SHOWN).map((name) => (
          <li key={name} dir="auto">
            {name}
          </li>
        ))}
        {names.length > NAMES_SHOWN && <li class="absent">{t(MESSAGES.more, names.length - NAMES_SHOWN)}</li>}
      </ul>
      {numbered.length > 0 && <p class="muted small">{t(MESSAGES.numbered, some(numbered))}</p>}
      {skipped.length > 0 && <p class="muted small">{t(MESSAGES.skipped, some(skipped))}</p>}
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
  const t = useText();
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
          {t(MESSAGES.hint)}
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
          {t(MESSAGES.again)}
        </button>
      )}
    </div>
  );
}

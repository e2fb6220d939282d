import { Circle, CircleCheck, Delete } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { cleanCode, DIGITS } from '../../../shared/games/bulls/code.ts';
import { score, scoreText } from '../../../shared/games/bulls/score.ts';
import { template, text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { Dialog } from '../../kit/ui/dialog.tsx';
import { Code, ScoreMarks } from './clue.tsx';
import { DELETE } from './code-form.tsx';
import { Keypad } from './keypad.tsx';

const SECRET = '527';

type Mark = 'a' | 'b' | 'none';

const LESSONS = {
  a: template(
    (digit: string) => `${digit} is in the secret, in this very place. That is an A.`,
    (digit) => `谜底里有 ${digit}，位置也对，算一个 A。`,
    (digit) => `謎底裡有 ${digit}，位置也對，算一個 A。`,
  ),
  b: template(
    (digit: string) => `${digit} is in the secret, but in another place. That is a B.`,
    (digit) => `谜底里有 ${digit}，但位置不对，算一个 B。`,
    (digit) => `謎底裡有 ${digit}，但位置不對，算一個 B。`,
  ),
  none: template(
    (digit: string) => `${digit} is not in the secret, so it scores nothing.`,
    (digit) => `谜底里没有 ${digit}，什么都不算。`,
    (digit) => `謎底裡沒有 ${digit}，什麼都不算。`,
  ),
};

const GOALS = {
  a: text('Get an A', '得到一个 A', '得到一個 A'),
  b: text('Get a B', '得到一个 B', '得到一個 B'),
  win: text('Get 3A to win', '得到 3A 就赢了', '得到 3A 就贏了'),
};

const MESSAGES = {
  example: text('Try an example', '试玩一下', '試玩一下'),
  secret: text('Say the secret is', '假设谜底是', '假設謎底是'),
  guess: text('You guess', '你猜', '你猜'),
  start: text(
    'Press any digit, and see what it scores.',
    '随便按一个数字，看看它算什么。',
    '隨便按一個數字，看看它算什麼。',
  ),
  repeated: text('Each digit is used once.', '每个数字只能用一次。', '每個數字只能用一次。'),
  total: template(
    (total: string) =>
      `In a match you are told only ${total}, not which digits scored. Press a digit to try again.`,
    (total) => `正式对局只会告诉你 ${total}，不会说是哪几个数字。按任意数字再试一次。`,
    (total) => `正式對局只會告訴你 ${total}，不會說是哪幾個數字。按任意數字再試一次。`,
  ),
  won: text(
    'Cracked! In a match the secret is hidden, and the scores lead you to it.',
    '猜中了！正式对局看不到谜底，要靠线索推理出来。',
    '猜中了！正式對局看不到謎底，要靠線索推理出來。',
  ),
  done: text('done', '已完成', '已完成'),
  close: text('Got it', '明白了', '明白了'),
  a: text('right digit, right place', '数字对，位置也对', '數字對，位置也對'),
  b: text('right digit, wrong place', '数字对，位置不对', '數字對，位置不對'),
};

function markOf(digit: string, place: number): Mark {
  if (SECRET[place] === digit) return 'a';
  return SECRET.includes(digit) ? 'b' : 'none';
}

/** With the secret in sight, each key shows at once what it scores and why. */
export function Example(): JSX.Element {
  const t = useText();
  const [{ guess, repeated }, setTyped] = useState({ guess: '', repeated: false });
  const [reached, setReached] = useState<readonly string[]>([]);
  const isWhole = guess.length === SECRET.length;
  const last = guess.slice(-1);

  function press(digit: string): void {
    const start = isWhole ? '' : guess;
    if (start.includes(digit)) return setTyped({ guess, repeated: true });
    setTyped({ guess: start + digit, repeated: false });
    setReached([...reached, markOf(digit, start.length), ...(start + digit === SECRET ? ['win'] : [])]);
  }

  const erase = (): void => setTyped({ guess: guess.slice(0, -1), repeated: false });

  function type({ key }: KeyboardEvent): void {
    if (key === 'Backspace') erase();
    else if (DIGITS.includes(cleanCode(key))) press(cleanCode(key));
  }

  function lesson(): string {
    if (repeated) return t(MESSAGES.repeated);
    if (guess === SECRET) return t(MESSAGES.won);
    if (guess === '') return t(MESSAGES.start);
    const said = t(LESSONS[markOf(last, guess.length - 1)], last);
    return isWhole ? `${said} ${t(MESSAGES.total, scoreText(score(SECRET, guess)))}` : said;
  }

  return (
    <div class="bulls-example" role="group" aria-label={t(MESSAGES.example)} onKeyDown={type}>
      <div class="bulls-example-rows">
        <span class="muted small">{t(MESSAGES.secret)}</span>
        <Code code={SECRET} />
        <span class="muted small">{t(MESSAGES.guess)}</span>
        <span class="bulls-code" translate={false}>
          {Array.from(SECRET, (_, place) => {
            const digit = guess.charAt(place);
            return (
              <span
                key={`${place} ${digit}`}
                class={digit ? 'pop' : 'blank'}
                data-mark={digit && markOf(digit, place)}
              >
                {digit}
              </span>
            );
          })}
        </span>
      </div>
      <div class="row spread">
        <ScoreMarks {...(guess ? score(SECRET, guess) : { a: 0, b: 0 })} />
        <button type="button" class="button" aria-label={t(DELETE)} onClick={erase}>
          <Delete />
        </button>
      </div>
      <Keypad onPress={press} />
      <p class="bulls-lesson" aria-live="polite">
        {lesson()}
      </p>
      <ul class="bulls-goals small">
        {Object.entries(GOALS).map(([goal, words]) => (
          <li key={goal} class={reached.includes(goal) ? 'reached' : undefined}>
            {reached.includes(goal) ? <CircleCheck class="pop" /> : <Circle />} {t(words)}
            {reached.includes(goal) && <span class="visually-hidden">{`: ${t(MESSAGES.done)}`}</span>}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** What A and B mean, for before the first guess, with the way to the example. */
export function Legend(): JSX.Element {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  const headingId = useId();
  return (
    <div class="card bulls-primer">
      <p>
        <span class="bulls-a">A</span> {t(MESSAGES.a)}
      </p>
      <p>
        <span class="bulls-b">B</span> {t(MESSAGES.b)}
      </p>
      <button type="button" class="button outline" onClick={() => setOpen(true)}>
        {t(MESSAGES.example)}
      </button>
      {isOpen && (
        <Dialog labelledBy={headingId} onClose={() => setOpen(false)}>
          <div class="stack">
            <h2 id={headingId}>{t(MESSAGES.example)}</h2>
            <Example />
            <button type="button" class="button primary" onClick={() => setOpen(false)}>
              {t(MESSAGES.close)}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

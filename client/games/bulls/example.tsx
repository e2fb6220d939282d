import { Circle, CircleCheck, Delete } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { cleanCode, DIGITS } from '../../../shared/games/bulls/code.ts';
import { score, scoreText } from '../../../shared/games/bulls/score.ts';
import { msg, t } from '../../kit/i18n/text.ts';
import { Dialog } from '../../kit/ui/dialog.tsx';
import { Code, ScoreMarks } from './clue.tsx';
import { Keypad } from './keypad.tsx';

const SECRET = '527';

type Mark = 'a' | 'b' | 'none';

const LESSONS = {
  a: msg('{digit} is in the secret, in this very place. That is an A.'),
  b: msg('{digit} is in the secret, but in another place. That is a B.'),
  none: msg('{digit} is not in the secret, so it scores nothing.'),
};

const GOALS = {
  a: msg('Get an A'),
  b: msg('Get a B'),
  win: msg('Get 3A to win'),
};

function markOf(digit: string, place: number): Mark {
  if (SECRET[place] === digit) return 'a';
  return SECRET.includes(digit) ? 'b' : 'none';
}

/** With the secret in sight, each key shows at once what it scores and why. */
export function Example(): JSX.Element {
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
    if (repeated) return t('Each digit is used once.');
    if (guess === SECRET)
      return t('Cracked! In a match the secret is hidden, and the scores lead you to it.');
    if (guess === '') return t('Press any digit, and see what it scores.');
    const said = t(LESSONS[markOf(last, guess.length - 1)], { digit: last });
    return isWhole
      ? `${said} ${t('In a match you are told only {total}, not which digits scored. Press a digit to try again.', { total: scoreText(score(SECRET, guess)) })}`
      : said;
  }

  return (
    <div class="bulls-example" role="group" aria-label={t('Try an example')} onKeyDown={type}>
      <div class="bulls-example-rows">
        <span class="muted small">{t('Say the secret is')}</span>
        <Code code={SECRET} />
        <span class="muted small">{t('You guess')}</span>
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
        <button type="button" class="button" aria-label={t('Delete a digit')} onClick={erase}>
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
            {reached.includes(goal) && <span class="visually-hidden">{`: ${t('done')}`}</span>}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** What A and B mean, for before the first guess, with the way to the example. */
export function Legend(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const headingId = useId();
  return (
    <div class="card bulls-primer">
      <p>
        <span class="bulls-a">A</span> {t('right digit, right place')}
      </p>
      <p>
        <span class="bulls-b">B</span> {t('right digit, wrong place')}
      </p>
      <button type="button" class="button outline" onClick={() => setOpen(true)}>
        {t('Try an example')}
      </button>
      {isOpen && (
        <Dialog labelledBy={headingId} onClose={() => setOpen(false)}>
          <div class="stack">
            <h2 id={headingId}>{t('Try an example')}</h2>
            <Example />
            <button type="button" class="button primary" onClick={() => setOpen(false)}>
              {t('Got it')}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

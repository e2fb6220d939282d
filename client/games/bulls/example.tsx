import { Circle, CircleCheck, Delete } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { cleanCode, digitsBelow } from '../../../shared/games/bulls/code.ts';
import { PLAIN, PRESETS } from '../../../shared/games/bulls/options.ts';
import { score, scoreText } from '../../../shared/games/bulls/score.ts';
import { msg, t } from '../../kit/i18n/text.ts';
import { Dialog } from '../../kit/ui/dialog.tsx';
import { Code, Pips, ScoreMarks } from './clue.tsx';
import { Keypad } from './keypad.tsx';
import { hasPegs, inSentence } from './pegs.ts';
import { CodeSymbol, Sentence } from './symbol.tsx';

const KINDS = {
  digits: {
    symbols: PLAIN.symbols,
    secret: '527',
    once: msg('Each digit is used once.'),
    start: msg('Press any digit, and see what it scores.'),
    whole: msg('In a match you are told only {total}, not which digits scored. Press a digit to try again.'),
    erase: msg('Delete a digit'),
    a: msg('right digit, right place'),
    b: msg('right digit, wrong place'),
  },
  pegs: {
    symbols: PRESETS.colours.symbols,
    secret: '302',
    once: msg('In this example, each colour is used once.'),
    start: msg('Press any colour, and see what it scores.'),
    whole: msg('In a match you are told only {total}, not which pegs scored. Press a colour to try again.'),
    erase: msg('Delete a peg'),
    a: msg('right colour, right place'),
    b: msg('right colour, wrong place'),
  },
};

const kindFor = (symbols: number): (typeof KINDS)[keyof typeof KINDS] =>
  KINDS[hasPegs(symbols) ? 'pegs' : 'digits'];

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

function markOf(secret: string, digit: string, place: number): Mark {
  if (secret[place] === digit) return 'a';
  return secret.includes(digit) ? 'b' : 'none';
}

/** With the secret in sight, each key shows at once what it scores and why. */
export function Example(props: { symbols: number }): JSX.Element {
  const { symbols, secret, ...words } = kindFor(props.symbols);
  const [{ guess, repeated }, setTyped] = useState({ guess: '', repeated: false });
  const [reached, setReached] = useState<readonly string[]>([]);
  const isWhole = guess.length === secret.length;
  const last = guess.slice(-1);

  function press(digit: string): void {
    const start = isWhole ? '' : guess;
    if (start.includes(digit)) return setTyped({ guess, repeated: true });
    setTyped({ guess: start + digit, repeated: false });
    setReached([
      ...reached,
      markOf(secret, digit, start.length),
      ...(start + digit === secret ? ['win'] : []),
    ]);
  }

  const erase = (): void => setTyped({ guess: guess.slice(0, -1), repeated: false });

  function type({ key }: KeyboardEvent): void {
    if (key === 'Backspace') erase();
    else if (digitsBelow(symbols).includes(cleanCode(key))) press(cleanCode(key));
  }

  function lesson(): string {
    if (repeated) return t(words.once);
    if (guess === secret)
      return t('Cracked! In a match the secret is hidden, and the scores lead you to it.');
    if (guess === '') return t(words.start);
    const said = t(LESSONS[markOf(secret, last, guess.length - 1)], { digit: inSentence(last, symbols) });
    return isWhole ? `${said} ${t(words.whole, { total: scoreText(score(secret, guess)) })}` : said;
  }

  return (
    <div class="bulls-example" role="group" aria-label={t('Try an example')} onKeyDown={type}>
      <div class="bulls-example-rows">
        <span class="muted small">{t('Say the secret is')}</span>
        <Code code={secret} symbols={symbols} />
        <span class="muted small">{t('You guess')}</span>
        <span class="bulls-code" translate={false}>
          {Array.from(secret, (_, place) => {
            const digit = guess.charAt(place);
            return (
              <span
                key={`${place} ${digit}`}
                class={digit ? 'pop' : 'blank'}
                data-mark={digit && markOf(secret, digit, place)}
              >
                <CodeSymbol digit={digit} symbols={symbols} />
              </span>
            );
          })}
        </span>
      </div>
      <div class="row spread">
        <ScoreMarks {...(guess ? score(secret, guess) : { a: 0, b: 0 })} length={secret.length} />
        <button type="button" class="button" aria-label={t(words.erase)} onClick={erase}>
          <Delete />
        </button>
      </div>
      <Keypad symbols={symbols} onPress={press} />
      <p class="bulls-lesson" aria-live="polite">
        <Sentence text={lesson()} />
      </p>
      <ul class="bulls-goals small">
        {Object.entries(GOALS).map(([goal, name]) => (
          <li key={goal} class={reached.includes(goal) ? 'reached' : undefined}>
            {reached.includes(goal) ? <CircleCheck class="pop" /> : <Circle />} {t(name)}
            {reached.includes(goal) && <span class="visually-hidden">{`: ${t('done')}`}</span>}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** What A and B mean, for before the first guess, with the way to the example. */
export function Legend({ symbols }: { symbols: number }): JSX.Element {
  const { a, b } = kindFor(symbols);
  const [isOpen, setOpen] = useState(false);
  const headingId = useId();
  return (
    <div class="card bulls-primer">
      <p>
        <Pips a={1} b={0} length={1} /> <b>A</b> {t(a)}
      </p>
      <p>
        <Pips a={0} b={1} length={1} /> <b>B</b> {t(b)}
      </p>
      <button type="button" class="button outline" onClick={() => setOpen(true)}>
        {t('Try an example')}
      </button>
      {isOpen && (
        <Dialog labelledBy={headingId} onClose={() => setOpen(false)}>
          <div class="stack">
            <h2 id={headingId}>{t('Try an example')}</h2>
            <Example symbols={symbols} />
            <button type="button" class="button primary" onClick={() => setOpen(false)}>
              {t('Got it')}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

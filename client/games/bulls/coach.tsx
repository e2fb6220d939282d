import { GraduationCap, Lightbulb } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Advice } from '../../../shared/games/bulls/coach.ts';
import type { Options } from '../../../shared/games/bulls/options.ts';
import type { Clue } from '../../../shared/games/bulls/score.ts';
import { msg, t } from '../../kit/i18n/text.ts';
import { describeDeduction } from './deduction-words.ts';
import { keepFocus } from './keypad.tsx';
import { useWorker } from './use-worker.ts';
import { CodeList } from './clue.tsx';
import { hasPegs, inSentence } from './pegs.ts';
import { Sentence } from './symbol.tsx';

interface CoachProps {
  options: Options;
  clues: readonly Clue[];
}

const NO_HINT = {
  digits: {
    yet: msg('The clues prove nothing about any one digit yet. Try a guess that fits them all.'),
    atFirst: msg('There are no clues yet. Any different digits make a good start.'),
  },
  pegs: {
    yet: msg('The clues prove nothing about any one colour yet. Try a guess that fits them all.'),
    atFirst: msg('There are no clues yet. A mix of colours makes a good start.'),
  },
};

/** Nothing until asked, then one deduction at a time, and a guess only after a deduction. */
function Hints({
  advice,
  hasClues,
  symbols,
}: {
  advice: Advice;
  hasClues: boolean;
  symbols: number;
}): JSX.Element {
  const [presses, setPresses] = useState(0);
  const [showsGuess, setShowsGuess] = useState(false);
  const { count, secrets, deductions, guess } = advice;
  const deduction = deductions[(presses - 1) % deductions.length];
  const noHint = NO_HINT[hasPegs(symbols) ? 'pegs' : 'digits'];
  const hint = deduction ? describeDeduction(deduction, symbols) : t(hasClues ? noHint.yet : noHint.atFirst);

  return (
    <>
      <div class="bulls-coach-bar">
        <b>
          <GraduationCap /> {t('{count, plural, one {# secret} other {# secrets}} left', { count })}
        </b>
        <button
          type="button"
          class="button outline"
          aria-disabled={presses > 0 && deductions.length < 2}
          onMouseDown={keepFocus}
          onClick={() => setPresses(presses + 1)}
        >
          <Lightbulb />
          {t(presses > 0 ? 'Next hint' : 'Hint')}
        </button>
      </div>
      {secrets && (
        <p>
          <CodeList codes={secrets} symbols={symbols} />
        </p>
      )}
      <div class="bulls-advice small" aria-live="polite">
        {presses > 0 && (
          <p>
            <Sentence text={hint} />
          </p>
        )}
        {showsGuess && (
          <b>
            <Sentence text={t('Try {guess}. It fits every clue.', { guess: inSentence(guess, symbols) })} />
          </b>
        )}
        {presses > 0 && !showsGuess && (
          <button
            type="button"
            class="button quiet"
            onMouseDown={keepFocus}
            onClick={() => setShowsGuess(true)}
          >
            {t('Suggest a guess')}
          </button>
        )}
      </div>
    </>
  );
}

export function Coach({ options, clues }: CoachProps): JSX.Element {
  const { advice, hasFailed } = useWorker({ kind: 'advise', options, clues });
  return (
    <section class="card bulls-coach" aria-label={t('Coach')}>
      {advice ? (
        <Hints key={clues.length} advice={advice} hasClues={clues.length > 0} symbols={options.symbols} />
      ) : (
        <p class="bulls-coach-bar muted">
          {t(hasFailed ? 'The coach could not be loaded. Reload the page.' : 'Thinking…')}
        </p>
      )}
    </section>
  );
}

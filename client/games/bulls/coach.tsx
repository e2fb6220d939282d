import { GraduationCap, Lightbulb } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Advice } from '../../../shared/games/bulls/coach.ts';
import type { Options } from '../../../shared/games/bulls/options.ts';
import type { Clue } from '../../../shared/games/bulls/score.ts';
import { template, text } from '../../kit/i18n/catalogue.ts';
import { formatNumber } from '../../kit/i18n/formats.ts';
import { useLanguage, useText } from '../../kit/i18n/use-text.ts';
import { describeDeduction } from './deduction-words.ts';
import { keepFocus } from './keypad.tsx';
import { useWorker } from './use-worker.ts';

const MESSAGES = {
  coach: text('Coach', '教练', '教練'),
  thinking: text('Thinking…', '思考中…', '思考中…'),
  failed: text(
    'The coach could not be loaded. Reload the page.',
    '教练加载失败，请刷新页面。',
    '教練載入失敗，請重新整理頁面。',
  ),
  left: template(
    (count: string) => (count === '1' ? '1 secret left' : `${count} secrets left`),
    (count) => `还剩 ${count} 种可能`,
    (count) => `還剩 ${count} 種可能`,
  ),
  hint: text('Hint', '提示', '提示'),
  another: text('Next hint', '下一条提示', '下一條提示'),
  suggest: text('Suggest a guess', '推荐一个猜法', '推薦一個猜法'),
  noClues: text(
    'There are no clues yet. Any different digits make a good start.',
    '还没有线索，先用几个不同的数字试试。',
    '還沒有線索，先用幾個不同的數字試試。',
  ),
  nothing: text(
    'The clues prove nothing about any one digit yet. Try a guess that fits them all.',
    '现有线索还确定不了任何一个数字。试试符合所有线索的猜法。',
    '現有線索還確定不了任何一個數字。試試符合所有線索的猜法。',
  ),
  guess: template(
    (guess: string) => `Try ${guess}. It fits every clue.`,
    (guess) => `试试 ${guess}，它符合所有线索。`,
    (guess) => `試試 ${guess}，它符合所有線索。`,
  ),
};

interface CoachProps {
  options: Options;
  clues: readonly Clue[];
}

/** Nothing until asked, then one deduction at a time, and a guess only after a deduction. */
function Hints({ advice, hasClues }: { advice: Advice; hasClues: boolean }): JSX.Element {
  const t = useText();
  const language = useLanguage();
  const [presses, setPresses] = useState(0);
  const [showsGuess, setShowsGuess] = useState(false);
  const { count, secrets, deductions, guess } = advice;
  const deduction = deductions[(presses - 1) % deductions.length];
  const hint = deduction
    ? describeDeduction(t, deduction)
    : t(hasClues ? MESSAGES.nothing : MESSAGES.noClues);

  return (
    <>
      <div class="bulls-coach-bar">
        <b>
          <GraduationCap /> {t(MESSAGES.left, formatNumber(count, language))}
        </b>
        <button
          type="button"
          class="button outline"
          aria-disabled={presses > 0 && deductions.length < 2}
          onMouseDown={keepFocus}
          onClick={() => setPresses(presses + 1)}
        >
          <Lightbulb />
          {t(presses > 0 ? MESSAGES.another : MESSAGES.hint)}
        </button>
      </div>
      {secrets && (
        <p class="bulls-left" translate={false}>
          {secrets.join(' ')}
        </p>
      )}
      <div class="bulls-advice small" aria-live="polite">
        {presses > 0 && <p>{hint}</p>}
        {showsGuess && <b>{t(MESSAGES.guess, guess)}</b>}
        {presses > 0 && !showsGuess && (
          <button
            type="button"
            class="button quiet"
            onMouseDown={keepFocus}
            onClick={() => setShowsGuess(true)}
          >
            {t(MESSAGES.suggest)}
          </button>
        )}
      </div>
    </>
  );
}

export function Coach({ options, clues }: CoachProps): JSX.Element {
  const t = useText();
  const { advice, hasFailed } = useWorker({ kind: 'advise', options, clues });
  return (
    <section class="card bulls-coach" aria-label={t(MESSAGES.coach)}>
      {advice ? (
        <Hints key={clues.length} advice={advice} hasClues={clues.length > 0} />
      ) : (
        <p class="bulls-coach-bar muted">{t(hasFailed ? MESSAGES.failed : MESSAGES.thinking)}</p>
      )}
    </section>
  );
}
